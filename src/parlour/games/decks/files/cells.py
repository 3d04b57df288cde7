"""How one cell holds a list of words, or a word that a spreadsheet must not run."""

import json
import re
from collections.abc import Iterable

_ITEM_MARK = "\x01"
"""Goes before each word of a list that JSON or YAML has parted already. No file can hold it."""
_LIST_SEPARATOR = re.compile(r"[;|\n\t，、]|(?<!\d),|,(?!\d{3}\b)")
_ITEM = re.compile(r"""\s*+(?:"([^"]*+)"|'([^']*+)'|([^,]*+))\s*+(?:,|\Z)""")
_FORMULA = re.compile(r"'*+[=+\-@]")


def list_cell(words: Iterable[str]) -> str:
    return _ITEM_MARK + _ITEM_MARK.join(words)


def shown(cell: str) -> str:
    return cell.removeprefix(_ITEM_MARK).replace(_ITEM_MARK, ", ")


def is_marked_as_a_list(cell: str) -> bool:
    return cell[:1] == _ITEM_MARK or cell[:1] + cell[-1:] in ("[]", "{}")


def is_list(cell: str) -> bool:
    return is_marked_as_a_list(cell) or bool(_LIST_SEPARATOR.search(cell))


def words_in(cell: str) -> list[str]:
    """Of `a, b; c`, `{a,b}`, `["a","b"]` or `['a','b']`. A number such as 1,000 stays whole."""
    if cell[:1] == _ITEM_MARK:
        return cell[1:].split(_ITEM_MARK)
    inside = cell[1:-1] if is_marked_as_a_list(cell) else cell
    if inside.lstrip()[:1] not in ('"', "'") and ', "' not in inside and ',"' not in inside:
        return _LIST_SEPARATOR.split(inside)
    try:
        words = json.loads(f"[{inside}]", parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        words = [None]
    if all(isinstance(word, str) for word in words):
        return list(words)
    return ["".join(item) for item in _ITEM.findall(inside)]


def guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell
