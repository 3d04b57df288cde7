"""Tells a plain list of words from cards that only look like one."""

import re

from parlour.games.decks.files.contents import most
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.markup import BULLET
from parlour.games.decks.files.rows import Row, Table, new_row

_SEPARATOR = re.compile("[,;|:\t，、：；،=→]| [-–/] ")


def word_list(rows: list[Row], written: list[str]) -> Table:
    """`written` is the file's lines, with their bullets and indentation."""
    groups = _groups(rows, written)
    if len([group for group in groups if len(group) > 2]) > max(1, len(groups) / 2):
        doubt = DeckError("deck-word-groups", rows[0].line)
        if len({len(group) for group in groups[1:]}) == 1:
            rows = [
                new_row(group[0].line, [row.filled[0].rstrip(":") for row in group])
                for group in groups
            ]
        return Table(rows, doubt=doubt)
    if parted := next((row for row in rows if _SEPARATOR.search(row.filled[0].rstrip(":"))), None):
        return Table(rows, doubt=DeckError("deck-mixed-separators", parted.line))
    if most([row.filled[0] for row in rows], may_be_several_words):
        return Table(rows, doubt=DeckError("deck-mixed-separators", rows[0].line))
    return Table(rows)


def may_be_several_words(text: str) -> bool:
    return text.count(" ") > 2 or any(text.count(sign) > 1 for sign in "-/.·•+_")


def _groups(rows: list[Row], written: list[str]) -> list[list[Row]]:
    """A card may be typed downwards: after a blank line, or with its words as sub-items."""
    groups: list[list[Row]] = []
    styles = [_style(written[row.line - 1]) for row in rows]
    is_nested = len(set(styles)) > 1 and styles.count(styles[0]) > 1
    for row, style in zip(rows, styles, strict=True):
        if not groups or (style == styles[0] if is_nested else row.line > groups[-1][-1].line + 1):
            groups.append([])
        groups[-1].append(row)
    return groups


def _style(line: str) -> tuple[bool, bool, bool]:
    has_bullet = bool(BULLET.match(line.lstrip()))
    return line[:1].isspace(), has_bullet, has_bullet and line[:1].isdigit()
