"""Takes comments, bullets, list numbers and Markdown off lines of text."""

import re

from parlour.games.decks.files.contents import are_running_numbers
from parlour.games.decks.files.rows import Table, new_row, rows_in_use

BULLET = re.compile(r"(?:[-*•+–◦▪·]|\d++[.)])[ \t]")
_BARE_NUMBER = re.compile(r"(\d++)(?:[.):] ?| )(?=[^\W\d])")
_COMMENT = re.compile(r"#++ |[-=_*]{3,}+$")
_BOLD = re.compile(r"(?<![\w*])\*\*([^*]++)\*\*(?![\w*])")
_RULE = re.compile(r"\|?(?: ?:?-++:? ?\|)++(?: ?:?-++:?)?")
_BAR = re.compile(r"(?<!\\)\|")


def plain_line(line: str) -> str:
    line = re.sub("  +", " ", line).strip(" ")
    if _COMMENT.match(line):
        return ""
    return _BOLD.sub(r"\1", line) if "**" in line and '"' not in line else line


def without_bullets(lines: list[str]) -> list[str]:
    """One bullet may belong to its word, as in `1. FC Köln`. Many of them make a list."""
    used = [line for line in lines if line]
    bullets = sum(bool(BULLET.match(line)) for line in used)
    numbers = [hit[1] for line in used if (hit := _BARE_NUMBER.match(line))]
    if bullets and bullets >= min(len(used) - 1, max(2, len(used) / 4)) and len(used) > 1:
        mark = BULLET
    elif len(numbers) > len(used) * 0.7 and are_running_numbers(numbers):
        mark = _BARE_NUMBER
    else:
        return lines
    return [line[hit.end() :] if (hit := mark.match(line)) else line for line in lines]


def markdown_table(lines: list[str]) -> Table | None:
    """The rows of all tables under the first one's heading, without the text around them."""
    rules = [at for at, line in enumerate(lines) if "|" in line and _RULE.fullmatch(line)]
    if not rules or not rules[0]:
        return None
    skipped = {*rules, *(at - 1 for at in rules[1:])}
    rows = rows_in_use(
        new_row(at + 1, _markdown_cells(line), line)
        for at, line in enumerate(lines)
        if "|" in line and at >= rules[0] - 1 and at not in skipped
    )
    return Table(rows, has_heading=bool(rows) and rows[0].line == rules[0])


def _markdown_cells(line: str) -> list[str]:
    cells = _BAR.split(line.removeprefix("|"))
    return [re.sub("<br ?/?>", "\n", cell).replace("\\|", "|").strip(" `") for cell in cells]
