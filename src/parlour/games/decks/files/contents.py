"""What a column's cells say about it, whatever its heading."""

import re
from collections import defaultdict
from collections.abc import Callable

from parlour.games.decks.files.cells import is_bracketed, split_list
from parlour.games.decks.files.rows import Row

_NUMBER = re.compile(r"#?(\d{1,15})(?:\.0|[.)])?")
_CODE = re.compile(r"[^\d\s]{1,12} ?\d{1,9}")
_DATA = re.compile(
    r"[-#]?\d[\d.,:/ TZ+)-]*|true|false|https?://\S+|\S+\.(?:png|jpe?g|svg|webp|gif)"
    r"|(?=\D*\d)[\da-f-]{16,}",
    re.IGNORECASE,
)
_MOST_CATEGORIES = 30


def cells_by_column(rows: list[Row]) -> dict[int, list[str]]:
    """The filled cells of each column in use, from left to right. Copied rows count once."""
    columns = defaultdict(list)
    for cells in dict.fromkeys(tuple(row.cells) for row in rows):
        for at, cell in enumerate(cells):
            if cell:
                columns[at].append(cell)
    return dict(sorted(columns.items()))


def most(cells: list[str], test: Callable[[str], object], share: float = 0.5) -> bool:
    """Judged on up to some hundred cells from all over the column."""
    some = cells[:: len(cells) // 200 + 1]
    return sum(bool(test(cell)) for cell in some) > share * len(some)


def are_running_numbers(cells: list[str]) -> bool:
    """They may be in any order, and a few may have been deleted."""
    numbers = {int(hit[1]) for cell in cells if (hit := _NUMBER.fullmatch(cell))}
    if len(numbers) < 3 or len(numbers) < 0.9 * len(cells):
        return False
    return max(numbers) - min(numbers) < 2 * len(numbers)


def is_data(cell: str) -> bool:
    """A number, date, link or the like."""
    return bool(_DATA.fullmatch(cell))


def are_data(cells: list[str]) -> bool:
    return most(cells, is_data, 0.75)


def are_codes(cells: list[str]) -> bool:
    """Such as `c001`, `c002`."""
    return len(cells) > 1 and most(cells, _CODE.fullmatch, 0.9)


def is_list(cell: str) -> bool:
    return is_bracketed(cell) or len(split_list(cell)) > 1


def are_lists(cells: list[str]) -> bool:
    return most(cells, is_list)


def are_categories(cells: list[str]) -> bool:
    """A few values, used again and again."""
    return len(cells) > 2 and len(set(cells)) <= min(0.6 * len(cells), _MOST_CATEGORIES)
