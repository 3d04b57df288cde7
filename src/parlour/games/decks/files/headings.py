"""Tells a table's titles and heading from its cards, by structure and by a few common headings."""

import re
import unicodedata
from collections import defaultdict
from functools import lru_cache
from typing import Literal, NamedTuple

from parlour.games.decks.files.cells import is_list
from parlour.games.decks.files.columns import NUMBER, ROWS_COMPARED, Label, kinds_of
from parlour.games.decks.files.grid import Doubt, Row, Table

_WORD = "(words?|terms?|worte?|wo?e?rter|begriffe?|mots?|termes?)"
_LABELS: dict[Label, str] = {
    "word": _WORD,
    "secret": f"{_WORD}?(secrets?|cards?|answer|target|(to)?guess|main|key|head|clue|prompts?"
    f"|geheim(es|nis)?|such|rate|ziel|lo?e?sungs?|karte|carte|reponse|a(faire)?deviner|cle){_WORD}?",
    "forbidden": f"{_WORD}?(disallowed|forbidden|banned|notallowed|dontsay|donotsay|tab(oo|ou|u)s?"
    f"|verboten(e|es|er)?|interdite?s?){_WORD}?",
    "category": "[ck]ategor(y|ie|ia|ies|ien)|topics?|thema|themen|themes?",
    "name": "name|title|titel|titre|nom",
    "other": "id|no|nr|n|number|nummer|numero|index|level|niveau|difficult[ye]|schwierigkeit"
    "|tags?|points?|punkte|notes?|notiz(en)?|comments?|kommentar|commentaire|remarks?|bemerkung(en)?",
}
_TITLE = re.compile(r"(?i)(?=.* ).*\b(tab(oo|ou|u)|decks?|cards|karten|cartes|liste?)\b")

Verdict = Literal["heading", "unclear", "card"]


class Section(NamedTuple):
    table: Table
    titles: list[Row]
    heading: Row | None
    rows: list[Row]
    doubt: Doubt | None


def section_of(table: Table, has_heading: bool | None) -> Section:
    """`has_heading` is about the first row that is not surely a title."""
    start = _end_of_titles(table.rows) if table.has_heading is None else 0
    start = start or int(len(table.rows) > 1 and table.rows[0].text == table.name)
    titles, (first, *below) = table.rows[:start], table.rows[start:]
    known = table.has_heading if has_heading is None or table.is_keyed else has_heading
    verdict = _judge(first, below) if known is None else "heading" if known else "card"
    if verdict == "card" or first.fault:
        return Section(table, titles, None, [first, *below], None)
    doubt = Doubt("deck-unclear-header", first.line) if verdict != "heading" else None
    return Section(table, titles, first, below, doubt)


@lru_cache(maxsize=1000)
def label_of(heading: str) -> Label | None:
    letters = _letters(heading)
    return next((name for name, words in _LABELS.items() if re.fullmatch(words, letters)), None)


def labels_of(heading: Row) -> dict[int, Label]:
    """Numbered columns, such as `Taboo 1`, come last and in the order of their numbers."""
    numbered = _numbered_columns(heading)
    if len(numbered) == len(heading.filled) and label_of(heading.filled[0]) != "forbidden":
        return {}  # `Column 1, Column 2`
    labels: dict[int, Label] = {
        at: label_of(cell) or "unknown"
        for at, cell in enumerate(heading.cells)
        if cell and at not in numbered
    }
    return labels | dict.fromkeys(numbered, "numbered")


def _end_of_titles(rows: list[Row]) -> int:
    """A title has a heading or a blank row below it, or reads like one."""
    for at, row in enumerate(rows[:5]):
        if len(row.filled) > 1 and _judge(row, rows[at + 1 :]) == "heading":
            return at
        if len(row.filled) > 2:
            break
    start = next((at for at, row in enumerate(rows[:5]) if len(row.filled) > 1 or row.fault), 1)
    if not 0 < start < len(rows) - 1:
        return 0
    title, first, second = rows[start - 1 : start + 2]
    is_apart = title.line + 1 < first.line == second.line - 1
    return start if is_apart or (len(first.filled) > 1 and _TITLE.match(title.text)) else 0


def _judge(first: Row, below: list[Row]) -> Verdict:
    below = [row for row in below[:ROWS_COMPARED] if row.cells != first.cells and not row.fault]
    if below and _is_next(first.filled[0], below[0].filled[0]):
        return "card"
    labels = [label for cell in first.filled if (label := label_of(cell))]
    if len(first.filled) == 1:
        if labels == ["word"] or first.text.endswith(":"):
            return "heading"
        is_above_cards = sum(len(row.filled) > 1 for row in below) > len(below) / 2
        return "unclear" if is_above_cards or labels or _TITLE.match(first.text) else "card"
    numbered = _numbered_columns(first)
    if numbered and (labels or _letters(first.cells[numbered[0]])):
        return "heading"
    is_labelled = len({"secret" if it in ("word", "name") else it for it in labels}) > 1
    if (is_labelled or labels == ["secret", "word"]) and 2 * len(labels) > len(first.filled):
        # `secret, taboo, forbidden` would make a fine card.
        synonyms = {cell.casefold() for cell in first.filled if label_of(cell) == "forbidden"}
        return "unclear" if len(synonyms) > 1 else "heading"
    if len(below) < 2:
        return "card"
    for at, kind in kinds_of(below).items():
        top, cells = first.cell(at), [row.cell(at) for row in below]
        fits = {"lists": is_list(top), "repeats": top in cells}
        if kind in ("ids", "numbers"):
            fits[kind] = bool(NUMBER.fullmatch(top))
        if all(cells) and not fits.get(kind, True):
            return "heading" if labels or (top and kind == "ids") else "unclear"
    is_narrow = len(first.filled) == 2 and all(len(row.filled) > 3 for row in below)
    stands_out = _has_capitals(first) and not any(map(_has_capitals, below))
    is_half_known = len(first.filled) == 2 and label_of(first.filled[0]) in ("word", "secret")
    is_half_known &= not is_list(first.cells[-1])
    return "unclear" if is_narrow or stands_out or is_half_known else "card"


def _is_next(cell: str, other: str) -> bool:
    """As `Word 2` is to `Word 1`."""
    return cell != other and _letters(cell) == _letters(other) != "" and not cell.isalpha()


def _has_capitals(row: Row) -> bool:
    return all(cell[0].isupper() for cell in row.filled)


def _numbered_columns(row: Row) -> list[int]:
    groups = defaultdict(list)
    for at, cell in enumerate(row.cells[:200]):
        if len(found := re.findall(r"\d+", cell)) == 1 and len(found[0]) < 4:
            groups[_letters(cell)].append((int(found[0]), at))
    for group in sorted(map(sorted, groups.values()), key=len, reverse=True):
        numbers = [number for number, _ in group]
        if len(numbers) > 1 and numbers in ([*range(n, n + len(numbers))] for n in (0, 1)):
            return [at for _, at in group]
    return []


def _letters(cell: str) -> str:
    without_aside = cell[:200].partition("(")[0]
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", without_aside.casefold())))
