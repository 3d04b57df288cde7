"""bari's YAML, read from the parser's events: nothing is built, expanded or taken as a number."""

import re
from collections.abc import Iterator

import yaml

from parlour.games.decks.files.cells import split_list
from parlour.games.decks.files.entries import Entry, check_word, tidy
from parlour.games.decks.files.errors import DeckError

_MAX_DEPTH = 10
_ON, _OFF = {"true", "yes", "on"}, {"false", "no", "off", ""}
# A typed card can begin alike (`words: letters, speak`), so what follows the key counts too.
_TOP_KEY = re.compile(
    r"""^[ \t{]*+["']?
    (?: words["']?[ \t]*+:[ \t]*+(?:$|[\#{&]|\[\])
      | enabled["']?[ \t]*+:[ \t]*+["']?(?:true|false|yes|no|on|off)["']?[ \t]*+
        (?:$|\#|,\s*+["']?words\b) )""",
    re.MULTILINE | re.VERBOSE | re.IGNORECASE,
)

Events = Iterator[yaml.Event]


def is_yaml(text: str) -> bool:
    return bool(_TOP_KEY.search(text))


def yaml_entries(text: str) -> list[Entry]:
    events, lines = _events(text), re.split("[\n\x85\u2028\u2029]", text)
    entries: list[Entry] = []
    enabled, enabled_line = False, 1
    for key, value in _pairs(next(events), events):
        match _text(key).lower():
            case "enabled":
                enabled, enabled_line = _is_on(value), _line(key)
            case "words":
                entries += _entries(value, events, lines)
            case _ if isinstance(value, yaml.SequenceStartEvent):
                # Most likely a card that has lost its indentation.
                raise DeckError("deck-yaml-shape", _line(key))
            case _:
                _skip(value, events)
    for extra in events:
        if not _is_blank(extra):
            raise DeckError("deck-yaml-shape", _line(extra))
    if not enabled:
        raise DeckError("deck-disabled", enabled_line)
    return entries


def _events(text: str) -> Events:
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            if isinstance(event, yaml.AliasEvent):
                raise DeckError("deck-yaml-alias", _line(event))
            if getattr(event, "anchor", None) or getattr(event, "tag", None):
                _check_label(event)
            if isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent):
                yield event
    except yaml.MarkedYAMLError as error:
        raise DeckError("deck-bad-yaml", _line_at_fault(error, text)) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise DeckError("deck-bad-character", line) from None
    except UnicodeDecodeError:
        # A tag such as `!%ff` spells out bytes, which the parser takes for UTF-8.
        tag = re.search(r"%[89a-f][\da-f]", text, re.IGNORECASE)
        raise DeckError("deck-bad-yaml", text.count("\n", 0, tag.end() if tag else 0) + 1) from None


def _line_at_fault(error: yaml.MarkedYAMLError, text: str) -> int:
    """An open bracket or quote, or a key with no colon, is noticed late. Point to its start."""
    start, noticed = error.context_mark, error.problem_mark
    if not (start and noticed):
        return noticed.line + 1 if noticed else 1
    if isinstance(error, yaml.scanner.ScannerError):
        is_late = not text.startswith("\t", noticed.index)
    else:
        is_late = text.startswith(("[", "{"), start.index)
    return (start if is_late else noticed).line + 1


def _check_label(event: yaml.Event) -> None:
    """Unquoted, `&more` and `!wow` are labels to YAML, and the word would vanish."""
    if _is_blank(event):
        raise DeckError("deck-bad-yaml", _line(event))


def _pairs(start: yaml.Event, events: Events) -> Iterator[tuple[yaml.Event, yaml.Event]]:
    if not isinstance(start, yaml.MappingStartEvent):
        raise DeckError("deck-yaml-shape", _line(start))
    while not isinstance(key := next(events), yaml.MappingEndEvent):
        yield key, next(events)


def _entries(start: yaml.Event, events: Events, lines: list[str]) -> list[Entry]:
    if _is_blank(start):
        return []
    if isinstance(start, yaml.SequenceStartEvent) and isinstance(
        next(events), yaml.SequenceEndEvent
    ):
        return []
    return [_entry(key, value, events, lines) for key, value in _pairs(start, events)]


def _entry(key: yaml.Event, value: yaml.Event, events: Events, lines: list[str]) -> Entry:
    entry = Entry(_line(key), _text(key), [], lines[_line(key) - 1])
    if not isinstance(value, yaml.SequenceStartEvent):
        return entry._replace(words=split_list(_text(value)))
    while not isinstance(item := next(events), yaml.SequenceEndEvent):
        entry.words.append(tidy(_text(item)))
        try:
            check_word(entry.words[-1], _line(item))
        except DeckError as fault:
            if not entry.fault:
                entry = entry._replace(text=lines[fault.line - 1], fault=fault)
    return entry


def _is_on(value: yaml.Event) -> bool:
    word = _text(value).lower()
    if word not in _ON | _OFF:
        raise DeckError("deck-yaml-enabled", _line(value))
    return word in _ON


def _skip(event: yaml.Event, events: Events) -> None:
    depth = int(isinstance(event, yaml.CollectionStartEvent))
    while depth:
        event = next(events)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH:
            raise DeckError("deck-yaml-shape", _line(event))


def _text(event: yaml.Event) -> str:
    if not isinstance(event, yaml.ScalarEvent):
        raise DeckError("deck-yaml-shape", _line(event))
    return event.value


def _is_blank(event: yaml.Event) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.value


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
