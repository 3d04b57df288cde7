"""Tells titles and header rows from cards, in English, German and French."""

import re
import unicodedata
from typing import NamedTuple

from parlour.games.taboo.deck_files.errors import DeckError
from parlour.games.taboo.deck_files.rows import Row

_WORD = "(words?|terms?|worte?|wo?e?rter|begriffe?|mots?|termes?)"
_SECRET = re.compile(
    f"{_WORD}?(secrets?|cards?|answer|target|(to)?guess|main|key|clue|geheim(es|nis)?|such|rate"
    f"|ziel|lo?e?sungs?|karte|carte|reponse|a(faire)?deviner|cle)?{_WORD}?"
)
_DISALLOWED = re.compile(
    f"{_WORD}?(disallowed|forbidden|banned|notallowed|dontsay|donotsay|tab(oo|ou|u)s?"
    f"|verboten(e|es|er)?|interdite?s?|w)?{_WORD}?"
)
_OTHER = re.compile(
    "|id|no|nr|n|number|nummer|numero|index|[ck]ategor(y|ie)|topic|thema|theme|level|niveau"
    "|difficult[ye]|schwierigkeit|points?|punkte|notes?|notiz(en)?|comments?|kommentar|commentaire"
    "|remarks?|bemerkung(en)?|remarques?"
)
_PLACEHOLDER = re.compile("column|col|spalte|colonne|field")
_TITLE = re.compile(r"\b(tab(oo|ou|u)|decks?|cards|karten|cartes|liste?|table(au)?|tabelle)\b")


class Columns(NamedTuple):
    secret: int
    ignored: frozenset[int] = frozenset()
    numbers: dict[int, int] = {}
    """The number in each numbered heading, which gives its words their order."""


def header_columns(row: Row) -> Columns | None:
    """What the columns hold, or None if this row is not a header."""
    labels = {column: _label(cell) for column, cell in enumerate(row.cells) if cell}
    if len(labels) < 2:
        return None
    if all(_PLACEHOLDER.fullmatch(label) for label in labels.values()):
        return Columns(min(labels))
    secret = next((at for at, label in labels.items() if label and _SECRET.fullmatch(label)), None)
    rest = {column: label for column, label in labels.items() if column != secret}
    numbers = _numbered_columns(row)
    numbered = set(numbers)
    words = {at for at, label in rest.items() if label and _DISALLOWED.fullmatch(label)}
    if secret is None or secret in numbered:
        return _under_unknown_heading(row, numbered)
    if not words and not numbered:
        return None
    words |= numbered
    ignored = {at for at in rest.keys() - words if _OTHER.fullmatch(rest[at])}
    if unknown := rest.keys() - words - ignored:
        if numbered:
            raise DeckError("deck-unknown-column", row.line, column=min(unknown) + 1)
        vague = all(re.fullmatch(_WORD, rest[at]) for at in words)
        if vague or len(unknown) > 1 or secret != min(labels):
            return None
    if unknown or (not numbered and len({rest[at] for at in words}) > 1):
        raise DeckError("deck-unclear-header", row.line)
    if not row.cells[0]:
        ignored |= set(range(min(labels)))
    return Columns(secret, frozenset(ignored), numbers)


def reads_like_a_title(text: str) -> bool:
    words = text.split()
    return len(words) > 3 or (len(words) > 1 and bool(_TITLE.search(text.lower())))


def _under_unknown_heading(row: Row, numbered: set[int]) -> Columns | None:
    """`Animal, Taboo 1, Taboo 2` is a header, and `count, 1, 2, 3` a card."""
    first, *others = (column for column, cell in enumerate(row.cells) if cell)
    label = _label(row.cells[others[0]])
    if label and numbered >= set(others):
        if _DISALLOWED.fullmatch(label):
            return Columns(first)
        raise DeckError("deck-unclear-header", row.line)
    if len(others) == 1 and " " in row.cells[others[0]] and label and _DISALLOWED.fullmatch(label):
        return Columns(first)
    return None


def _numbered_columns(row: Row) -> dict[int, int]:
    """The columns headed `Taboo 1`, `Taboo 2` and so on, in any order."""
    found = {
        column: (_label(cell), "".join(re.findall(r"\d", cell)).lstrip("0"))
        for column, cell in enumerate(row.cells)
        if re.search(r"\d", cell)
    }
    labels = {label for label, _ in found.values()}
    are_counted = {n for _, n in found.values()} == {str(n + 1) for n in range(len(found))}
    if len(found) < 2 or len(labels) > 1 or not are_counted:
        return {}
    return {column: int(number) for column, (_, number) in found.items()}


def _label(cell: str) -> str:
    without_aside = cell.partition("(")[0]
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", without_aside.casefold())))
