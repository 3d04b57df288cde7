"""The games that the caller has played or run."""

import re
from typing import Any

from litestar import get
from litestar.params import FromPath

from parlour.api.live.access import Most, Skip, caller
from parlour.api.live.frames import Logged
from parlour.api.live.room_shapes import RoomView
from parlour.api.live.room_view import room_view
from parlour.api.live.viewer import readable
from parlour.api.rest import BEARER, HttpRequest, services_of
from parlour.games.interface import EVERYONE, Millis, Refusal, SeatId
from parlour.games.structs import Message
from parlour.rooms.core.codec import decode
from parlour.rooms.core.room import Room
from parlour.rooms.runtime.environment import Environment
from parlour.storage.history import PlayedMatch


class PastPlayer(Message):
    seat: SeatId
    name: str
    part: str
    """A role or a team, in the game's own terms. Empty if none was dealt, or none was shown."""
    has_won: bool


class PastGame(Message):
    """A game that the caller played or ran, as they saw it when it ended or was put away."""

    id: str
    started_at: Millis
    you: SeatId | None
    room: RoomView
    view: Any
    log: list[Logged]
    """Empty in a list of games."""
    players: list[PastPlayer]
    is_called_off: bool


@get("/past-games", security=BEARER)
async def listing(request: HttpRequest, skip: Skip = 0, most: Most = 50) -> list[PastGame]:
    """The caller's latest games, newest first, without their logs."""
    user, services = await caller(request), services_of(request)
    played = await services.history.matches(user.id, skip, most)
    return [_past_game(services.rooms.environment, each, user.id) for each in played]


@get("/past-games/{game_id:str}", security=BEARER)
async def one(request: HttpRequest, game_id: FromPath[str]) -> PastGame:
    """One of the caller's games, with its log."""
    user, services = await caller(request), services_of(request)
    key = re.fullmatch(r"([0-9]{1,15})-([0-9]{1,9})", game_id)
    played = await services.history.match(user.id, int(key[1]), int(key[2])) if key else None
    if played is None:
        raise Refusal("game-not-found")
    environment, match = services.rooms.environment, played.match
    past, room = _past_game(environment, played, user.id), decode(match.room, Room)
    game = environment.games[room.game]
    audiences = game.audiences(decode(match.state, game.state_type), played.seat) | {EVERYONE}
    log = await environment.store.events(played.room_id, match.number, room.events_made)
    past.log = readable(log, audiences)
    return past


ROUTES = [listing, one]


def _past_game(environment: Environment, played: PlayedMatch, user: int) -> PastGame:
    room_id, you, match = played
    room = decode(match.room, Room)
    game = environment.games[room.game]
    state = decode(match.state, game.state_type)
    summary, parts = game.summary(state), game.parts(state)
    names = {seat.id: seat.name for seat in room.seats}
    # A game that was put away had no ending to show the parts. Only whoever ran it sees them.
    are_shown = summary.over or match.host_user == user
    return PastGame(
        id=f"{room_id}-{match.number}",
        started_at=environment.clock.date_of(match.started_at),
        you=you,
        room=room_view(room, game, state),
        view=game.view(state, you),
        log=[],
        players=[
            PastPlayer(seat, names[seat], part if are_shown else "", seat in summary.winners)
            for seat, part in parts.items()
        ],
        is_called_off=not summary.over or bool(parts and not summary.finishers),
    )
