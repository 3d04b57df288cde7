"""The tidying and the checks that cards of every format go through."""

import re
import unicodedata
from collections.abc import Iterable

from parlour.games.decks.cards import WordCard
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.limits import MAX_WORD_LENGTH, MAX_WORDS_A_CARD

INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_SPREADSHEET_ERROR = re.compile(
    r"#(N/A|NAME\?|NOM ?\?|(REF|VALUE|DIV/0|NUM|ERROR|WERT|BEZUG)!)"
    r"|\d{4}-\d\d-\d\d 00:00:00"  # What a workbook makes of `9/11`.
)


def card_of(line: int, secret: str, words: Iterable[str], category: str) -> WordCard:
    secret, words = _checked(secret, line), [w for word in words if (w := _checked(word, line))]
    if not secret:
        raise DeckError("deck-no-secret", line)
    if len(words) > MAX_WORDS_A_CARD:
        raise DeckError("deck-too-many-words", line, most=MAX_WORDS_A_CARD)
    return WordCard(secret, words, category and _checked(category, line))


def tidy(word: str) -> str:
    word = " ".join(INVISIBLE.sub("", word).split())
    # A long run of accents takes quadratic time to normalise, and is refused anyway.
    return unicodedata.normalize("NFC", word) if len(word) <= 4 * MAX_WORD_LENGTH else word


def _checked(word: str, line: int) -> str:
    if word.isascii() and word.isalnum() and len(word) <= MAX_WORD_LENGTH:
        return word
    word = tidy(word)
    if "<" in word or ">" in word:
        raise DeckError("deck-angle-bracket", line)
    if _UNREADABLE.search(word):
        raise DeckError("deck-bad-character", line)
    if _SPREADSHEET_ERROR.fullmatch(word):
        raise DeckError("deck-spreadsheet-error", line)
    if len(word) > MAX_WORD_LENGTH:
        raise DeckError("deck-word-too-long", line, most=MAX_WORD_LENGTH)
    return word
