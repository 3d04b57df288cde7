"""Lays the lists and objects of JSON or YAML out as tables."""

from collections.abc import Iterator

from parlour.games.decks.files.cells import list_cell, words_in
from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.grid import Doubt, Row, Table, Unused, rows_of
from parlour.games.decks.files.headings import label_of
from parlour.games.decks.files.limits import MAX_COLUMNS
from parlour.games.decks.files.trees import Node

_ON, _OFF = {"true", "yes", "on"}, {"false", "no", "off", ""}
_FEW = 4


def bari_table(root: Node, unused: Unused) -> Table:
    """Its form is fixed, so nothing about it is in doubt."""
    rows, enabled = [], Node(1)
    for field in root.children or ():
        if field.key.lower() == "enabled":
            enabled = field
        elif field.key.lower() == "words" and not (
            field.text or (field.is_list and field.children)
        ):
            rows += [_bari_row(card) for card in field.children or ()]
        elif field.is_list or field.key.lower() == "words":
            # Most likely a card that has lost its indentation.
            raise DeckError("deck-yaml-shape", field.line)
        else:
            _set_aside(field, unused)
    if enabled.text.lower() not in _ON | _OFF:
        raise DeckError("deck-yaml-enabled", enabled.line)
    if enabled.text.lower() in _OFF:
        raise DeckError("deck-disabled", enabled.line)
    return Table([Row(1, ["secret", "disallowed"]), *rows], has_heading=True, is_keyed=True)


def _bari_row(card: Node) -> Row:
    if not _is_words(card):
        raise DeckError("deck-yaml-shape", card.line)
    return Row(
        card.line, [card.key, _cell(card) if card.is_list else list_cell(words_in(card.text))]
    )


def json_tables(root: Node, unused: Unused) -> list[Table]:
    for field in root.children or ():
        if (field.key.lower(), field.text) == ("enabled", "false"):
            raise DeckError("deck-disabled", field.line)
    tables = [table for table in _tables(root, "", unused) if table.rows]
    if tables and len(unused) > max(_FEW, sum(len(table.rows) for table in tables) / 5):
        tables[0].doubt = Doubt("deck-json-shape", unused[0].line, has_a_guess=False)
    return tables


def _tables(node: Node, name: str, unused: Unused) -> Iterator[Table]:
    children = node.children or []
    if node.is_list and all(len(c.children or ()) == 1 and not c.is_list for c in children):
        keys = [field for child in children for field in child.children or ()]
        if len({field.key for field in keys}) > 1:  # A map, with each key in an object of its own.
            node, children = Node(node.line, "", keys), keys
    lists = [child for child in children if child.children is not None]
    labels = {label_of(child.key) for child in children[:MAX_COLUMNS]}
    is_one_list = len(lists) == 1 and (len(children) > 1 or labels & {"word", "secret"})
    if "forbidden" in labels and labels & {"word", "secret"} and _is_flat(node):
        yield _record_table([Node(node.line, "", children)], name)
    elif _are_records(children):
        yield _record_table(children, name)
    elif node.is_list and all(_is_words(c) or (c.is_list and _is_flat(c)) for c in children):
        cells = ((child.line, map(_cell, child.children or [child])) for child in children)
        yield Table(rows_of(cells), name, has_heading=None if lists else False)
    elif not (node.is_list or is_one_list) and all(map(_is_words, children)):
        rows = rows_of((card.line, [card.key, _cell(card)]) for card in children)
        is_lone = len(children) == 1 and len(children[0].children or ()) > _FEW
        is_lone |= 0 < len(lists) < len(children)  # Settings may stand among the cards.
        doubt = Doubt("deck-unclear-categories", node.line, False) if is_lone else None
        yield Table(rows, name, "", False, label_of(name) == "category", doubt=doubt)
    else:
        names = (c.text for c in children if c.text and label_of(c.key) in ("name", "category"))
        own_name = next(names, "")
        for child in children:
            if child.children is None:
                _set_aside(child, unused)
            else:
                yield from _tables(child, own_name or child.key or name, unused)


def _are_records(nodes: list[Node]) -> bool:
    """Objects with much the same keys."""
    if not nodes or not all(node.children and not node.is_list for node in nodes):
        return False
    keys = [field.key for node in nodes for field in node.children or ()]
    return len(set(keys)) <= min(0.6 * len(keys), MAX_COLUMNS) and all(map(_is_flat, nodes))


def _is_flat(node: Node) -> bool:
    """Each of its children fits in one cell."""
    return all(leaf.children is None for c in node.children or () for leaf in c.children or ())


def _record_table(records: list[Node], name: str) -> Table:
    fields = [{field.key: _cell(field) for field in record.children or ()} for record in records]
    if records[0].key:
        fields = [{"(key)": record.key} | own for record, own in zip(records, fields, strict=True)]
    keys = [*dict.fromkeys(key for own in fields for key in own)]
    rows = rows_of(
        (record.line, [own.get(key, "") for key in keys])
        for record, own in zip(records, fields, strict=True)
    )
    heading = Row(records[0].line, [key or "#" for key in keys])
    return Table([heading, *rows], name, "", True, label_of(name) == "category", is_keyed=True)


def _is_words(node: Node) -> bool:
    """Text, or a list of nothing else."""
    return node.children is None or (
        node.is_list and all(c.children is None for c in node.children)
    )


def _cell(node: Node) -> str:
    return node.text if node.children is None else list_cell(child.text for child in node.children)


def _set_aside(node: Node, unused: Unused) -> None:
    unused.add("deck-outside-the-cards", Row(node.line, [node.text and f"{node.key}: {node.text}"]))
    for child in node.children or ():
        _set_aside(child, unused)
