"""Cuts lines of text into cells, by the separator that most of them use first."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from statistics import mode

from parlour.games.decks.files.cells import is_list, list_cell, unguarded
from parlour.games.decks.files.grid import Doubt, Row, Table, Unused, new_row, rows_of
from parlour.games.decks.files.headings import label_of

_DELIMITERS = "\t;|,"
_MARKS = {
    ":": re.compile(r"(?<!\d):|:(?!\d)|："),
    "-": re.compile(r" --? |(?<!\d)[–—]"),
    "=": re.compile(" = | ?(?:[-=]>|→)"),
    "(": re.compile(r"(?=[(\[][^()\[\]]*+[)\]]\.?$)"),
}
"""What people type between a secret and its words."""
_SEPARATORS = {sign: re.compile(re.escape(sign)) for sign in _DELIMITERS} | _MARKS
_EXCEL_HINT = re.compile(r'"?sep=([\t;|,])"?[\t;|, ]*', re.IGNORECASE)
_COMMENT = re.compile(r"#++ |[-=_*]{3,}+$")
_BULLET = re.compile(r" *+(?:[-*•+–◦▪·][ \t]|\d{1,5}+[.)] ?(?!\d))")
_BARE_NUMBER = re.compile(r"\d{1,3} (?=[^\W\d])")
_BOLD = re.compile(r"(?<![\w*])\*\*([^*]++)\*\*(?![\w*])")
_MARKDOWN_RULE = re.compile(r"\|?(?: ?:?-++:? ?\|)++(?: ?:?-++:?)?")
_QUOTED = re.compile(r'"[^"]*"')
_LINES_THAT_VOTE = 500
_MOST_LINES_A_ROW = 50

Lines = dict[int, str]


def text_table(text: str, splits: bool | None, unused: Unused) -> Table:
    written = {at: line for at, line in enumerate(text.split("\n"), 1) if line.strip()}
    lines = {at: line.strip(" ") for at, line in written.items()}
    hint = _EXCEL_HINT.fullmatch(lines.get(1, ""))
    comments = [at for at, line in lines.items() if _COMMENT.match(line) or (hint and at == 1)]
    for at in comments:
        unused.add("deck-comment", Row(at, [lines.pop(at)]))
    if "**" in text:
        lines = {at: line if '"' in line else _BOLD.sub(r"\1", line) for at, line in lines.items()}
    if any(
        _MARKDOWN_RULE.fullmatch(line) for line in lines.values() if "-|" in line or "| " in line
    ):
        return _markdown_table(lines, unused)
    lines = _without_bullets(lines)
    table = cut_lines(lines, splits, hint[1] if hint else None)
    if table.doubt or splits is False or any(len(row.cells) != 1 for row in table.rows):
        return table
    return _groups(table.rows, written, has_comments=bool(comments)) or table


def cut_lines(lines: Lines, splits: bool | None, separator: str | None = None) -> Table:
    voters = [_QUOTED.sub("x", line) for line in [*lines.values()][:_LINES_THAT_VOTE]]
    voters = [bare for line in voters if (bare := line.strip(_DELIMITERS + ":"))]
    votes = Counter(map(_first_separator, voters))
    headed = (it for line in voters[:3] for it in _DELIMITERS if _is_a_heading(line.split(it)))
    known = separator or next(headed, None)
    separator = known or max(_SEPARATORS, key=votes.__getitem__)
    is_a_word_list = votes[None] >= 0.6 * votes.total() and not known
    if separator in _DELIMITERS and not is_a_word_list and splits is not False:
        return Table(_without_strays([*_delimited(lines, separator)], lines))
    if splits is False or (is_a_word_list and not (splits and votes[separator])):
        return _word_list(lines, splits)
    if separator in _DELIMITERS:
        return Table([*_delimited(lines, separator)], splits_lines=True)
    rows = [_typed(at, line, separator) for at, line in lines.items() if line.strip(_DELIMITERS)]
    if all(row.cells[-1].endswith(".") for row in rows if len(row.cells) > 1) and len(rows) > 2:
        rows = [_typed(row.line, lines[row.line].removesuffix("."), separator) for row in rows]
    # `Alien: Resurrection` and `Mercury (planet)` may each be one secret.
    rests = [row.cells[1] for row in rows if len(row.cells) > 1]
    may_be_names = separator == "(" or sum(not rest[0].islower() for rest in rests) > len(rests) / 2
    if rests and may_be_names and sum(map(is_list, rests)) < len(rests) / 2:
        doubt = Doubt("deck-unclear-lines", rows[0].line, has_a_guess=False)
        return Table(rows, splits_lines=True, doubt=doubt)
    return Table(rows, splits_lines=splits)


def _is_a_heading(cells: list[str]) -> bool:
    return sum(label_of(cell) is not None for cell in cells[:20]) > 1


def _word_list(lines: Lines, splits: bool | None) -> Table:
    bare = {at: word for at, line in lines.items() if (word := line.strip(_DELIMITERS + " "))}
    rows = rows_of((at, [unguarded(_unquoted(word))]) for at, word in bare.items())
    listed = [at for at, word in bare.items() if is_list(_QUOTED.sub("x", word))]
    run_together = [at for at, word in bare.items() if max(map(word.count, " -/·•")) > 2]
    if listed or len(run_together) > len(bare) / 2:
        doubt = Doubt("deck-unclear-lines", min(listed or run_together), has_a_guess=False)
        return Table(rows, splits_lines=bool(splits), doubt=doubt)
    return Table(rows, splits_lines=False if splits is False else None)


def _groups(rows: list[Row], written: Lines, *, has_comments: bool) -> Table | None:
    """A card or a category may be typed downwards: indented, in bullets, or after a blank line."""

    def style(row: Row) -> tuple[bool, ...]:
        line = written[row.line]
        return line[0].isspace(), bool(_BULLET.match(line)), line.rstrip().endswith(":")

    styles, groups = [*map(style, rows)], list[list[Row]]()
    is_nested = len(set(styles)) > 1 and styles.count(styles[0]) > 1
    for row, own in zip(rows, styles, strict=True):
        follows_a_gap = row.line - 1 not in written and not has_comments
        if not groups or (own == styles[0] if is_nested else follows_a_gap):
            groups.append([])
        groups[-1].append(row)
    if sum(len(group) > 2 for group in groups) <= max(1, len(groups) / 2):
        return None
    cut = [
        Row(head.line, [head.text.rstrip(":"), list_cell(row.text for row in rest)])
        for head, *rest in groups
    ]
    has_a_guess = is_nested and min(map(len, groups)) > 10  # Short lists could be cards.
    doubt = Doubt("deck-word-groups", rows[0].line, has_a_guess)
    return Table(cut, has_heading=False, splits_lines=True, doubt=doubt)


def _without_bullets(lines: Lines) -> Lines:
    """One bullet may belong to its word, as in `1. FC Köln`. Many of them make a list."""
    mark = _BARE_NUMBER if all(map(_BARE_NUMBER.match, lines.values())) else _BULLET
    bullets = {at: hit.end() for at, line in lines.items() if (hit := mark.match(line))}
    if len(lines) < 2 or len(bullets) < min(len(lines) - 1, max(2, len(lines) / 4)):
        return lines
    return {at: line[bullets.get(at, 0) :] for at, line in lines.items()}


def _markdown_table(lines: Lines, unused: Unused) -> Table:
    rows = []
    for at, line in lines.items():
        if "|" not in line:
            unused.add("deck-outside-the-cards", Row(at, [line]))
        elif not _MARKDOWN_RULE.fullmatch(line):
            cells = re.split(r"(?<!\\)\|", re.sub("<br ?/?>", "\n", line.removeprefix("|")))
            rows.append(new_row(at, (cell.replace("\\|", "|").strip(" `") for cell in cells)))
    rows = [row for row in rows if row.cells]
    is_headed = rows and _MARKDOWN_RULE.fullmatch(lines.get(rows[0].line + 1, ""))
    return Table(rows, has_heading=bool(is_headed))


def _first_separator(line: str) -> str | None:
    found = {hit.start(): name for name, sign in _SEPARATORS.items() if (hit := sign.search(line))}
    return found[min(found)] if found else None


def _delimited(lines: Lines, delimiter: str) -> Iterator[Row]:
    """A row is read by itself, so that an open quote spoils only its own line."""
    read_up_to, space_after_a_quote = 0, re.compile(f'("[^"]*")(?: +(?=[{delimiter}]))?')
    for at, line in lines.items():
        if at <= read_up_to:
            continue
        cells = line.split(delimiter)
        if '"' in line:
            ahead = (lines.get(number, "") for number in range(at, at + _MOST_LINES_A_ROW))
            snug = (space_after_a_quote.sub(r"\1", each) + "\n" for each in ahead)
            reader = csv.reader(snug, delimiter=delimiter, skipinitialspace=True, strict=True)
            try:
                cells, read_up_to = next(reader), at + reader.line_num - 1
            except csv.Error:
                yield Row(at, [line], "deck-bad-quotes")
                continue
        if (row := new_row(at, map(unguarded, cells) if "'" in line else cells)).cells:
            yield row


def _without_strays(rows: list[Row], lines: Lines) -> list[Row]:
    """`kite: wind, string` among commas is refused; a full row for `Mission: Impossible` is not."""
    usual = mode(len(row.cells) for row in rows) if rows else 0

    def is_stray(row: Row) -> bool:
        first = _first_separator(_QUOTED.sub("x", lines[row.line]))
        return first in _MARKS and "," in lines[row.line] and not is_list(row.cells[-1])

    return [
        row._replace(fault="deck-mixed-separators")
        if 1 < len(row.cells) != usual and is_stray(row)
        else row
        for row in rows
    ]


def _typed(at: int, line: str, usual_mark: str) -> Row:
    masked = _QUOTED.sub(lambda quoted: "x" * len(quoted[0]), line) if '"' in line else line
    marks = (_MARKS[name].search(masked) for name in (usual_mark, *_MARKS))
    if (mark := next(filter(None, marks), None)) is None:
        return Row(at, [line], "deck-mixed-separators" if is_list(masked) else "")
    secret, words = line[: mark.start()].rstrip(": "), line[mark.end() :].strip()
    if words[:1] == "(" and words.rstrip(".")[-1:] == ")":
        words = words.rstrip(".")[1:-1]
    label, colon, after = words.partition(":")
    if colon and label_of(label) == "forbidden":
        words = after
    elif ": " in words and usual_mark == ":":
        return Row(at, [line], "deck-mixed-separators")
    row = new_row(at, [_unquoted(secret), words])
    return row if row.cells else Row(at, [line], "deck-no-secret")


def _unquoted(word: str) -> str:
    return word[1:-1].replace('""', '"') if len(word) > 2 and word[0] == word[-1] == '"' else word
