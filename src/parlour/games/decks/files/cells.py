"""How one cell holds a list of words, or a word that a spreadsheet must not run."""

import json
import re

_LIST_SEPARATOR = re.compile(r"[;|\n\t]| / |(?<!\d),|,(?!\d{3}\b)")
_FORMULA = re.compile(r"'*+[=+\-@]")
_ITEM = re.compile(r"""\s*+(?:"([^"]*+)"|'([^']*+)'|([^,]*+))\s*+(?:,|\Z)""")


def split_list(text: str) -> list[str]:
    """The words of `wind, string; fly`. A number such as 1,000 stays whole."""
    return _LIST_SEPARATOR.split(text)


def is_bracketed(cell: str) -> bool:
    return cell[:1] + cell[-1:] in ("[]", "{}")


def cell_words(cell: str) -> list[str]:
    """As `split_list`, but also for `{a,b}`, `["a","b"]` and `['a','b']`."""
    if not is_bracketed(cell):
        return split_list(cell)
    inside = cell[1:-1]
    if '"' not in inside and "'" not in inside:
        return split_list(inside)
    try:
        words = json.loads(f"[{inside}]", parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        words = [None]
    if all(isinstance(word, str) for word in words):
        return list(words)
    return ["".join(item) for item in _ITEM.findall(inside)]


def list_cell(words: list[str]) -> str:
    return json.dumps(words, ensure_ascii=False)


def guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
