"""The rooms that the page makes, and those that it may enter."""

import re
import secrets
from typing import Annotated

from litestar.params import QueryParameter

from parlour.api.rate_limits import address_of
from parlour.api.rest import HttpRequest, credentials, services_of, spend_for_address
from parlour.api.services import Services
from parlour.games.interface import Refusal
from parlour.rooms.core.commands import require_hosts_tools
from parlour.rooms.core.room import Policy
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.seats import seating
from parlour.storage.users import User

PAGE_POLICY = Policy("page", max_seats=60, max_name_length=24)

Skip = Annotated[int, QueryParameter(ge=0, le=1_000_000)]
Most = Annotated[int, QueryParameter(ge=1, le=50)]
"""The part of a list that is wanted."""

# Without vowels a code spells no word. Nobody mistakes 0 for O, or VV for W.
_CODE_LETTERS = "BCDFGHJKMNPQRSTWXZ"
_CODE_LENGTH = 5
_AS_BARI_SHOWS_IT = re.compile(r"(?:room)? ?#?([0-9]{1,15})", re.IGNORECASE)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


async def find_room(
    services: Services, address: str, typed_code: str, user: int | None = None
) -> OpenRoom:
    """After too many wrong codes, an address finds only rooms in which the user has a seat."""
    code = typed_code.strip()
    opened = await services.rooms.by_code(code.lower() if ":" in code else code.upper())
    if opened is None and (shown := _AS_BARI_SHOWS_IT.fullmatch(code)):
        opened = await services.rooms.by_code(f"taboo:{shown[1]}")
    if opened is None or not opened.room.policy.open_to_page:
        await services.limits.spend("wrong-codes", address)
        raise Refusal("room-not-found")
    if user is None or not opened.room.seat_of(user):
        await services.limits.require_some_left("wrong-codes", address)
    return opened


async def caller(request: HttpRequest) -> User:
    user = await services_of(request).accounts.tokens.authenticate(credentials(request))
    await spend_for_address(request, "heavy-requests")
    return user


async def caller_and_room(request: HttpRequest, code: str) -> tuple[User, OpenRoom]:
    user = await caller(request)
    return user, await find_room(services_of(request), address_of(request.scope), code, user.id)


async def host_and_room(request: HttpRequest, code: str) -> tuple[User, OpenRoom]:
    user, opened = await caller_and_room(request, code)
    require_hosts_tools(opened.room, seating.require_seat(opened.room, user.id))
    return user, opened
