"""The caller's library, and moving its items into a room and out of one."""

from functools import cache, partial
from typing import Annotated, Any

from litestar import Response, delete, get, patch, post
from litestar.params import FromPath, PathParameter, QueryParameter
from msgspec import Meta

from parlour.api.live.access import PAGE_POLICY, caller, host_and_room
from parlour.api.live.incoming import file_in
from parlour.api.new_rooms import require_a_place_to_host_from, require_the_password
from parlour.api.rate_limits import address_of
from parlour.api.rest import BEARER, HttpRequest, documents_body, services_of
from parlour.games.catalogue import all_games
from parlour.games.interface import Refusal
from parlour.games.structs import Message
from parlour.people.kinds import Kinds, Source
from parlour.people.library import MOST_BYTES, MOST_ITEMS
from parlour.people.library_files import read_file, write_file
from parlour.rooms.core.codec import decode, parse
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Room
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.seats import seating
from parlour.storage.users import User

MAX_FILE_BYTES = MOST_BYTES + 4 * 2**20
"""More than a full library, since a file may have been indented."""

ItemId = Annotated[int, PathParameter(ge=0, le=2**53)]
_ROOMS_LOOKED_AT = 50
_IN_ROOM = "/rooms/{code:str}/library"


class LibraryItem(Message):
    id: int
    kind: str
    name: str
    game: str | None
    """For a set-up."""
    entries: int | None
    """For a deck or a list: how many cards or names it has."""


class Library(Message):
    items: list[LibraryItem]
    bytes: int
    most_items: int
    most_bytes: int


class Imported(Message):
    added: int
    had_already: int


class NewName(Message):
    name: str


class Offered(Message):
    """Something in a room that its host can save."""

    kind: str
    name: str
    """Empty for the set-up and the list of players, which get a name when they are saved."""


class Saving(Message):
    offered: Offered
    name: str
    replaces: bool = False


class Using(Message):
    item: Annotated[int, Meta(ge=0, le=2**53)]


class LastSetupView(Message):
    game: str
    settings: Any


@get("/library", security=BEARER)
async def listing(request: HttpRequest) -> Library:
    return await _library(request, await caller(request))


@patch("/library/items/{item:int}", security=BEARER, operation_class=documents_body(NewName))
async def rename(request: HttpRequest, item: ItemId) -> Library:
    user, body = await caller(request), parse(await request.body(), NewName)
    await services_of(request).libraries.rename(user.id, item, body.name)
    return await _library(request, user)


@delete("/library/items/{item:int}", status_code=200, security=BEARER)
async def remove(request: HttpRequest, item: ItemId) -> Library:
    user = await caller(request)
    await services_of(request).libraries.delete(user.id, item)
    return await _library(request, user)


@get("/library/file", security=BEARER)
async def export(
    request: HttpRequest, item: Annotated[int | None, QueryParameter(ge=0, le=2**53)] = None
) -> Response[bytes]:
    """The whole library, or one item, as a file."""
    user, services = await caller(request), services_of(request)
    libraries = services.libraries
    size = sum(each.size for each in await libraries.labels(user.id) if item in (None, each.id))
    async with services.files.turn(address_of(request.scope), size):
        items = (
            await libraries.items(user.id)
            if item is None
            else [await libraries.item(user.id, item)]
        )
        return Response(write_file(items), media_type="application/json")


@post("/library/file", status_code=200, security=BEARER, request_max_body_size=MAX_FILE_BYTES)
async def import_file(request: HttpRequest) -> Imported:
    """Add every item of the file in the body, or none."""
    user, services = await caller(request), services_of(request)
    await _require_a_host(request, user)
    space = services.rooms.environment.space
    async with file_in(request, partial(read_file, _kinds_for_a_worker())) as items:
        new = await services.libraries.new_among(user.id, items)
        size = sum(len(item.contents) for item in new)
        size += sum(blob.size for blob in {blob for item in new for blob in item.blobs})
        await space.require_for_a_file(size)
        added = await services.libraries.add_all(user.id, new)
        space.budget.spend(size)
    return Imported(added, len(items) - added)


@get("/last-setups", security=BEARER)
async def last_setups(request: HttpRequest) -> list[LastSetupView]:
    """The settings that the caller last chose for each game, the latest first."""
    user, services = await caller(request), services_of(request)
    games = services.rooms.environment.games
    return [
        LastSetupView(setup.game, decode(setup.settings, games[setup.game].settings_type))
        for _, setup in await services.history.last_setups(user.id)
        if setup.game in games
    ]


@get(_IN_ROOM, security=BEARER)
async def offered(request: HttpRequest, code: FromPath[str]) -> list[Offered]:
    """What the host can save from this room."""
    _, opened = await host_and_room(request, code)
    source, kinds = _source(opened), services_of(request).libraries.kinds
    return [Offered(kind, name) for kind in kinds for name in kinds[kind].offered(source)]


@post(_IN_ROOM, status_code=200, security=BEARER, operation_class=documents_body(Saving))
async def save(request: HttpRequest, code: FromPath[str]) -> Library:
    """Save something from the room to its host's library."""
    body, libraries = parse(await request.body(), Saving), services_of(request).libraries
    user, opened = await host_and_room(request, code)
    source, kind = _source(opened), libraries.kinds.get(body.offered.kind)
    if kind is None or (contents := kind.offered(source).get(body.offered.name)) is None:
        raise Refusal("item-not-found")
    item = libraries.kinds.item(body.offered.kind, body.name, source.game.name, contents)
    space = services_of(request).rooms.environment.space
    await space.require_for_a_file(len(item.contents))
    await libraries.save(user.id, item, replaces=body.replaces)
    space.budget.spend(len(item.contents))
    return await _library(request, user)


@post(
    f"{_IN_ROOM}/use",
    status_code=200,
    security=BEARER,
    operation_class=documents_body(Using),
)
async def use(request: HttpRequest, code: FromPath[str]) -> dict[str, str]:
    """Bring an item of the host's library into the room."""
    user, opened = await host_and_room(request, code)
    libraries = services_of(request).libraries
    item = await libraries.item(user.id, parse(await request.body(), Using).item)
    command = libraries.kinds[item.kind].use(item)

    def as_host(draft: Draft) -> None:
        command(draft, seating.require_seat(draft.room, user.id))

    await opened.execute(as_host)
    return {}


ROUTES = [listing, rename, remove, export, import_file, last_setups, offered, save, use]


@cache
def _kinds_for_a_worker() -> Kinds:
    """Without the server's decks, which would be sent to the worker with each file."""
    return Kinds(all_games({}))


async def _require_a_host(request: HttpRequest, user: User) -> None:
    """Whoever hosts a room need not give the password again."""
    services = services_of(request)
    require_a_place_to_host_from(services, request.scope)
    if services.settings.hosting_password:
        for seen in await services.history.rooms(user.id, PAGE_POLICY.origin, 0, _ROOMS_LOOKED_AT):
            room = decode(seen.room, Room)
            if (seat := room.seat_of(user.id)) and seat.id == room.host:
                return
        await require_the_password(services, request.scope)


def _source(opened: OpenRoom) -> Source:
    """Not during a game: its host may be a player, and its settings a secret."""
    room, game = opened.room, opened.game
    if room.is_playing:
        raise Refusal("game-running")
    settings = decode(room.settings[room.game], game.settings_type)
    return Source(room, game, settings, opened.blobs)


async def _library(request: HttpRequest, user: User) -> Library:
    labels = await services_of(request).libraries.labels(user.id)
    items = [LibraryItem(e.id, e.kind, e.name, e.game, e.entries) for e in labels]
    return Library(items, sum(label.size for label in labels), MOST_ITEMS, MOST_BYTES)
