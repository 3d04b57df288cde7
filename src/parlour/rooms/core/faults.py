"""Finding the field that keeps some JSON from being what it should be."""

from collections.abc import Iterator
from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import DecodeError, Raw, Struct, json, structs

Data = bytes | str | Raw
_LONGEST_PATH = 80


def field_at_fault(data: Data, kind: Any, *, strict: bool) -> str:
    """A path such as `players[2].name`, which quotes no value. Empty if the whole is wrong."""
    return _path(data, kind, strict).removeprefix(".")[:_LONGEST_PATH]


def _path(data: Data, kind: Any, strict: bool) -> str:
    with suppress(DecodeError, UnicodeError, RecursionError):
        for step, part, part_kind in _parts(data, kind):
            if part is None:
                return step
            try:
                json.decode(part, type=part_kind, strict=strict)
            except DecodeError:
                return step + _path(part, part_kind, strict)
    return ""


def _parts(data: Data, kind: Any) -> Iterator[tuple[str, Raw | None, Any]]:
    """Each with its step of the path and its type. A key that is missing or unknown has no data."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        yield from _parts(data, arguments[0])
    elif origin in (Union, UnionType):
        tags = [tag for member in arguments if (tag := _tag_of(member))]
        tag = json.decode(data, type=dict[str, Any]).get("type") if tags else None
        if tags and tag not in tags:
            yield ".type", None, None
        for member in arguments:
            if _tag_of(member) == tag:
                yield from _parts(data, member)
    elif origin is list:
        for index, item in enumerate(json.decode(data, type=list[Raw])):
            yield f"[{index}]", item, arguments[0]
    elif isinstance(kind, type) and issubclass(kind, Struct):
        given = json.decode(data, type=dict[str, Raw])
        fields = {field.encode_name: field for field in structs.fields(kind)}
        for key, value in given.items():
            if key in fields:
                yield f".{key}", value, fields[key].type
            elif kind.__struct_config__.forbid_unknown_fields:
                yield f".{key}", None, None
        for key, field in fields.items():
            if field.required and key not in given:
                yield f".{key}", None, None


def _tag_of(kind: Any) -> object:
    return kind.__struct_config__.tag if hasattr(kind, "__struct_config__") else None
