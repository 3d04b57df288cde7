"""Snapshots and moves to and from bytes."""

from collections.abc import Hashable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

import msgspec

from parlour.games.interface import Refusal
from parlour.rooms.core.faults import field_at_fault

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")

encode = msgspec.json.Encoder().encode


@cache
def _decoder(kind: Any, strict: bool) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(kind, strict=strict)


def decode(data: bytes | msgspec.Raw, kind: "TypeForm[T]") -> T:
    """Decode what Parlour itself has written."""
    value: T = _decoder(cast(Hashable, kind), True).decode(data)
    return value


def parse(
    data: bytes | str | msgspec.Raw,
    kind: "TypeForm[T]",
    code: str = "bad-request",
    *,
    strict: bool = True,
) -> T:
    """Decode what a client has sent. Unless strict, `"3"` is a number and `1` is true."""
    try:
        value: T = _decoder(cast(Hashable, kind), strict).decode(data)
    except msgspec.ValidationError:
        raise Refusal(code, field=field_at_fault(data, kind, strict=strict)) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal(code) from None
    return value
