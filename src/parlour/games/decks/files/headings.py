"""Tells heading rows and titles from cards: by structure, helped by a few common headings."""

import re
import unicodedata
from collections import defaultdict
from string import ascii_uppercase, digits
from typing import NamedTuple

from parlour.games.decks.files.contents import (
    are_codes,
    are_data,
    cells_by_column,
    is_data,
    is_list,
    most,
)
from parlour.games.decks.files.rows import Row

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


_RUNS = (ascii_uppercase, digits)
_ROWS_COMPARED = 200


class Names(NamedTuple):
    """The columns that a heading row has, by what it calls them."""

    headed: list[int]
    secret: list[int]
    forbidden: list[int]
    vague: list[int]
    """Called `words`, which could be either."""
    numbered: list[int]
    """Headed `Taboo 1`, `Taboo 2` and so on, in the order of the numbers."""
    other: list[int]


class Verdict(NamedTuple):
    is_heading: bool
    is_sure: bool = True


def column_names(row: Row) -> Names:
    labels = _labels(row)
    numbered = _numbered_columns(row)
    is_all_alike = (
        numbered
        and set(numbered) == set(labels)
        and not _names_forbidden_words(labels[numbered[0]])
    )
    if is_all_alike or _are_placeholders(row):
        return Names([], [], [], [], [], [])

    def called(pattern: re.Pattern[str] | str) -> list[int]:
        found = (at for at, label in labels.items() if label and re.fullmatch(pattern, label))
        return [at for at in found if at not in numbered]

    vague = called(_WORD)
    forbidden = [at for at in called(_DISALLOWED) if at not in vague]
    other = [at for at, label in labels.items() if _OTHER.fullmatch(label) and at not in numbered]
    return Names(list(labels), called(_SECRET), forbidden, vague, numbered, other)


def judge_first_row(first: Row, below: list[Row]) -> Verdict:
    below = [row for row in below[:_ROWS_COMPARED] if row.filled != first.filled]
    if len(first.filled) == 1:
        return _judge_first_word(first.filled[0])
    if (verdict := judge_wording(first)).is_heading:
        return verdict
    names = column_names(first)
    has_a_known_name = bool(names.secret or names.forbidden)
    columns = cells_by_column(below)
    for at, cells in columns.items():
        top = first.cell(at)
        if len(cells) < max(2, 0.9 * len(below)):
            continue
        if are_data(cells) and not is_data(top) and (top or at < len(first.cells)):
            return Verdict(True, is_sure=has_a_known_name or (bool(top) and at == min(columns)))
        if are_codes(cells) and at in names.other and top.isalpha():
            return Verdict(True)
        if top and most(cells, is_list, 0.75 if has_a_known_name else 0.9) and not is_list(top):
            return Verdict(True, is_sure=has_a_known_name)
    seems_one = len(below) > 1 and _stands_out(first, below, names)
    return Verdict(seems_one, is_sure=not seems_one)


def judge_wording(row: Row) -> Verdict:
    """`Animal, Tier 1, Tier 2` is a heading. `count, 1, 2` and `word, letter, term` are cards."""
    labels, names = _labels(row), column_names(row)
    if len(labels) < 2:
        return Verdict(False)
    if _are_placeholders(row):
        return Verdict(True)
    if numbered := _numbered_columns(row):
        return Verdict(bool(labels[numbered[0]] or names.secret))
    if not names.secret:
        return Verdict(len(labels) == 2 and max(labels) in names.forbidden and " " in row.filled[1])
    words = {*names.forbidden, *names.vague} - {names.secret[0]}
    unknown = labels.keys() - words - {names.secret[0], *names.other}
    if not words or (unknown and not names.forbidden):
        return Verdict(False)
    if names.forbidden and names.other:
        return Verdict(True)
    if len(unknown) > 1 or (unknown and names.secret[0] != min(labels)):
        return Verdict(False)
    return Verdict(True, is_sure=not unknown and len({labels[at] for at in words}) == 1)


def reads_like_a_title(text: str) -> bool:
    words = text.split()
    return len(words) > 3 or (len(words) > 1 and bool(_TITLE.search(text.lower())))


def _names_forbidden_words(label: str) -> bool:
    return bool(_DISALLOWED.fullmatch(label)) and not re.fullmatch(f"{_WORD}|w|", label)


def _are_placeholders(row: Row) -> bool:
    """`Column 1, Column 2`, or a spreadsheet's own letters or numbers."""
    if len(row.filled) > 3 and row.filled in (list(run[: len(row.filled)]) for run in _RUNS):
        return True
    return all(_PLACEHOLDER.fullmatch(_label(cell)) for cell in row.filled)


def _stands_out(first: Row, below: list[Row], names: Names) -> bool:
    """In a way that headings do, and cards rarely."""
    if len(first.filled) == 2:
        widths = {len(row.filled) for row in below}
        if len(below) > 2 and len(widths) == 1 and min(widths) > 3:
            return True
    elif _share_a_word(first) and not any(map(_share_a_word, below)):
        return True
    known = {*names.secret, *names.forbidden, *names.other}
    if names.other and len(known) == len(first.filled):
        return True
    return bool(known) and _has_capitals(first) and not any(map(_has_capitals, below))


def _share_a_word(row: Row) -> bool:
    """As `Taboo A, Taboo B` do."""
    words = [set(re.findall(r"[^\W_]{4,}", cell.lower())) for cell in row.filled[1:]]
    return len(words) > 1 and bool(set.intersection(*words))


def _has_capitals(row: Row) -> bool:
    return all(cell[0].isupper() for cell in row.filled)


def _judge_first_word(word: str) -> Verdict:
    label = _label(word)
    if word.endswith(":") or re.fullmatch(_WORD, label):
        return Verdict(True)
    seems_one = bool(label and _SECRET.fullmatch(label)) or reads_like_a_title(word)
    return Verdict(seems_one, is_sure=not seems_one)


def _numbered_columns(row: Row) -> list[int]:
    groups = defaultdict(list)
    for at, cell in enumerate(row.cells):
        if len(found := re.findall(r"\d+", cell)) == 1 and len(found[0]) < 4:
            groups[_label(cell)].append((int(found[0]), at))
    for label, group in sorted(groups.items(), key=lambda item: -len(item[1])):
        numbers = sorted(number for number, _ in group)
        start = 0 if label and numbers[0] == 0 else 1
        if len(numbers) > 1 and numbers == list(range(start, start + len(numbers))):
            return [at for _, at in sorted(group)]
    return []


def _labels(row: Row) -> dict[int, str]:
    return {at: _label(cell) for at, cell in enumerate(row.cells) if cell}


def _label(cell: str) -> str:
    without_aside = cell[:200].partition("(")[0]
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", without_aside.casefold())))
