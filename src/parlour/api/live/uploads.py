"""Files that a host gives a room's game, such as decks. They are read off the event loop."""

import asyncio
from typing import Any

from litestar import delete, get, post
from litestar.params import FromPath, FromQuery

from parlour.api.live.access import host_and_room
from parlour.api.rest import BEARER, HttpRequest
from parlour.games.abilities import WithUploads
from parlour.games.interface import Refusal
from parlour.rooms.runtime.open_room import OpenRoom

MAX_UPLOAD_BYTES = (4096 + 64) * 1024
"""A little more than a game takes, so that the game can name its own limit."""

_PATH = "/rooms/{code:str}/uploads"


@post(_PATH, status_code=200, security=BEARER, request_max_body_size=MAX_UPLOAD_BYTES)
async def upload(
    request: HttpRequest,
    code: FromPath[str],
    name: FromQuery[str | None] = None,
    choices: FromQuery[str] = "{}",
    replaces: FromQuery[bool] = False,
) -> Any:
    """Read the body as a file for the room's game. With a name, keep it too.

    It takes the place of a different file of that name only with `replaces`.
    """
    opened, game = await _room_and_game(request, code)
    contents = await asyncio.to_thread(game.read_upload, await request.body(), choices)
    if name is not None:
        await opened.execute(
            lambda draft: game.keep_upload(name.strip(), contents, draft.context, replaces=replaces)
        )
    return contents


@get(_PATH, security=BEARER)
async def show(request: HttpRequest, code: FromPath[str], name: FromQuery[str]) -> Any:
    opened, game = await _room_and_game(request, code)
    return await asyncio.to_thread(game.show_upload, name, dict(opened.shelf))


@delete(_PATH, status_code=200, security=BEARER)
async def drop(request: HttpRequest, code: FromPath[str], name: FromQuery[str]) -> dict[str, str]:
    opened, game = await _room_and_game(request, code)
    await opened.execute(lambda draft: game.drop_upload(name, draft.context))
    return {}


ROUTES = [upload, show, drop]


async def _room_and_game(request: HttpRequest, code: str) -> tuple[OpenRoom, WithUploads]:
    _, opened = await host_and_room(request, code)
    if not isinstance(game := opened.game, WithUploads):
        raise Refusal("bad-request")
    return opened, game
