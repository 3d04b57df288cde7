"""What a viewer is told of the room itself."""

from typing import Any

from parlour.api.live.commands import tools_of
from parlour.api.live.room_shapes import (
    Election,
    Reason,
    RoomView,
    SeatRequestView,
    SeatView,
    Standing,
    TellingView,
)
from parlour.games.abilities import WithMaster, WithSecretSettings, abilities_of
from parlour.games.interface import AnyGame, Refusal, SeatId
from parlour.games.memo import Memo
from parlour.rooms import matches, succession
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.core.room import FIGURES, Room, Seat, SeatRequest
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.season import Total
from parlour.rooms.seats import moving

_READY = Memo[dict[tuple[bool, int | None], bytes]]()
_DURING_A_GAME = Memo[bytes]()


def encoded_room_view(opened: OpenRoom, seat: SeatId | None, user: int | None) -> bytes:
    """The same for everyone, but for seat requests and the host's sight of secret settings."""
    room = opened.room
    is_host = seat is not None and seat == room.host
    requests = room.seat_requests and [
        r for r in room.seat_requests if not r.is_closed and (is_host or r.user == user)
    ]
    ready = _READY.get(opened.cache, opened.revision, dict)
    if (key := (is_host, user if requests else None)) not in ready:
        ready[key] = _recall_or_encode(opened, is_host, requests)
    return ready[key]


def _recall_or_encode(opened: OpenRoom, is_host: bool, requests: list[SeatRequest]) -> bytes:
    """Most moves change nothing in it."""
    room, game = opened.room, opened.game
    if not room.is_playing or requests or isinstance(game, WithMaster):
        return _encode(opened, is_host, requests)
    inputs = opened.room_revision, game.summary(opened.state)
    return _DURING_A_GAME.get(opened.cache, inputs, lambda: _encode(opened, is_host, requests))


def _encode(opened: OpenRoom, is_host: bool, requests: list[SeatRequest]) -> bytes:
    view = room_view(opened.room, opened.game, opened.state)
    view.seat_requests = [
        SeatRequestView(
            r.seat,
            r.tag,
            r.lapses_at,
            moving.must_wait_for_the_end(opened.room, opened.game, opened.state, r.seat),
        )
        for r in requests
    ]
    view.tonight, view.points = _tonight(opened), opened.season.points
    view.points_for_a_win = {name: game.points_for_a_win for name, game in opened.games.items()}
    if opened.room.is_playing:
        summary = opened.game.summary(opened.state)
        view.step, view.paused, view.timed = summary.step, summary.is_paused, summary.is_timed
    else:
        _add_next_game(view, opened, is_host)
    return encode(view)


def room_view(room: Room, game: AnyGame, state: Any) -> RoomView:
    settings = decode(room.settings[room.game], game.settings_type)
    abilities = abilities_of(game)
    abilities.bots &= room.policy.has_tools
    return RoomView(
        code=room.code,
        origin=room.policy.origin,
        needs_ready=room.policy.needs_ready,
        tools=tools_of(room, game),
        has_season=room.policy.has_season,
        keeps_seats=room.policy.keeps_seats,
        has_closed=room.has_closed,
        host=room.host,
        maker=room.maker,
        locked=room.is_locked,
        seats=_seats_at_the_table(room),
        seat_requests=[],
        game=room.game,
        settings=game.public_settings(settings)
        if isinstance(game, WithSecretSettings)
        else settings,
        match=room.match.number if room.match else None,
        over=room.match is not None and not room.is_playing,
        step=None,
        paused=False,
        timed=False,
        preview=None,
        obstacle=None,
        abilities=abilities,
        master=game.master(state) if room.match and isinstance(game, WithMaster) else None,
        former_seats=[_seat_view(s) for s in room.former_seats if s.has_played or s.is_removed],
        host_election=_host_election(room),
        master_election=_master_election(room, game, state),
        console_heirs=_console_heirs(room, game, state),
        chat_off=room.is_chat_off,
        started_at=room.match.started_at if room.match else None,
        called_off_by=room.called_off_by,
        has_stage=bool(room.stages),
        has_narrator=bool(room.narrators),
        tellings=[
            TellingView(each.news_at, each.starts_at, each.ends_at, each.is_ending)
            for each in (room.match.tellings if room.match else ())
        ],
        shows_podium=room.shows_podium,
        name=room.name,
        tonight={},
        points={},
        points_for_a_win={},
        has_had_games=room.matches_made > 0,
        is_solo=room.is_solo,
        on_a_call=room.is_on_a_call,
        hands=room.hands,
    )


def standing_of(room: Room, user: int) -> Standing | None:
    kept = room.seat_kept_for(user)
    is_declined = any(r.user == user and r.is_declined for r in room.seat_requests)
    is_approved = any(r.user == user and r.approved_by for r in room.seat_requests)
    if kept is None:
        return (
            Standing(None, None, is_declined, is_approved) if is_declined or is_approved else None
        )
    why: Reason = kept.departure if kept.left else "bot" if kept.is_bot else "no-phone"
    return Standing(_seat_view(kept), why, is_declined, is_approved)


def _tonight(opened: OpenRoom) -> dict[SeatId, Total]:
    """It must not change by itself during a game, where any change could betray a secret move."""
    room = opened.room
    if not room.policy.has_season:
        worth = opened.game.points_for_a_win
        return {s.id: Total(s.wins, s.games, s.wins * worth) for s in room.seats if s.games}
    now = room.match.started_at if room.match and room.is_playing else opened.snapshot.updated_at
    evening = opened.season.evening_at(now)
    return evening.scores if evening else {}


def _seats_at_the_table(room: Room) -> list[SeatView]:
    views = list(map(_seat_view, room.seats))
    for view in views:
        if view.left and room.match and view.id in room.match.finished_by_bots:
            view.is_bot = True
    return views


def _seat_view(seat: Seat) -> SeatView:
    return SeatView(
        id=seat.id,
        name=seat.name,
        has_phone=seat.has_phone,
        is_bot=seat.is_bot,
        online=bool(seat.sockets),
        ready=seat.ready,
        left=seat.left,
        wins=seat.wins,
        games=seat.games,
        backs=seat.backs,
        backs_master=seat.backs_master,
        has_stand_in=seat.has_stand_in,
        is_removed=seat.is_removed,
        has_played=seat.has_played,
        figure=seat.id % FIGURES if seat.figure is None else seat.figure,
    )


def _host_election(room: Room) -> Election | None:
    if (opens_at := succession.replaceable_from(room, room.host)) is None:
        return None
    voters = [seat.id for seat in succession.host_electors(room)]
    return Election(
        opens_at,
        voters,
        _online(room),
        succession.votes_for_a_host(room),
        succession.one_vote_from(room),
    )


def _master_election(room: Room, game: AnyGame, state: Any) -> Election | None:
    if not (room.is_playing and isinstance(game, WithMaster)):
        return None
    if (opens_at := succession.replaceable_from(room, game.master(state))) is None:
        return None
    players = list(game.parts(state))
    candidates = [seat for seat in _console_heirs(room, game, state) if seat in _online(room)]
    return Election(opens_at, players, candidates, succession.votes_for_a_master(players))


def _console_heirs(room: Room, game: AnyGame, state: Any) -> list[SeatId]:
    if not (room.is_playing and isinstance(game, WithMaster)):
        return []
    busy = {game.master(state), *game.parts(state)}
    return [seat.id for seat in room.seats if seat.is_held and seat.id not in busy]


def _online(room: Room) -> list[SeatId]:
    return [seat.id for seat in room.seats if seat.is_held and seat.sockets]


def _add_next_game(view: RoomView, opened: OpenRoom, is_choosing: bool) -> None:
    draft = opened.draft()
    if is_choosing:
        view.settings = matches.chosen_settings(draft)
    view.preview = opened.game.preview(
        view.settings, opened.room.entrants(opened.game), draft.context
    )
    try:
        matches.check_start(draft, view.settings)
    except Refusal as refusal:
        view.obstacle = refusal.problem
