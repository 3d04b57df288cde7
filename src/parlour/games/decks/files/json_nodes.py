"""Parses JSON into values that know their line. Numbers stay as they were written."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.limits import MAX_CARDS

_MAX_DEPTH = 12
_MAX_VALUES = 60 * MAX_CARDS
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[{]|[^\s,:\[\]{}"]++')
_SPACE = re.compile(r"[\s,]*+")
_SURROGATE = re.compile("[\ud800-\udfff]")
_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str, strict=False
)


class Node(NamedTuple):
    """Text, a list with `items`, or an object with `fields`."""

    line: int
    text: str = ""
    items: "list[Node] | None" = None
    fields: "list[tuple[str, Node]] | None" = None

    @property
    def is_text(self) -> bool:
        return self.items is None and self.fields is None


def parse_json(text: str) -> Node:
    """Several values in a row, as in JSON Lines, count as a list."""
    values, at = [], len(text) - len(text.lstrip())
    try:
        while at < len(text):
            value, end = _DECODER.raw_decode(text, at)
            values.append(value)
            at = gap.end() if (gap := _SPACE.match(text, end)) else end
    except json.JSONDecodeError as error:
        raise DeckError("deck-bad-json", error.lineno) from None
    except RecursionError:
        raise DeckError("deck-json-shape") from None
    lines = _token_lines(text)
    nodes = [_node(value, lines, 0) for value in values]
    return nodes[0] if len(nodes) == 1 else Node(1, items=nodes)


def _token_lines(text: str) -> Iterator[int]:
    """The line of each key and value, in the order of the file."""
    line, counted = 1, 0
    for count, token in enumerate(_TOKEN.finditer(text)):
        line += text.count("\n", counted, token.start())
        counted = token.start()
        if count > _MAX_VALUES:
            raise DeckError("deck-too-many-cards", line, most=MAX_CARDS)
        yield line


def _node(value: object, lines: Iterator[int], depth: int) -> Node:
    line = next(lines, 1)
    if isinstance(value, str):
        return Node(line, value if value.isascii() else _SURROGATE.sub("\ufffd", value))
    if depth > _MAX_DEPTH:
        raise DeckError("deck-json-shape", line)
    if isinstance(value, list):
        return Node(line, items=[_node(item, lines, depth + 1) for item in value])
    if isinstance(value, tuple):
        fields = [(_node(key, lines, 0).text, _node(item, lines, depth + 1)) for key, item in value]
        return Node(line, fields=fields)
    return Node(line, "" if value is None else str(value).lower())
