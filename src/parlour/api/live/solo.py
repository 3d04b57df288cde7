"""Starting a game alone with bots, in one request."""

from typing import Annotated

from litestar import post
from msgspec import UNSET, Meta, Raw, UnsetType

from parlour.api.live import commands
from parlour.api.live.access import PAGE_POLICY, new_code
from parlour.api.live.rooms import RoomMade
from parlour.api.new_rooms import allow_a_room
from parlour.api.rest import BEARER, HttpRequest, credentials, documents_body, services_of
from parlour.api.services import Services
from parlour.games.interface import Refusal
from parlour.games.structs import Message
from parlour.rooms import hosting, matches
from parlour.rooms.core.codec import decode, parse
from parlour.rooms.core.commands import Sender
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Room
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.seats import leaving
from parlour.rooms.seats.seating import Figure, Join

_ROOMS_SEARCHED = 50


class SoloGame(Message):
    game: str
    name: str
    bots: Annotated[list[str], Meta(max_length=PAGE_POLICY.max_seats)]
    """Their names."""
    settings: Raw | UnsetType = UNSET
    room_name: str = ""
    language: Annotated[str, Meta(max_length=35)] = "en"
    figure: Figure | UnsetType = UNSET
    hosting_password: str = ""


@post("/solo-games", status_code=200, security=BEARER, operation_class=documents_body(SoloGame))
async def play_alone(request: HttpRequest) -> RoomMade:
    """Start a game with bots, in the room in which the caller last played alone or in a new one."""
    services = services_of(request)
    user = await services.accounts.tokens.authenticate(credentials(request))
    wanted = parse(await request.body(), SoloGame)
    if (game := services.rooms.environment.games.get(wanted.game)) is None:
        raise Refusal("unknown-game")
    await allow_a_room(services, request.scope, wanted.hosting_password)

    def start(draft: Draft) -> None:
        _start(draft, commands.sender_of(user), wanted)

    if opened := await _solo_room(services, user.id):
        await opened.execute(start)
    else:
        settings = game.default_settings(wanted.language)
        opened = await services.rooms.create(PAGE_POLICY, new_code, game.name, settings, start)
    return RoomMade(opened.room.code)


ROUTES = [play_alone]


async def _solo_room(services: Services, user: int) -> OpenRoom | None:
    for _, stored in await services.history.rooms(user, PAGE_POLICY.origin, 0, _ROOMS_SEARCHED):
        if (room := decode(stored, Room)).is_solo and _is_alone(room, user):
            return await services.rooms.by_code(room.code)
    return None


def _is_alone(room: Room, user: int) -> bool:
    return all(seat.user == user for seat in room.every_seat() if seat.is_a_persons)


def _start(draft: Draft, sender: Sender, wanted: SoloGame) -> None:
    room = draft.room
    if not _is_alone(room, sender.user):
        raise Refusal("stale-prompt")  # Somebody has joined since the room was found.
    room.is_solo, room.language = True, wanted.language
    matches.put_match_away(draft)
    # Bots that are wanted again stay, and so keep their scores.
    for bot in room.members():
        if not (bot.is_a_persons or bot.name in wanted.bots):
            leaving.vacate(draft, bot)
    host = Join(wanted.name, figure=wanted.figure).run(draft, sender)
    hosting.Rename(host.id, wanted.name).run(draft, host)
    hosting.NameRoom(room.name or wanted.room_name).run(draft, host)
    matches.Configure(wanted.game, wanted.settings).run(draft, host)
    seated = {seat.name for seat in room.members() if seat.is_bot}
    for name in wanted.bots:
        if name not in seated:
            hosting.AddBot(name).run(draft, host)
    matches.start(draft, host)
