"""Turns a file's bytes into the text that holds the deck, keeping every line's number."""

import re

from parlour.games.decks.files.entries import INVISIBLE
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.grid import Row, Unused

_BINARY = re.compile("[\x00-\x08]")
_FENCE = re.compile(r"^ *+(?:`{3,}+|~~~) *+[\w-]*+[ \t]*+$", re.MULTILINE)


def deck_text(data: bytes, unused: Unused) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise DeckError("deck-not-utf8", line) from None
    text = re.sub("\r\n?", "\n", text)
    if binary := _BINARY.search(text):
        raise DeckError("deck-not-utf8", text.count("\n", 0, binary.start()) + 1)
    parts = _FENCE.split(re.sub("[\u00a0\u2007\u202f]", " ", INVISIBLE.sub("", text)))
    if len(parts) < 3:
        return "".join(parts)
    line = 1
    for at, part in enumerate(parts):
        if at % 2 == 0:
            for number, outside in enumerate(part.split("\n"), line):
                unused.add("deck-outside-the-cards", Row(number, [outside.strip()]))
            parts[at] = "\n" * part.count("\n")
        line += part.count("\n")
    return "".join(parts)
