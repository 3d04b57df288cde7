"""/api/lobbies"""

import secrets
import string

from litestar import MediaType, Router, get, post
from litestar.params import FromPath, FromQuery

from parlour.api.classic import messages, shapes, views
from parlour.api.classic.access import ORIGIN, caller, caller_and_lobby
from parlour.api.classic.rules import settings_for
from parlour.api.new_rooms import allow_a_room
from parlour.api.rest import BEARER, HttpRequest, documents_body, services_of
from parlour.games.interface import Refusal
from parlour.games.werewolf.timed.game import Classic
from parlour.people.accounts.realms import MAX_USERNAME_LENGTH, USERNAME
from parlour.rooms import chat, matches
from parlour.rooms.core.codec import parse
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.events import SEATED
from parlour.rooms.core.room import Policy
from parlour.rooms.seats import leaving, seating

_DEFAULT_MAX_PLAYERS = 12


@post("/", status_code=200, operation_class=documents_body(shapes.NewLobby))
async def create_lobby(request: HttpRequest) -> shapes.Lobby:
    """Make a lobby, with the caller as its host."""
    user = await caller(request)
    await allow_a_room(services_of(request), request.scope)
    body = parse(await request.body() or b"{}", shapes.NewLobby)
    settings_json = "{}" if body.settings_json is None else body.settings_json
    policy = Policy(
        ORIGIN,
        max_seats=body.max_players or _DEFAULT_MAX_PLAYERS,
        max_name_length=MAX_USERNAME_LENGTH,
        name_pattern=USERNAME,
        needs_ready=True,
        single_game=True,
    )

    def first_command(draft: Draft) -> None:
        draft.room.notes = settings_json
        seating.join(draft, user.id, user.name or "")

    settings, rooms = settings_for(settings_json), services_of(request).rooms
    return views.lobby(await rooms.create(policy, _new_code, Classic.name, settings, first_command))


@get("/{code:str}/state")
async def lobby_state(request: HttpRequest, code: FromPath[str]) -> shapes.Lobby:
    """The lobby, for anyone who has its code."""
    _, opened = await caller_and_lobby(request, code)
    return views.lobby(opened)


@post("/{code:str}/join", status_code=200)
async def join(request: HttpRequest, code: FromPath[str]) -> shapes.Lobby:
    """Join an open lobby, or return to one's own."""
    user, opened = await caller_and_lobby(request, code)
    await opened.execute(lambda draft: seating.join(draft, user.id, user.name or ""))
    return views.lobby(opened)


@post("/{code:str}/leave", status_code=200, media_type=MediaType.TEXT)
async def leave(request: HttpRequest, code: FromPath[str]) -> None:
    """Leave an open lobby; the last to leave deletes it. Leaving a closed one changes nothing."""
    user, opened = await caller_and_lobby(request, code)
    await opened.execute(lambda draft: leaving.leave(draft, user.id))


@post("/{code:str}/ready", status_code=200, media_type=MediaType.TEXT)
async def set_ready(
    request: HttpRequest, code: FromPath[str], ready: FromQuery[str] = "true"
) -> None:
    """Say whether the caller is ready: `true` or `false`."""
    user, opened = await caller_and_lobby(request, code)

    def command(draft: Draft) -> None:
        seat = seating.require_seat(draft.room, user.id)
        if ready not in ("true", "false"):
            raise Refusal("bad-request", field="ready")
        seating.SetReady(ready == "true").run(draft, seat)

    await opened.execute(command)


@post(["/lobbies/{code:str}/start", "/games/start/{code:str}"], status_code=200, security=BEARER)
async def start(request: HttpRequest, code: FromPath[str]) -> shapes.Game:
    """Deal the roles. For the host, once at least four members are all ready."""
    user, opened = await caller_and_lobby(request, code)
    await opened.execute(lambda draft: matches.start(draft, draft.room.seat_of(user.id)))
    return views.game(opened)


@get("/{code:str}/chat")
async def lobby_chat(
    request: HttpRequest, code: FromPath[str], since: FromQuery[str] = "0"
) -> list[shapes.ChatMessage]:
    """The lobby's chat, after a message id or a time in epoch milliseconds."""
    user, opened = await caller_and_lobby(request, code)
    seating.require_seat(opened.room, user.id)
    return messages.readable(opened, {SEATED}, since)


@post("/{code:str}/chat", status_code=204, operation_class=documents_body(shapes.LobbyLine))
async def say_in_lobby(request: HttpRequest, code: FromPath[str]) -> None:
    """Write to the lobby's chat."""
    user, opened = await caller_and_lobby(request, code)
    data = await request.body()

    def command(draft: Draft) -> None:
        seat = seating.require_seat(draft.room, user.id)
        chat.say(draft, seat, SEATED, parse(data, shapes.LobbyLine).content)

    await opened.execute(command)


def _new_code() -> str:
    return "".join(secrets.choice(string.ascii_uppercase + string.digits) for _ in range(6))


router = Router(
    "/lobbies",
    route_handlers=[create_lobby, lobby_state, join, leave, set_ready, lobby_chat, say_in_lobby],
    security=BEARER,
    tags=["Lobbies"],
)
