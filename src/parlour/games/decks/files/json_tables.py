"""Finds the lists of cards in JSON by their shape, and lays each out as a table."""

import re

from parlour.games.decks.files.bari import is_yaml
from parlour.games.decks.files.cells import list_cell
from parlour.games.decks.files.contents import are_codes, are_data
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.headings import column_names
from parlour.games.decks.files.json_nodes import Node, parse_json
from parlour.games.decks.files.limits import MAX_CARDS, MAX_COLUMNS, MAX_ROWS, MAX_WORDS_A_CARD
from parlour.games.decks.files.lines import column_table
from parlour.games.decks.files.rows import Table, new_row, rows_in_use

_START = re.compile(
    r'\s*+(?://.*+\s*+)*+(?:\{\s*+(?:["}]|\w++:|\')|\{ *+\n|\[\s*+[\[\]{"]|\[[\d\s,]++[\]"])'
)
_MAX_TABLES = 1000
_FEW_WORDS = 4

Fields = list[tuple[str, Node]]


def json_tables(text: str) -> list[Table] | None:
    """None if this is not JSON, or is bari's YAML written with braces."""
    if not _START.match(text):
        return None
    try:
        root = parse_json(text)
    except DeckError:
        if "enabled" in text.lower() and is_yaml(text):
            return None
        raise
    top = {key.lower(): value for key, value in root.fields or ()}
    if (enabled := top.get("enabled")) and enabled.is_text:
        words = top.get("words")
        if words and words.fields and not any(value.fields for _, value in words.fields):
            return None
        if enabled.text == "false":
            raise DeckError("deck-disabled", enabled.line)
    return _tables(root)


def _tables(node: Node) -> list[Table]:
    tables = _list_tables(node.items) if node.items else _object_tables(node)
    if len(tables) > _MAX_TABLES:
        raise DeckError("deck-json-shape", node.line)
    if sum(len(table.rows) for table in tables) > MAX_ROWS:
        raise DeckError("deck-too-many-cards", node.line, most=MAX_CARDS)
    return tables


def _list_tables(items: list[Node]) -> list[Table]:
    if all(item.is_text for item in items):
        rows = rows_in_use(new_row(item.line, [item.text]) for item in items)
        return [column_table(rows)] if rows else []
    if any(_holds_cards(item) for item in items):
        return [table for item in items for table in _tables(item)]
    if not any(item.fields for item in items):
        cells = ((item.line, map(_cell, item.items or [item])) for item in items)
        return [Table(rows_in_use(new_row(*row) for row in cells))]
    fields = [field for item in items for field in item.fields or ()]
    if len(fields) == len(items) > 1 and len(dict(fields)) > len(items) / 2:
        return [_map_table(fields)]
    return [_record_table([(item.line, item.fields or [("", item)]) for item in items])]


def _object_tables(node: Node) -> list[Table]:
    if not (fields := node.fields):
        return []
    if _are_records([value for _, value in fields]):
        return [_keyed_records(fields)]
    if records := _records_by_column(fields):
        return [_record_table(records)]
    inner = [value for _, value in fields if _is_nested(value)]
    if inner := inner or [value for _, value in fields if value.fields]:
        return [table for value in inner for table in _tables(value)]
    lists = [value for _, value in fields if value.items is not None]
    keys = [key for key, _ in fields]
    if len(fields) <= MAX_COLUMNS:
        names = column_names(new_row(node.line, keys))
        if names.secret and (names.forbidden or names.numbered) and len(lists) < 2:
            return [_record_table([(node.line, fields)])]
        if len(lists) == 1 and any(fields[at][1] is lists[0] for at in names.secret):
            return _tables(lists[0])
    table = _map_table(fields)
    if len(fields) == 1 and lists and len(lists[0].items or ()) > MAX_WORDS_A_CARD:
        return _tables(lists[0])
    is_lone = len(fields) == 1 and not 0 < len(fields[0][1].items or ()) <= _FEW_WORDS
    if is_lone or 0 < len(lists) < len(fields):
        # Settings may stand among the cards, or the key may only be the name of a word list.
        return [table._replace(doubt=DeckError("deck-unclear-columns", node.line))]
    return [table]


def _records_by_column(fields: Fields) -> list[tuple[int, Fields]]:
    """The cards of `{"word": [...], "taboo": [...]}`, whose lists run side by side."""
    keys, columns = [key for key, _ in fields], [value.items or [] for _, value in fields]
    if not 1 < len(keys) <= MAX_COLUMNS or len(set(map(len, columns))) > 1:
        return []
    names = column_names(new_row(1, keys))
    is_nested = any(_is_nested(value) for _, value in fields)
    if not names.secret or _is_nested(fields[names.secret[0]][1]):
        return []
    if not (is_nested or names.numbered or names.forbidden):
        return []
    rows = zip(*columns, strict=True)
    return [(row[0].line, list(zip(keys, row, strict=True))) for row in rows]


def _is_nested(node: Node) -> bool:
    children = node.items or [value for _, value in node.fields or ()]
    return not all(child.is_text for child in children)


def _holds_cards(node: Node) -> bool:
    """Such as a category, which has a list of objects with several words in each."""
    for value in [value for _, value in node.fields] if node.fields else [node]:
        if value.fields and len(value.fields) > 2 and all(item.items for _, item in value.fields):
            return True
        for item in value.items or ():
            if _is_nested(item) or len(_texts(item)) > 2:
                return bool(node.fields or item.fields)
    return False


def _are_records(values: list[Node]) -> bool:
    """Objects with much the same keys."""
    if len(values) < 2 or not all(value.fields for value in values):
        return False
    keys = [key for value in values for key, _ in value.fields or ()]
    return len(set(keys)) <= 0.6 * len(keys) and not any(map(_holds_cards, values))


def _keyed_records(fields: Fields) -> Table:
    """Each key is the card's secret, unless it is an id or the card names its secret again."""
    keys, first = [key for key, _ in fields], fields[0][1].fields or []
    has_secret = (
        any(value.text.casefold() == keys[0].casefold() for _, value in first)
        or any(first[at][1].is_text for at in column_names(new_row(1, dict(first))).secret)
        or are_data(keys)
        or are_codes(keys)
    )
    heading = "#" if has_secret else "secret (key)"
    records = [(card.line, [(heading, Node(0, key)), *(card.fields or ())]) for key, card in fields]
    return _record_table(records)


def _map_table(fields: Fields) -> Table:
    if are_data([key for key, _ in fields]):
        cells = ((value.line, [key, *map(_cell, value.items or [value])]) for key, value in fields)
    else:
        cells = ((value.line, [key, _cell(value)]) for key, value in fields)
    return Table(rows_in_use(new_row(*row) for row in cells), has_heading=False)


def _record_table(records: list[tuple[int, Fields]]) -> Table:
    flat = [(line, _flat(fields)) for line, fields in records]
    keys = list(dict.fromkeys(key for _, cells in flat for key in cells))
    if len(keys) > MAX_COLUMNS:
        raise DeckError("deck-json-shape", records[0][0])
    heading = new_row(records[0][0], [key or "#" for key in keys])
    rows = rows_in_use(new_row(line, [cells.get(key, "") for key in keys]) for line, cells in flat)
    return Table([heading, *rows], has_heading=True, has_keys=True)


def _flat(fields: Fields) -> dict[str, str]:
    cells = {}
    for key, value in fields:
        if value.fields and not are_data([name for name, _ in value.fields]):
            for name, cell in _flat(value.fields).items():
                cells[f"{name} ({key[:30]})"] = cell
        else:
            cells[key] = _cell(value)
    return cells


def _cell(node: Node) -> str:
    if node.is_text:
        return node.text
    items = node.items or [value for _, value in node.fields or ()]
    return list_cell([item.text if item.is_text else _word_in(item) for item in items])


def _word_in(node: Node) -> str:
    """The word of `{"id": 7, "text": "wind"}`."""
    if len(texts := _texts(node)) != 1:
        raise DeckError("deck-json-shape", node.line)
    return texts[0]


def _texts(node: Node) -> list[str]:
    children = node.items or [value for _, value in node.fields or ()]
    return [child.text for child in children if child.text and not are_data([child.text])]
