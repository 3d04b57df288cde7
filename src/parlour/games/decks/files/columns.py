"""Proposes which column holds the secrets, which their forbidden words and which a category."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import Literal, NamedTuple

from parlour.games.decks.files.cells import is_list
from parlour.games.decks.files.grid import Doubt, Row

Label = Literal["word", "secret", "forbidden", "numbered", "category", "name", "other", "unknown"]
Kind = Literal["words", "codes", "numbers", "repeats", "ids", "lists", "typed"]

NUMBER = re.compile(r"#?(\d{1,15})(?:\.0|[.)])?")
_CODE = re.compile(r"[^\d\s]{1,12} ?\d{1,9}|(?=\D*\d)[\da-f-]{16,}")
_TYPED_MARK = re.compile(": | - ")
"""Typed lines that went through a spreadsheet have `kite: wind` in one cell."""
_YEARS = range(1002, 2101)
ROWS_COMPARED = 200


class Columns(NamedTuple):
    """Counted from 0."""

    secret: int
    forbidden: list[int]
    category: int | None
    doubt: Doubt | None


def most(cells: list[str], test: Callable[[str], object], share: float = 0.5) -> bool:
    return sum(map(bool, map(test, cells))) > share * len(cells)


def kinds_of(rows: list[Row]) -> dict[int, Kind]:
    """What each column in use holds, from left to right."""
    columns = defaultdict[int, list[str]](list)
    for row in rows[:ROWS_COMPARED]:
        for at, cell in enumerate(row.cells):
            columns[at] += [cell] * bool(cell)
    return {at: _kind_of(cells) for at, cells in sorted(columns.items()) if cells}


def _kind_of(cells: list[str]) -> Kind:
    if len(cells) > 1 and most(cells, NUMBER.fullmatch, 0.75):
        numbers = {int(hit[1]) for cell in cells if (hit := NUMBER.fullmatch(cell))}
        is_running = max(numbers) - min(numbers) < 2 * len(numbers) > max(4, 1.8 * len(cells))
        return "ids" if is_running and min(numbers) not in _YEARS else "numbers"
    if len(cells) > 1 and most(cells, _TYPED_MARK.search, 0.9):
        return "typed"
    if most(cells, is_list):
        return "lists"
    if len(cells) > 3 and len(set(cells)) <= min(len(cells) / 2, 10 + len(cells) / 10):
        return "repeats"
    return "codes" if len(cells) > 1 and most(cells, _CODE.fullmatch, 0.9) else "words"


def _is_constant(rows: list[Row], at: int) -> bool:
    return len({row.cell(at) for row in rows}) == 1


def propose(rows: list[Row], labels: dict[int, Label], chosen_secret: int | None) -> Columns:
    kinds = kinds_of(rows)

    def called(*wanted: Label) -> list[int]:
        return [at for at, label in labels.items() if label in wanted]

    def unlikeliness(at: int) -> tuple[bool, ...]:
        label = labels.get(at)
        return label not in ("word", "secret"), kinds.get(at) == "repeats", label != "name"

    free = [at for at in kinds if at not in called("category", "other") and kinds[at] != "ids"]
    lists = [at for at in free if kinds[at] == "lists" and at != chosen_secret]
    words = called("forbidden", "numbered")
    if lists and len(kinds) > 1 and not called("numbered"):
        words = [at for at in lists if at in words] or lists
    fitting = free, called("word", "secret"), called("category"), [*kinds]
    rest = next(filter(None, ([at for at in it if at not in words] for it in fitting)), words[:])
    secret = min(rest, key=unlikeliness) if chosen_secret is None else chosen_secret
    rest = [at for at in rest if at != secret]
    odd = [at for at in rest if at < secret or kinds.get(at) in ("repeats", "numbers")]
    if words:  # They are known, so any other column can simply be left out.
        is_sure = secret not in words and (
            len(words) < 2 or set(words) <= set(called("forbidden", "numbered"))
        )
        is_sure &= rest == odd * bool(labels) or labels.get(secret) in ("word", "secret", "name")
    else:
        # A deck on one theme repeats its forbidden words too, but not in one or two columns only.
        odd *= not (len(odd) > 2 and secret < odd[0]) and len(rows) > 3
        # A category that all cards have would tell nothing.
        odd *= not (odd == rest and all(_is_constant(rows, at) and at > secret for at in odd))
        words = [at for at in rest if at not in odd]
        is_sure = all(labels.get(at) == "word" for at in words) if labels else not odd
        is_sure |= len(labels) == 1
    if words or not labels:  # A card may have more words than the first rows or the heading.
        widest = max(len(row.cells) for row in rows)
        further = range(max(labels or kinds) + 1, widest)
        words += [at for at in further if at not in words and kinds.get(at) != "ids"]
    categories = [*called("category"), *(at for at in odd if kinds.get(at) == "repeats")]
    its_kind, their_kinds = kinds.get(secret), {kinds.get(at) for at in words}
    is_strange = "typed" in (its_kind, *their_kinds) or its_kind == "numbers"
    is_strange |= its_kind == "codes" and "words" in their_kinds
    # One column beside the secrets, or any under an unknown heading, may as well be a hint.
    doubt = Doubt(
        "deck-unclear-columns", rows[0].line, len(words) != 1 and not (is_strange or labels)
    )
    is_sure &= bool(labels) or not (is_strange and words)
    category = next((at for at in categories if at != secret), None)
    return Columns(secret, words, category, None if is_sure else doubt)
