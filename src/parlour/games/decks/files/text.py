"""Turns a file's bytes into the text that holds the deck, keeping every line's number."""

import re

from parlour.games.decks.files.errors import DeckError

_BINARY = re.compile("[\x00-\x08]")
_FENCE = re.compile(r"^ *+(?:`{3,}+|~~~) *+[\w-]*+[ \t]*+$", re.MULTILINE)


def deck_text(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise DeckError("deck-not-utf8", line) from None
    text = re.sub("\r\n?", "\n", text)
    if binary := _BINARY.search(text):
        raise DeckError("deck-not-utf8", text.count("\n", 0, binary.start()) + 1)
    return _inside_fences(re.sub("[\u00a0\u2007\u202f]", " ", text))


def _inside_fences(text: str) -> str:
    parts = _FENCE.split(text)
    if not any(part.strip() for part in parts[1::2]):
        return "".join(parts)
    if len(parts) == 2 and len(parts[0]) > len(parts[1]):
        # Only the closing fence was copied.
        return parts[0]
    return "".join(part if at % 2 else "\n" * part.count("\n") for at, part in enumerate(parts))
