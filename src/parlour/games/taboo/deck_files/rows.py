"""Cuts text into rows of cells, by the separator that most lines use first."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

from parlour.games.taboo.deck_files.entries import split_list, tidy
from parlour.games.taboo.deck_files.errors import DeckError

_DELIMITERS = "\t;|,"
_MARKS = {
    ":": re.compile(r"(?<!\d):|:(?!\d)"),
    "-": re.compile(r" --? |(?<!\d)[–—]"),
    "=": re.compile(" = "),
}
"""What people type between a secret and its words."""
_SEPARATORS = {delimiter: re.compile(re.escape(delimiter)) for delimiter in _DELIMITERS} | _MARKS
_EXCEL_HINT = re.compile(r'"?sep=([\t;|,])"?[\t;|, ]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_BULLET = re.compile(r"(?:[-*•]|\d+[.)])[ \t]")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_rows(text: str) -> list[Row]:
    """The rows that hold anything."""
    lines = [re.sub(" +", " ", line).strip(" ") for line in text.split("\n")]
    lines = _without_bullets(["" if line.startswith("# ") else line for line in lines])
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0] = ""
    separator = hint[1] if hint else _likeliest_separator(lines)
    if separator in _MARKS:
        return [row for row in _typed_rows(lines, separator) if row.filled]
    rows = list(_delimited_rows(lines, separator))
    _check_for_strays(rows, lines, separator)
    return rows


def holds_a_mark(cell: str) -> bool:
    return any(mark.search(cell) for mark in _MARKS.values())


def _without_bullets(lines: list[str]) -> list[str]:
    body = [line for line in lines if line][1:]
    if body and all(_BULLET.match(line) for line in body):
        return [line[hit.end() :] if (hit := _BULLET.match(line)) else line for line in lines]
    return lines


def _likeliest_separator(lines: list[str]) -> str:
    unquoted = _QUOTED.sub("x", "\n".join(lines)).split("\n")
    votes = Counter(_first_separator(line.strip(_DELIMITERS)) for line in unquoted)
    return max(_SEPARATORS, key=votes.__getitem__) if votes.keys() - {None} else ","


def _first_separator(line: str) -> str | None:
    found = {hit.start(): name for name, sign in _SEPARATORS.items() if (hit := sign.search(line))}
    return found[min(found)] if found else None


def _delimited_rows(lines: list[str], delimiter: str, first: int = 1) -> Iterator[Row]:
    snug = (line.replace(f'" {delimiter}', f'"{delimiter}') + "\n" for line in lines)
    reader = csv.reader(snug, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = first
    try:
        for cells in reader:
            row = Row(line, [cell.strip() if tidy(cell) else "" for cell in cells])
            if row.filled:
                yield row
            line = first + reader.line_num
    except csv.Error:
        raise DeckError("deck-bad-quotes", line) from None


def _check_for_strays(rows: list[Row], lines: list[str], delimiter: str) -> None:
    """`kite: wind, string` among commas is refused; a full row for `Mission: Impossible` is not."""
    widths = [len(row.filled) for row in rows if len(row.filled) > 1]
    usual = mode(widths) if widths else 0
    for row in rows:
        first = _first_separator(_QUOTED.sub("x", lines[row.line - 1]))
        if delimiter == "," and first not in (",", None) and 1 < len(row.filled) != usual:
            raise DeckError("deck-mixed-separators", row.line)


def _typed_rows(lines: list[str], usual_mark: str) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        masked = _QUOTED.sub(lambda quoted: "x" * len(quoted[0]), line)
        marks = (_MARKS[name].search(masked) for name in (usual_mark, *_MARKS))
        if mark := next(filter(None, marks), None):
            secret = _typed_words(line[: mark.start()], number, "\t")
            words = line[mark.end() :].strip()
            if _MARKS[":"].search(masked, mark.end()) and usual_mark == ":":
                raise DeckError("deck-mixed-separators", number)
            yield Row(number, [" ".join(secret), *_typed_list(words, number)])
        else:
            yield Row(number, _typed_list(line, number))


def _typed_list(text: str, line: int) -> list[str]:
    if text[:1] + text[-1:] in ("[]", "()"):
        text = text[1:-1]
    if '"' in text:
        return _typed_words(text, line, ",")
    words = (word for part in _MARKS["-"].split(text) for word in split_list(part))
    return [word for word in map(tidy, words) if word]


def _typed_words(text: str, line: int, delimiter: str) -> list[str]:
    rows = _delimited_rows([text.strip()], delimiter, line)
    return [cell for row in rows for cell in row.filled]
