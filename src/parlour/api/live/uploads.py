"""Files that a host gives a room's game, such as decks."""

from litestar import MediaType, Response, delete, get, post
from litestar.params import FromPath, FromQuery

from parlour.api.live.access import host_and_room
from parlour.api.live.incoming import file_in
from parlour.api.rate_limits import address_of
from parlour.api.rest import BEARER, HttpRequest, services_of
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
) -> Response[bytes]:
    """Read the body as a file for the room's game. With a name, keep it too.

    It takes the place of a different file of that name only with `replaces`.
    """
    opened, game = await _room_and_game(request, code)
    rooms = services_of(request).rooms
    async with file_in(request, game.upload_reader(choices, keeps=name is not None)) as read:
        if (blob := read.blob) and name is not None:
            await rooms.environment.space.require_for_a_file(blob.size)
            # The room may have left memory while the file waited.
            await (await rooms.by_id(opened.id) or opened).execute(
                lambda draft: game.keep_upload(name.strip(), blob, draft.context, replaces=replaces)
            )
            rooms.environment.space.budget.spend(blob.size)
    return Response(read.reply, media_type=MediaType.JSON)


@get(_PATH, security=BEARER)
async def show(request: HttpRequest, code: FromPath[str], name: FromQuery[str]) -> Response[bytes]:
    opened, game = await _room_and_game(request, code)
    write, files = game.upload_writer(name, opened.blobs), services_of(request).files
    return Response(await files.work(address_of(request.scope), write), media_type=MediaType.JSON)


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
