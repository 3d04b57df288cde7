"""Parses JSON and YAML into values that know their line. Numbers stay as they were written."""

import json
import re
from collections.abc import Iterator

import yaml
from msgspec import Struct

from parlour.games.decks.files.errors import DeckError
from parlour.games.decks.files.limits import MAX_CARDS, MAX_CELLS

_MAX_DEPTH = 12
_PARTS_OF_NODES = yaml.NodeEvent, yaml.CollectionEndEvent
_JSON_START = re.compile(
    r'\s*+(?://.*+\s*+)*+(?:\{\s*+(?:["}]|\w++:|\')|\{ *+\n|\[\s*+[\[\]{"]|\[[\d\s,]++[\]"])'
)
# A typed card can begin alike (`words: letters, speak`), so what follows the key counts too.
_BARI_KEY = re.compile(
    r"""^[ \t{]*+["']?
    (?: words["']?[ \t]*+:[ \t]*+(?:$|[\#{&]|\[\])
      | enabled["']?[ \t]*+:[ \t]*+["']?(?:true|false|yes|no|on|off)["']?[ \t]*+
        (?:$|\#|,\s*+["']?words\b) )""",
    re.MULTILINE | re.VERBOSE | re.IGNORECASE,
)
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[{]|[^\s,:\[\]{}"]++')
_SPACE = re.compile(r"[\s,]*+")
_DAMAGED = re.compile("[\x00-\x08\ud800-\udfff]")
_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str, strict=False
)


class Node(Struct, gc=False):
    """Text, or a list or an object with `children`. An object's have a `key`."""

    line: int
    text: str = ""
    children: "list[Node] | None" = None
    is_list: bool = False
    key: str = ""


def is_yaml(text: str) -> bool:
    return bool(_BARI_KEY.search(text))


def parse_json(text: str) -> Node | None:
    """None if it is not meant as JSON. Several values in a row, as in JSON Lines, are a list."""
    if not _JSON_START.match(text):
        return None
    values, at = [], len(text) - len(text.lstrip())
    try:
        while at < len(text):
            value, end = _DECODER.raw_decode(text, at)
            values.append(value)
            at = gap.end() if (gap := _SPACE.match(text, end)) else end
    except json.JSONDecodeError as error:
        if "enabled" in text.lower() and is_yaml(text):
            return None
        raise DeckError("deck-bad-json", error.lineno) from None
    except RecursionError:
        raise DeckError("deck-json-shape") from None
    lines = _token_lines(text)
    nodes = [_json_node(value, lines, 0) for value in values]
    return nodes[0] if len(nodes) == 1 else Node(1, "", nodes, True)


def _token_lines(text: str) -> Iterator[int]:
    """The line of each key and value, in the order of the file."""
    line, counted = 1, 0
    for count, token in enumerate(_TOKEN.finditer(text)):
        line += text.count("\n", counted, token.start())
        counted = token.start()
        if count > MAX_CELLS:
            raise DeckError("deck-too-many-cards", line, most=MAX_CARDS)
        yield line


def _json_node(value: object, lines: Iterator[int], depth: int, key: str | None = None) -> Node:
    line = next(lines, 1)
    if key is not None:
        next(lines, 1)
    key = _sound(key or "")
    if not isinstance(value, list | tuple):
        text = _sound(value) if isinstance(value, str) else str(value).lower() * (value is not None)
        return Node(line, text, None, False, key)
    if depth > _MAX_DEPTH:
        raise DeckError("deck-json-shape", line)
    if isinstance(value, list):
        return Node(line, "", [_json_node(item, lines, depth + 1) for item in value], True, key)
    fields = [_json_node(item, lines, depth + 1, name) for name, item in value]
    return Node(line, "", fields, False, key)


def _sound(text: str) -> str:
    return text if text.isprintable() else _DAMAGED.sub("\ufffd", text)


def parse_yaml(text: str) -> Node:
    """From the parser's events, so that nothing is expanded or taken as a number."""
    events = _events(text)
    root = _yaml_node(next(events), events, 0)
    for extra in events:
        if not isinstance(extra, yaml.ScalarEvent) or extra.value:
            raise DeckError("deck-yaml-shape", _line(extra))
    return root


def _yaml_node(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Node:
    if isinstance(event, yaml.ScalarEvent):
        if (event.anchor or event.tag) and not event.value:
            # Unquoted, `&more` and `!wow` are labels to YAML, and the word would vanish.
            raise DeckError("deck-bad-yaml", _line(event))
        return Node(_line(event), _sound(event.value))
    if depth > _MAX_DEPTH:
        raise DeckError("deck-yaml-shape", _line(event))
    is_list, children = isinstance(event, yaml.SequenceStartEvent), []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        child = _yaml_node(inner, events, depth + 1)
        if not is_list:
            if child.children is not None:
                raise DeckError("deck-yaml-shape", child.line)
            key, child = child, _yaml_node(next(events), events, depth + 1)
            child.line, child.key = key.line, key.text
        children.append(child)
    return Node(_line(event), "", children, is_list)


def _events(text: str) -> Iterator[yaml.Event]:
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            if isinstance(event, yaml.AliasEvent):
                raise DeckError("deck-yaml-alias", _line(event))
            if isinstance(event, _PARTS_OF_NODES):
                yield event
    except yaml.MarkedYAMLError as error:
        # An open bracket or quote, or a key with no colon, is noticed late. Point to its start.
        is_late = "block" not in (error.context or "") and "tab" not in (error.problem or "")
        mark = (error.context_mark if is_late else None) or error.problem_mark
        raise DeckError("deck-bad-yaml", mark.line + 1 if mark else 1) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise DeckError("deck-bad-character", line) from None
    except UnicodeDecodeError:  # A tag such as `!%ff` spells out bytes that are not UTF-8.
        raise DeckError("deck-bad-yaml") from None


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
