"""Who is calling, and which game they may touch."""

import base64
import re
import secrets
from typing import Any, TypeVar

from parlour.api.assistant import ids
from parlour.api.rate_limits import address_of
from parlour.api.rest import HttpRequest, credentials, services_of
from parlour.games.interface import Refusal
from parlour.rooms.core.codec import decode, encode, parse
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.storage.users import User

ORIGIN = "assistant"

BASIC: list[dict[str, list[str]]] = [{"basic": []}]
EITHER: list[dict[str, list[str]]] = [{"bearer": []}, {"basic": []}]

T = TypeVar("T")


async def game_master(request: HttpRequest) -> User:
    services = services_of(request)
    try:
        user = await services.accounts.signed_tokens.authenticate(credentials(request))
    except Refusal:
        await services.limits.spend("assistant", address_of(request.scope))
        raise
    await services.limits.spend("assistant", user.id)
    return user


async def require_operator(request: HttpRequest) -> None:
    services, address = services_of(request), address_of(request.scope)
    await services.limits.require_some_left("operator", address)
    given, operator = credentials(request, "basic").encode(), services.settings.operator
    if not operator or not secrets.compare_digest(given, base64.b64encode(operator.encode())):
        await services.limits.spend("operator", address)
        raise Refusal("unauthorized")


async def reader(request: HttpRequest) -> User | None:
    """A game master, or `None` for the operator, who may read everything."""
    if request.headers.get("authorization", "").lower().startswith("basic "):
        await require_operator(request)
        return None
    return await game_master(request)


async def game_of(request: HttpRequest, user: User | None, game_id: str) -> OpenRoom:
    opened = await services_of(request).rooms.by_code(ids.checked(game_id))
    if (
        opened
        and opened.room.policy.origin == ORIGIN
        and (not user or opened.room.owner == user.id)
    ):
        return opened
    raise Refusal("not-your-game" if user else "not-found")


async def body(request: HttpRequest, shape: type[T]) -> T:
    return parse(await request.body() or b"{}", shape, strict=False)


def wanted_fields(fields: str | None) -> set[str] | None:
    if fields is not None and not re.fullmatch(r"\w+(,\w+)*", fields, re.ASCII):
        raise Refusal("bad-request", field="fields")
    return None if fields is None else {"_id", *fields.split(",")}


def only(wanted: set[str] | None, item: object) -> Any:
    if wanted is None:
        return item
    return {k: v for k, v in decode(encode(item), dict[str, Any]).items() if k in wanted}
