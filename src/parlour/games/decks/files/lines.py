"""Cuts text into rows of cells, by the separator that most lines use first."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from statistics import mode

from parlour.games.decks.files.cells import cell_words, is_bracketed, split_list, unguarded
from parlour.games.decks.files.entries import is_blank
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.markup import markdown_table, plain_line, without_bullets
from parlour.games.decks.files.rows import Row, Table, bad_row, new_row, rows_in_use
from parlour.games.decks.files.word_lists import word_list
from parlour.games.decks.files.writing import HEADING_START

_DELIMITERS = "\t;|,"
_MARKS = {
    ":": re.compile(r"(?<!\d):|:(?!\d)"),
    "-": re.compile(r" --? |(?<!\d)[–—]"),
    "=": re.compile(" = | ?(?:[-=]>|→)"),
}
"""What people type between a secret and its words."""
_BRACKET = re.compile(r"(?=[(\[][^()\[\]]*+[)\]]\.?$)")
_SEPARATORS = {sign: re.compile(re.escape(sign)) for sign in _DELIMITERS} | _MARKS | {"(": _BRACKET}
_EXCEL_HINT = re.compile(r'"?sep=([\t;|,])"?[\t;|, ]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_LINES_THAT_VOTE = 5000
_MAX_LINES_A_ROW = 50


def text_table(written: list[str]) -> Table:
    lines = [line and plain_line(line) for line in written]
    if table := markdown_table(lines):
        return table
    lines = without_bullets(lines)
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        lines[0] = ""
    if lines[0].startswith(HEADING_START):
        return Table(_without_strays(rows_in_use(_delimited_rows(lines, ",")), ","))
    separator = hint[1] if hint else _likeliest_separator(lines)
    if separator is None:
        rows = rows_in_use(_whole_lines(lines))
        return word_list(rows, written) if rows else Table([])
    if separator in _DELIMITERS:
        return Table(_without_strays(rows_in_use(_delimited_rows(lines, separator)), separator))
    rows = _without_wording(rows_in_use(_typed_rows(lines, separator)))
    if separator == "(" and rows and all(len(row.filled) < 3 for row in rows):
        # `Mercury (planet)` may be one word.
        return Table(rows, doubt=DeckError("deck-unclear-columns", rows[0].line))
    return Table(rows)


def column_table(rows: list[Row]) -> Table:
    """One column of a sheet or a JSON list, whose cells may be typed lines."""
    table = text_table([row.filled[0].replace("\n", " ") for row in rows])
    renumbered = []
    for row in table.rows:
        line = rows[row.line - 1].line
        renumbered.append(row._replace(line=line, fault=row.fault and row.fault.on_line(line)))
    doubt = table.doubt and table.doubt.on_line(rows[table.doubt.line - 1].line)
    return table._replace(rows=renumbered, doubt=doubt)


def holds_a_mark(cell: str) -> bool:
    return any(mark.search(cell) for mark in _MARKS.values())


def _likeliest_separator(lines: list[str]) -> str | None:
    """None for a list of words, where hardly a line has one."""
    voters = "\n".join(islice(filter(None, lines), _LINES_THAT_VOTE))
    unquoted = (line.strip(_DELIMITERS + ":") for line in _QUOTED.sub("x", voters).split("\n"))
    votes = Counter(_first_separator(line) for line in unquoted if line)
    if votes[None] >= 0.8 * votes.total():
        return None
    return max(_SEPARATORS, key=votes.__getitem__)


def _first_separator(line: str) -> str | None:
    found = {hit.start(): name for name, sign in _SEPARATORS.items() if (hit := sign.search(line))}
    return found[min(found)] if found else None


def _whole_lines(lines: list[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if word := line.strip(_DELIMITERS + " "):
            if len(word) > 1 and word[0] == word[-1] == '"':
                word = word[1:-1].replace('""', '"')
            yield new_row(number, [unguarded(word)], line)


def _delimited_rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    start = 0
    while start < len(lines):
        if not lines[start].strip(delimiter):
            start += 1
            continue
        # A row is read by itself, so that an open quote spoils only its own line.
        end = min(start + _MAX_LINES_A_ROW, len(lines))
        snug = (_snug(lines[at], delimiter) + "\n" for at in range(start, end))
        reader = csv.reader(snug, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            yield new_row(start + 1, map(unguarded, next(reader)), lines[start])
            start += reader.line_num
        except csv.Error:
            yield bad_row(DeckError("deck-bad-quotes", start + 1), lines[start])
            start += 1


def _snug(line: str, delimiter: str) -> str:
    """Without the space between a closing quote and the delimiter."""
    if f'" {delimiter}' not in line:
        return line
    if line.count('"') % 2:
        return line.replace(f'" {delimiter}', f'"{delimiter}')
    return re.sub(f'("[^"]*")(?: (?=[{delimiter}]))?', r"\1", line)


def _without_strays(rows: list[Row], delimiter: str) -> list[Row]:
    """`kite: wind, string` among commas is refused; a full row for `Mission: Impossible` is not."""
    widths = [len(row.filled) for row in rows if len(row.filled) > 1]
    if delimiter != "," or not widths:
        return rows
    usual = mode(widths)
    return [
        bad_row(DeckError("deck-mixed-separators", row.line), row.text)
        if 1 < len(row.filled) != usual
        and _first_separator(_QUOTED.sub("x", row.text)) not in (",", None)
        else row
        for row in rows
    ]


def _typed_rows(lines: list[str], usual_mark: str) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        try:
            if line:
                yield new_row(number, _typed_cells(line, number, usual_mark), line)
        except DeckError as fault:
            yield bad_row(fault, line)


def _without_wording(rows: list[Row]) -> list[Row]:
    """Without a label that every list of words starts with, or a full stop that ends them all."""
    cards = [row for row in rows if len(row.filled) > 1]
    if len(cards) < 3:
        return rows
    labels = {"".join(row.filled[1].partition(":")[:2]) for row in cards}
    label = labels.pop() if len(labels) == 1 and ":" in cards[0].filled[1] else ""
    stop = "." if all(row.filled[-1].endswith(".") for row in cards) else ""
    if not label and not stop:
        return rows

    def bare(row: Row) -> Row:
        cells = [row.cells[0], row.cells[1].removeprefix(label), *row.cells[2:]]
        return new_row(row.line, [*cells[:-1], cells[-1].removesuffix(stop)], row.text)

    return [bare(row) if len(row.filled) > 1 else row for row in rows]


def _typed_cells(line: str, number: int, usual_mark: str) -> list[str]:
    masked = _QUOTED.sub(lambda quoted: "x" * len(quoted[0]), line)
    names = [usual_mark, *_MARKS]
    mark = next(filter(None, (_SEPARATORS[name].search(masked) for name in names)), None)
    if not mark and _first_separator(masked) == "(":
        mark = _BRACKET.search(masked)
    if not mark:
        if "," in line and line.endswith(("!", ".", "?")):
            # Most likely a closing sentence, such as `Have fun, all of you!`
            raise DeckError("deck-mixed-separators", number)
        return _typed_list(line, number)
    if usual_mark == ":" and _MARKS[":"].search(masked, mark.end()):
        raise DeckError("deck-mixed-separators", number)
    secret, words = line[: mark.start()], line[mark.end() :].strip()
    if mark.re is _BRACKET:
        secret, words = secret.rstrip(": "), words.removesuffix(".")
    return [" ".join(_typed_words(secret, number, "\t")), *_typed_list(words, number)]


def _typed_list(text: str, line: int) -> list[str]:
    if is_bracketed(text):
        return [word for word in cell_words(text) if not is_blank(word)]
    if text[:1] + text[-1:] == "()":
        text = text[1:-1]
    if '"' in text:
        return _typed_words(text, line, ",")
    words = (word for part in _MARKS["-"].split(text) for word in split_list(part))
    return [word for word in words if not is_blank(word)]


def _typed_words(text: str, line: int, delimiter: str) -> list[str]:
    rows = list(_delimited_rows([text.strip()], delimiter))
    if rows and rows[0].fault:
        raise rows[0].fault.on_line(line)
    return rows[0].filled if rows else []
