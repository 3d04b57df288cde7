"""The games that a guest has run."""

import re

from litestar import get
from litestar.params import FromPath

from parlour.api.live.messages import PastGame, PastPlayer
from parlour.api.live.room_view import room_view
from parlour.api.live.viewer import readable
from parlour.api.rest import BEARER, HttpRequest, credentials, services_of, spend_for_address
from parlour.games.interface import EVERYONE, Refusal
from parlour.rooms.codec import decode
from parlour.rooms.commands.leaving import runner_of
from parlour.rooms.room import Room
from parlour.rooms.runtime.environment import Environment
from parlour.storage.rooms import FinishedMatch
from parlour.storage.users import User

MOST_LISTED = 50


@get("/past-games", security=BEARER)
async def listing(request: HttpRequest) -> list[PastGame]:
    """The caller's latest games, newest first, without their logs."""
    user, environment = await _caller(request), services_of(request).rooms.environment
    hosted = await environment.store.matches_hosted_by(user.id, MOST_LISTED)
    return [_past_game(environment, room_id, match) for room_id, match in hosted]


@get("/past-games/{game_id:str}", security=BEARER)
async def one(request: HttpRequest, game_id: FromPath[str]) -> PastGame:
    """One of the caller's games, with its log."""
    user, environment = await _caller(request), services_of(request).rooms.environment
    key = re.fullmatch(r"([0-9]{1,15})-([0-9]{1,9})", game_id)
    match = await environment.store.match(int(key[1]), int(key[2])) if key else None
    if not key or match is None or match.host_user != user.id:
        raise Refusal("game-not-found")
    past, room = _past_game(environment, int(key[1]), match), decode(match.room, Room)
    game = environment.games[room.game]
    audiences = game.audiences(decode(match.state, game.state_type), past.you) | {EVERYONE}
    log = await environment.store.events(int(key[1]), match.number, room.events_made)
    past.log = readable(log, audiences)
    return past


async def _caller(request: HttpRequest) -> User:
    user = await services_of(request).accounts.authenticate(credentials(request))
    await spend_for_address(request, "heavy-requests")
    return user


def _past_game(environment: Environment, room_id: int, match: FinishedMatch) -> PastGame:
    room = decode(match.room, Room)
    game = environment.games[room.game]
    state = decode(match.state, game.state_type)
    runner, summary = runner_of(room, game, state), game.summary(state)
    parts = game.parts(state)
    names = {seat.id: seat.name for seat in room.seats}
    return PastGame(
        id=f"{room_id}-{match.number}",
        started_at=match.started_at,
        you=runner,
        room=room_view(room, game, state),
        view=game.view(state, runner),
        log=[],
        players=[
            PastPlayer(seat, names[seat], part, seat in summary.winners)
            for seat, part in parts.items()
        ],
        is_called_off=not summary.over or bool(parts and not summary.finishers),
    )
