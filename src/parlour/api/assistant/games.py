"""/games"""

import re
from collections.abc import AsyncIterator
from typing import Annotated, get_args

from litestar import MediaType, Router, get, patch, post
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, FromQuery, QueryParameter
from litestar.response import Stream

from parlour.api.assistant import access, changes, requests, shapes, views
from parlour.api.assistant.creation import create_game
from parlour.api.assistant.repartition import repartition
from parlour.api.assistant.vocabulary import ACTION_NAMES, SOURCE_NAMES
from parlour.api.new_rooms import allow_a_room
from parlour.api.rest import BEARER, HttpRequest, documents_body, services_of
from parlour.games.interface import Refusal
from parlour.rooms.core.codec import encode

HistoryLimit = Annotated[str, QueryParameter(name="history-limit", description="0 means all.")]
_LIST_OF_GAMES = ResponseSpec(list[shapes.Game], generate_examples=False, description="The games")


@get("/", security=access.EITHER, responses={200: _LIST_OF_GAMES})
async def all_games(
    request: HttpRequest,
    status: FromQuery[str | None] = None,
    fields: FromQuery[str | None] = None,
    history_limit: HistoryLimit = str(views.USUAL_HISTORY),
) -> Stream:
    """The caller's games, oldest first. The operator gets everybody's."""
    user, rooms = await access.reader(request), services_of(request).rooms
    if status not in (None, *get_args(shapes.Status)):
        raise Refusal("bad-request", field="status")
    limit, owner = _limit(history_limit), user.id if user else None
    room_ids = await rooms.environment.store.ids_owned_by(owner, running=status == "playing")
    wanted = access.wanted_fields(fields)
    steps = limit if wanted is None or "history" in wanted else 0

    async def one_at_a_time() -> AsyncIterator[bytes]:
        separator = b""
        yield b"["
        for room_id in room_ids:
            room = await rooms.glance_at(room_id, steps)
            if room and status in (None, (game := views.game(room, limit)).status):
                yield separator + encode(access.only(wanted, game))
                separator = b","
        yield b"]"

    return Stream(one_at_a_time(), media_type=MediaType.JSON)


@post("/", status_code=200, security=BEARER, operation_class=documents_body(requests.NewGame))
async def new_game(request: HttpRequest) -> shapes.Game:
    """Start a game. A user runs one at a time."""
    user = await access.game_master(request)
    await allow_a_room(services_of(request), request.scope)
    wanted = await access.body(request, requests.NewGame)
    return views.game(await create_game(services_of(request).rooms, user, wanted))


@get("/{game_id:str}", security=access.EITHER)
async def one_game(
    request: HttpRequest,
    game_id: FromPath[str],
    history_limit: HistoryLimit = str(views.USUAL_HISTORY),
) -> shapes.Game:
    """A game, with its latest history newest first."""
    user, limit = await access.reader(request), _limit(history_limit)
    return views.game(await access.game_of(request, user, game_id), limit)


@patch("/{game_id:str}", security=BEARER, operation_class=documents_body(requests.GameChange))
async def update_game(request: HttpRequest, game_id: FromPath[str]) -> shapes.Game:
    """Cancel a running game, or review one that is over."""
    user = await access.game_master(request)
    change = await access.body(request, requests.GameChange)
    changes.check_comment(change)
    opened = await access.game_of(request, user, game_id)
    await opened.execute(lambda draft: changes.update(draft, change))
    return views.game(opened)


@patch("/{game_id:str}/reset", security=BEARER)
async def reset_game(request: HttpRequest, game_id: FromPath[str]) -> shapes.Game:
    """Take back every play of a running game."""
    opened = await access.game_of(request, await access.game_master(request), game_id)
    await opened.execute(changes.reset)
    return views.game(opened)


@post(
    "/{game_id:str}/play",
    status_code=200,
    security=BEARER,
    operation_class=documents_body(requests.NewPlay),
)
async def play(request: HttpRequest, game_id: FromPath[str]) -> shapes.Game:
    """Make the play that `waiting[0]` asks for."""
    user = await access.game_master(request)
    wanted = await access.body(request, requests.NewPlay)
    _require_known(wanted.source, wanted.action)
    opened = await access.game_of(request, user, game_id)
    await opened.execute(lambda draft: changes.play(draft, wanted))
    return views.game(opened)


@get("/{game_id:str}/history", security=access.EITHER)
async def history(
    request: HttpRequest,
    game_id: FromPath[str],
    source: Annotated[str | None, QueryParameter(name="play-source")] = None,
    action: Annotated[str | None, QueryParameter(name="play-action")] = None,
) -> list[shapes.HistoryEntry]:
    """Every play that matches, oldest first."""
    user = await access.reader(request)
    _require_known(source, action)
    return [
        entry
        for entry in reversed(views.history(await access.game_of(request, user, game_id)))
        if source in (None, entry.play.source.name) and action in (None, entry.play.action)
    ]


def _limit(text: str) -> int | None:
    if not re.fullmatch(r"\+?[0-9]{1,30}", text):
        raise Refusal("bad-request", field="history-limit")
    return int(text) or None


def _require_known(source: str | None, action: str | None) -> None:
    if source is not None and source not in SOURCE_NAMES:
        raise Refusal("bad-request", field="source")
    if action is not None and action not in ACTION_NAMES:
        raise Refusal("bad-request", field="action")


router = Router(
    "/games",
    route_handlers=[
        all_games,
        repartition,
        new_game,
        one_game,
        update_game,
        reset_game,
        play,
        history,
    ],
    tags=["Games"],
)
