"""Who is calling, and which lobby or game they mean."""

import re

from parlour.api.rate_limits import address_of
from parlour.api.rest import HttpRequest, credentials, services_of, spend_for_address
from parlour.games.interface import Refusal
from parlour.people.accounts.realms import Realm
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.storage.users import User

ORIGIN = "classic"

_ID = re.compile(r"[0-9]{1,16}")


async def caller(request: HttpRequest) -> User:
    user = await services_of(request).accounts.tokens.authenticate(credentials(request))
    if user.realm != Realm.CLASSIC:
        raise Refusal("unauthorized")
    await services_of(request).limits.spend("classic", user.id)
    return user


async def caller_and_lobby(request: HttpRequest, code: str) -> tuple[User, OpenRoom]:
    user = await caller(request)
    opened = await services_of(request).rooms.by_code(code.upper())
    if opened is None or opened.room.policy.origin != ORIGIN:
        await spend_for_address(request, "wrong-codes")
        raise Refusal("room-not-found")
    if not opened.room.seat_of(user.id):
        await services_of(request).limits.require_some_left(
            "wrong-codes", address_of(request.scope)
        )
    return user, opened


async def player_and_game(request: HttpRequest, game_id: str) -> tuple[User, OpenRoom]:
    """A lobby has one game at most, so the two share an id."""
    user = await caller(request)
    rooms = services_of(request).rooms
    opened = await rooms.by_id(int(game_id)) if _ID.fullmatch(game_id) else None
    if opened is None or opened.room.policy.origin != ORIGIN:
        raise Refusal("game-not-found")
    require_player(user, opened)
    return user, opened


def require_player(user: User, opened: OpenRoom) -> None:
    if opened.room.match is None:
        raise Refusal("game-not-found")
    if opened.room.seat_of(user.id) is None:
        raise Refusal("not-playing")
