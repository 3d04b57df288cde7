"""The live protocol's HTTP routes."""

import ipaddress
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlsplit

import segno
from litestar import Litestar, Response, get, post
from litestar.params import FromPath

from parlour.api.live import (
    about,
    commands,
    identity,
    library,
    my_rooms,
    past_games,
    uploads,
    welcome,
)
from parlour.api.live.access import PAGE_POLICY, find_room, host_and_room, new_code
from parlour.api.live.messages import Invitation, Join, NewRoom, OpenTable, RoomMade
from parlour.api.new_rooms import allow_a_room
from parlour.api.rate_limits import address_of
from parlour.api.rest import (
    BEARER,
    HOST,
    HttpRequest,
    credentials,
    documents_body,
    rest_app,
    services_of,
    spend_for_address,
)
from parlour.games.abilities import WithBots
from parlour.games.interface import Refusal
from parlour.people.last_setups import LastSetups
from parlour.reach import network
from parlour.rooms import matches
from parlour.rooms.core.codec import parse
from parlour.rooms.core.draft import Draft

_MOST_OPEN_TABLES = 100
_STATUSES = {
    "unauthorized": 401,
    "hosting-password": 403,
    "room-not-found": 404,
    "game-not-found": 404,
    "item-not-found": 404,
    "no-such-route": 404,
    "method-not-allowed": 405,
    "body-too-large": 413,
    "too-many-requests": 429,
    "internal-error": 500,
    "room-damaged": 500,
    "storage-unavailable": 503,
}


@cache
def live_app() -> Litestar:
    routes = [
        *identity.ROUTES,
        *library.ROUTES,
        *my_rooms.ROUTES,
        about.server,
        make_room,
        invitation,
        open_tables,
        *uploads.ROUTES,
        estimate,
        reference,
        past_games.listing,
        past_games.one,
        *welcome.ROUTES,
    ]
    return rest_app("Parlour live protocol", "/api/live", routes, _render_refusal)


@post("/rooms", status_code=200, security=BEARER, operation_class=documents_body(NewRoom))
async def make_room(request: HttpRequest) -> RoomMade:
    """Make a room, with the caller as its host."""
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
        host = commands.join(draft, user, Join(wanted.name, figure=wanted.figure))
        if use_last:
            use_last(draft, host)
        if wanted.preset:
            matches.configure(draft, host, game.name, None, wanted.preset)

    settings = game.default_settings(wanted.language)
    opened = await services.rooms.create(PAGE_POLICY, new_code, game.name, settings, first_command)
    return RoomMade(opened.room.code)


@get("/rooms/{code:str}")
async def invitation(request: HttpRequest, code: FromPath[str]) -> Invitation:
    """The link and QR code that lead to a room."""
    room = (await find_room(services_of(request), address_of(request.scope), code)).room
    link = f"{_address_for_guests(request)}/r/{room.code}"
    await spend_for_address(request, "connections")
    is_local = network.is_local(urlsplit(link).hostname or "")
    return Invitation(room.code, room.game, link, _qr_rows(link), is_local)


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
    return await estimates.of(opened.id, asker, game, settings, opened.room.entrants())


@get("/games/{name:str}/reference")
async def reference(request: HttpRequest, name: FromPath[str]) -> Any:
    """Facts about a game's rules, such as its roles and options."""
    if (game := services_of(request).rooms.environment.games.get(name)) is None:
        raise Refusal("game-not-found")
    return game.reference


@lru_cache(256)
def _qr_rows(link: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]


def _address_for_guests(request: HttpRequest) -> str:
    """The address that the caller used, unless it is one that only this machine can reach."""
    reach, host = services_of(request).reach, request.headers.get("host", "")
    address = HOST.fullmatch(host)
    if reach.fixed_url() or not address or _is_this_machine(address[1].strip("[]")):
        return reach.guest_url()
    return f"{request.scope['scheme']}://{host}"


def _is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def _render_refusal(refusal: Refusal) -> Response[Any]:
    status = _STATUSES.get(refusal.code, 400)
    return Response(refusal.problem, status_code=status)
