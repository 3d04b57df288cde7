"""Making a room, finding an open one, and what helps to set up its game."""

from typing import Annotated, Any

from litestar import get, post
from litestar.config.compression import CompressionConfig
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.params import FromPath
from msgspec import UNSET, Meta, UnsetType

from parlour.api.live import commands
from parlour.api.live.access import PAGE_POLICY, host_and_room, new_code
from parlour.api.new_rooms import allow_a_room
from parlour.api.rate_limits import address_of
from parlour.api.rest import (
    BEARER,
    HttpRequest,
    credentials,
    documents_body,
    services_of,
    spend_for_address,
)
from parlour.games.abilities import WithBots
from parlour.games.interface import Refusal, SeatId
from parlour.games.structs import Message
from parlour.people.last_setups import LastSetups
from parlour.rooms import matches
from parlour.rooms.core.codec import parse
from parlour.rooms.core.draft import Draft
from parlour.rooms.seats.seating import Figure, Join

_MOST_OPEN_TABLES = 100


class NewRoom(Message):
    game: str
    name: str | UnsetType = UNSET
    """Without one the room starts empty, as for a TV, and the first to join it is its host."""
    language: Annotated[str, Meta(max_length=35)] = "en"
    preset: str | UnsetType = UNSET
    figure: Figure | UnsetType = UNSET
    from_last_setup: bool | UnsetType = UNSET
    """Start from the settings that the caller last chose for this game, if they have any."""
    hosting_password: str | UnsetType = UNSET


class RoomMade(Message):
    code: str


class OpenTable(Message):
    """A listed room whose game is not over."""

    code: str
    game: str
    names: dict[SeatId, str]
    online: int
    settings: Any
    view: Any
    """What a watcher would see."""


@post("/rooms", status_code=200, security=BEARER, operation_class=documents_body(NewRoom))
async def make_room(request: HttpRequest) -> RoomMade:
    """Make a room. With a name, the caller is its host."""
    services = services_of(request)
    user = await services.accounts.tokens.authenticate(credentials(request))
    wanted = parse(await request.body(), NewRoom)
    if (game := services.rooms.environment.games.get(wanted.game)) is None:
        raise Refusal("unknown-game")
    await allow_a_room(services, request.scope, wanted.hosting_password or "")
    last_setups = LastSetups(services.libraries, services.history, services.rooms)
    use_last = await last_setups.use(user.id, game.name) if wanted.from_last_setup else None

    def first_command(draft: Draft) -> None:
        draft.room.language = wanted.language
        if wanted.name is UNSET:
            draft.room.is_unclaimed = True
            return
        host = Join(wanted.name, figure=wanted.figure).run(draft, commands.sender_of(user))
        if use_last:
            use_last(draft, host)
        if wanted.preset:
            matches.Configure(game.name, preset=wanted.preset).run(draft, host)

    settings = game.default_settings(wanted.language)
    if wanted.preset and wanted.name is UNSET:
        settings = game.with_preset(settings, wanted.preset)
    opened = await services.rooms.create(PAGE_POLICY, new_code, game.name, settings, first_command)
    return RoomMade(opened.room.code)


@get("/rooms")
async def open_tables(request: HttpRequest) -> list[OpenTable]:
    """The listed rooms that are still playing, newest first. Rooms made here are never listed."""
    await spend_for_address(request, "heavy-requests")
    rooms = services_of(request).rooms
    return [
        OpenTable(
            room.code,
            room.game,
            {seat.id: seat.name for seat in room.seats},
            sum(bool(seat.sockets) for seat in room.seats),
            room.settings[room.game],
            rooms.environment.games[room.game].view(state, None),
        )
        for room, state in reversed(await rooms.listed(_MOST_OPEN_TABLES))
        if room.is_playing
    ]


@get("/rooms/{code:str}/estimate", security=BEARER)
async def estimate(request: HttpRequest, code: FromPath[str]) -> Any:
    """How games between bots end with the room's settings and head count. For the host."""
    _, opened = await host_and_room(request, code)
    if not isinstance(game := opened.game, WithBots):
        raise Refusal("no-bots-here")
    draft = opened.draft()
    settings = matches.chosen_settings(draft)
    matches.check_start(draft, settings)
    estimates, asker = services_of(request).rooms.estimates, address_of(request.scope)
    work = game.estimate(settings, opened.room.entrants(opened.game), draft.context)
    return await estimates.of(opened.id, asker, work)


# Every phone fetches this. Other answers stay plain: a compressed length can betray a secret.
_GZIP = DefineMiddleware(CompressionMiddleware, config=CompressionConfig("gzip"))


@get("/games/{name:str}/reference", middleware=[_GZIP])
async def reference(request: HttpRequest, name: FromPath[str]) -> Any:
    """Facts about a game's rules, such as its roles and options."""
    if (game := services_of(request).rooms.environment.games.get(name)) is None:
        raise Refusal("game-not-found")
    return game.reference


ROUTES = [make_room, open_tables, estimate, reference]
