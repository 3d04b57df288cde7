"""The tidying and the checks that cards of every format go through."""

import re
import unicodedata
from typing import NamedTuple

from parlour.games.decks.cards import WordCard
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.limits import MAX_WORD_LENGTH, MAX_WORDS_A_CARD

_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_SPREADSHEET_ERROR = re.compile(
    r"#(N/A|NAME\?|NOM ?\?|(REF|VALUE|DIV/0|NUM|ERROR|WERT|BEZUG)!)"
    r"|\d{4}-\d\d-\d\d 00:00:00"  # What a workbook makes of `9/11`.
)


class Entry(NamedTuple):
    """A card as it was written."""

    line: int
    secret: str
    words: list[str]
    text: str
    fault: DeckError | None = None

    def card(self) -> WordCard:
        if self.fault:
            raise self.fault
        secret, words = tidy(self.secret), [word for word in map(tidy, self.words) if word]
        if not secret:
            raise DeckError("deck-no-secret", self.line)
        if len(words) > MAX_WORDS_A_CARD:
            raise DeckError("deck-too-many-words", self.line, most=MAX_WORDS_A_CARD)
        for word in (secret, *words):
            check_word(word, self.line)
        return WordCard(secret, words)


def tidy(word: str) -> str:
    word = " ".join(_INVISIBLE.sub("", word).split())
    # A long run of accents takes quadratic time to normalise, and is refused anyway.
    return unicodedata.normalize("NFC", word) if len(word) <= 4 * MAX_WORD_LENGTH else word


def is_blank(cell: str) -> bool:
    return not cell or not _INVISIBLE.sub("", cell).strip()


def check_word(word: str, line: int) -> None:
    if "<" in word or ">" in word:
        raise DeckError("deck-angle-bracket", line)
    if _UNREADABLE.search(word):
        raise DeckError("deck-bad-character", line)
    if _SPREADSHEET_ERROR.fullmatch(word):
        raise DeckError("deck-spreadsheet-error", line)
    if len(word) > MAX_WORD_LENGTH:
        raise DeckError("deck-word-too-long", line, most=MAX_WORD_LENGTH)
