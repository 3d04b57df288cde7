"""Works out which column holds the secret and which hold its forbidden words."""

from typing import NamedTuple

from parlour.games.decks.files.cells import is_bracketed
from parlour.games.decks.files.contents import (
    are_categories,
    are_codes,
    are_data,
    are_lists,
    are_running_numbers,
    most,
)
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.headings import Names
from parlour.games.decks.files.lines import holds_a_mark

Cells = dict[int, list[str]]


class Columns(NamedTuple):
    """Counted from 0."""

    secret: int
    forbidden: list[int]
    doubt: DeckError | None = None


def named_columns(
    names: Names, cells: Cells, line: int, chosen_secret: int | None, has_keys: bool
) -> Columns:
    cells = {at: cells.get(at, []) for at in sorted({*cells, *names.headed})}
    unclear = DeckError("deck-unclear-columns", line)
    spoken_for = {*names.numbered, *names.forbidden, *names.other}
    free = [
        at
        for at in cells
        if at not in spoken_for and not are_data(cells[at]) and (cells[at] or not has_keys)
    ]
    headed = [at for at in free if at in names.headed]
    secret, is_sure = (
        _named_secret(names, cells, headed) if chosen_secret is None else (chosen_secret, True)
    )
    rest = [at for at in headed if at != secret]
    # In `Taboo, Taboo.1, Taboo.2`, the one without a number comes first.
    leading = [at for at in names.forbidden if at < min(names.numbered, default=0)]
    named = dict.fromkeys(leading + names.numbered + names.forbidden)
    words = [at for at in named if at != secret]
    if not words:
        words = [at for at in rest if at in names.vague]
    if not words:
        words = [at for at in rest if are_lists(cells[at])]
        if len(words) > 1 or (words and are_categories(cells[words[0]])):
            words, is_sure = [max(words, key=lambda at: len(set(cells[at])))], False
    unknown = [at for at in rest if at not in words and not _is_extra(cells[at])]
    if not words and rest:
        words, unknown, is_sure = unknown, [], False
    if not has_keys:
        # A card may have more words than the heading has cells.
        words += [
            at
            for at in cells
            if at > names.headed[0]
            and at not in (*names.headed, secret)
            and not are_running_numbers(cells[at])
        ]
    if not is_sure or (most(cells.get(secret, []), is_bracketed, 0.9) and has_keys):
        return Columns(secret, words, unclear)
    has_all_words = has_keys and (names.numbered or any(are_lists(cells[at]) for at in words))
    if unknown and (not has_all_words or set(unknown) & set(names.secret)):
        return Columns(secret, words, DeckError("deck-unknown-column", line, column=unknown[0] + 1))
    return Columns(secret, words)


def _named_secret(names: Names, cells: Cells, free: list[int]) -> tuple[int, bool]:
    """The column, and whether it is the only one that fits."""
    single = [at for at in free if cells[at] and not are_lists(cells[at])]
    varied = [at for at in single if not _is_extra(cells[at])]
    for fitting in (
        [at for at in varied if at in names.secret][:1],
        [at for at in single if at in names.secret and at in names.vague][:1],
        varied,
        names.secret,
        single,
    ):
        if fitting:
            is_overruled = fitting[0] not in names.secret and bool(set(names.secret) & set(free))
            return fitting[0], len(fitting) == 1 and not is_overruled
    return min(cells), False


def _is_extra(cells: list[str]) -> bool:
    return are_categories(cells) or are_codes(cells)


def unnamed_columns(cells: Cells, line: int, chosen_secret: int | None) -> Columns:
    doubt = None
    used = [at for at in cells if not are_running_numbers(cells[at])] or list(cells)
    height = max(map(len, cells.values()))
    if chosen_secret is not None:
        secret = chosen_secret
    else:
        if len(used) > 1 and height > 1 and _may_be_ids(cells[used[0]], cells[used[1]]):
            doubt = DeckError("deck-numbered-rows", line)
            used = used[1:]
        varied = [at for at in used if not are_categories(cells[at])]
        secret = varied[0] if varied else used[0]
        if secret != used[0]:
            doubt = DeckError("deck-unclear-columns", line)
        elif len(used) > 1 and (
            most(cells[secret], holds_a_mark)
            or any(len(cells[at]) > 2 and most(cells[at], lambda cell: ": " in cell) for at in used)
        ):
            # Typed lines that went through a spreadsheet have `kite: wind` in one cell.
            doubt = DeckError("deck-mixed-separators", line)
    words = [at for at in used if at != secret]
    if extras := _extras(cells, words, secret, height):
        doubt = doubt or DeckError("deck-unclear-columns", line)
    return Columns(secret, [at for at in words if at not in extras], doubt)


def _may_be_ids(first: list[str], second: list[str]) -> bool:
    return are_data(first) or (are_codes(first) and not _is_extra(second) and not are_data(second))


def _is_no_word_column(cells: Cells, column: int) -> bool:
    if not are_categories(cells[column]):
        return are_data(cells[column])
    # A deck on one theme repeats its forbidden words too, but not only in one column.
    values = set(cells[column])
    shared = set().union(*(values.intersection(cells[at]) for at in cells if at != column))
    return len(shared) < len(values) / 3 or len(cells[column]) > 10 * len(values)


def _extras(cells: Cells, words: list[int], secret: int, height: int) -> list[int]:
    """Columns that stand out from the other words, as a category or a level does."""
    full = [at for at in words if len(cells[at]) > height / 2]
    lists = [at for at in full if are_lists(cells[at])]
    if lists and len(full) > 1:
        return [at for at in full if at != lists[0]]
    odd = [at for at in full if height > 3 and _is_no_word_column(cells, at)]
    if len(full) - len(odd) < 2:
        return [at for at in odd if at < secret]
    return odd
