"""The rooms that the caller belongs to, and the season of each."""

from typing import cast

from litestar import delete, get
from litestar.params import FromPath
from msgspec import Raw

from parlour.api.live.access import PAGE_POLICY, Most, Skip, caller, caller_and_room
from parlour.api.rest import BEARER, HttpRequest, services_of
from parlour.games.interface import Millis, Refusal, SeatId
from parlour.games.memo import Memo
from parlour.games.structs import Message
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.core.room import Room
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.season import Evening, Heading, Score, Sums, Total

_SEASON = Memo[Raw]()


class MyRoom(Message):
    code: str
    name: str
    game: str
    host: str | None
    seen_at: Millis
    """When the caller last played in it, or else joined it."""


class SeasonLine(Message):
    seat: SeatId
    name: str
    points: int
    wins: int
    games: int
    tallies: dict[Heading, Score]


class SeasonScores(Message):
    lines: list[SeasonLine]
    """Best first."""
    evenings: list[Evening]
    """Oldest first."""


class SeasonView(SeasonScores):
    earlier: list[SeasonScores]
    """The seasons before this one, oldest first."""


class SeasonGame(Message):
    match: int
    game: str
    started_at: Millis
    winners: list[str]
    is_called_off: bool
    is_struck: bool


@get("/my-rooms", security=BEARER)
async def listing(request: HttpRequest, skip: Skip = 0, most: Most = 50) -> list[MyRoom]:
    """The rooms made on the page in which the caller has a seat, or has left one. Latest first."""
    user, history = await caller(request), services_of(request).history
    found = await history.rooms(user.id, PAGE_POLICY.origin, skip, most)
    clock = services_of(request).rooms.environment.clock
    rooms = ((decode(room, Room), clock.date_of(seen_at)) for seen_at, room in found)
    return [_my_room(room, seen_at) for room, seen_at in rooms if user.id in room.users()]


@delete("/my-rooms/{code:str}", status_code=200, security=BEARER)
async def hide(request: HttpRequest, code: FromPath[str]) -> dict[str, str]:
    """Take a room off the caller's list, until they play in it again."""
    user, opened = await caller_and_room(request, code)
    await services_of(request).history.hide_room(user.id, opened.id)
    return {}


@get("/rooms/{code:str}/season", security=BEARER)
async def season(request: HttpRequest, code: FromPath[str]) -> SeasonView:
    """For those who have a seat in the room, or have left one."""
    opened = await _callers_room(request, code)
    encoded = _SEASON.get(opened.cache, opened.revision, lambda: Raw(encode(_season_view(opened))))
    return cast(SeasonView, encoded)


@get("/rooms/{code:str}/season/games", security=BEARER)
async def season_games(
    request: HttpRequest, code: FromPath[str], skip: Skip = 0, most: Most = 50
) -> list[SeasonGame]:
    """The past games of this season, newest first."""
    opened, store = await _callers_room(request, code), services_of(request).rooms.environment.store
    numbers = range(opened.season.first_match, opened.room.matches_made + 1)
    found = await store.past_matches(opened.id, numbers, skip, most)
    return [_season_game(opened, decode(each.room, Room)) for each in found]


ROUTES = [listing, hide, season, season_games]


async def _callers_room(request: HttpRequest, code: str) -> OpenRoom:
    user, opened = await caller_and_room(request, code)
    if user.id not in opened.room.users():
        raise Refusal("not-seated")
    return opened


def _season_view(opened: OpenRoom) -> SeasonView:
    season = opened.season
    now = _scores(opened, season, season.totals(opened.room.every_seat()))
    earlier = [_scores(opened, ended, ended.totals) for ended in season.earlier]
    return SeasonView(now.lines, now.evenings, earlier)


def _scores(opened: OpenRoom, sums: Sums, totals: dict[SeatId, Total]) -> SeasonScores:
    lines = [
        SeasonLine(
            seat.id, seat.name, total.points, total.wins, total.games, sums.tallies.get(seat.id, {})
        )
        for seat in opened.room.every_seat()
        if seat.has_played and (total := totals.get(seat.id))
    ]
    lines.sort(key=lambda line: (-line.points, line.games))
    evenings = [
        Evening(opened.date_of(each.started_at), opened.date_of(each.ended_at), each.scores)
        for each in sums.evenings
        if each.scores
    ]
    return SeasonScores(lines, evenings)


def _season_game(opened: OpenRoom, then: Room) -> SeasonGame:
    match = then.match
    assert match
    return SeasonGame(
        match=match.number,
        game=then.game,
        started_at=opened.date_of(match.started_at),
        winners=[seat.name for seat in then.seats if seat.id in match.winners],
        is_called_off=not match.finishers,
        is_struck=match.number in opened.season.struck,
    )


def _my_room(room: Room, seen_at: int) -> MyRoom:
    host = room.member(room.host)
    return MyRoom(room.code, room.name, room.game, host.name if host else None, seen_at)
