"""The public facts of a room."""

from typing import Any

from parlour.api.live.messages import RoomView, SeatRequestView, SeatView
from parlour.games.abilities import WithMaster, WithSecretSettings, abilities_of
from parlour.games.interface import AnyGame, Refusal, SeatId
from parlour.rooms.codec import decode, encode
from parlour.rooms.commands import matches
from parlour.rooms.commands.succession import replaceable_from
from parlour.rooms.room import Room, Seat
from parlour.rooms.runtime.open_room import OpenRoom


def encoded_room_view(opened: OpenRoom, seat: SeatId | None) -> bytes:
    """The same for everyone, except that only the host sees settings that are secret."""
    is_choosing = seat is not None and seat == opened.room.host and not opened.room.is_playing
    key = (RoomView, is_choosing)
    if key not in opened.version_cache:
        view = room_view(opened.room, opened.game, opened.state)
        if opened.room.is_playing:
            summary = opened.game.summary(opened.state)
            view.step, view.paused, view.timed = summary.step, summary.is_paused, summary.is_timed
        else:
            _add_next_game(view, opened, is_choosing)
        opened.version_cache[key] = encode(view)
    encoded: bytes = opened.version_cache[key]
    return encoded


def room_view(room: Room, game: AnyGame, state: Any) -> RoomView:
    settings = decode(room.settings[room.game], game.settings_type)
    return RoomView(
        code=room.code,
        origin=room.policy.origin,
        needs_ready=room.policy.needs_ready,
        single_game=room.policy.single_game,
        host=room.host,
        host_replaceable_from=replaceable_from(room),
        locked=room.is_locked,
        seats=list(map(_seat_view, room.seats)),
        seat_requests=[SeatRequestView(r.seat, r.tag) for r in room.seat_requests],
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
        abilities=abilities_of(game),
        master=game.master(state) if room.match and isinstance(game, WithMaster) else None,
    )


def _seat_view(seat: Seat) -> SeatView:
    return SeatView(
        id=seat.id,
        name=seat.name,
        has_phone=seat.user is not None,
        is_bot=seat.is_bot,
        online=bool(seat.sockets),
        ready=seat.ready,
        left=seat.left,
        wins=seat.wins,
        games=seat.games,
        backs=seat.backs,
    )


def _add_next_game(view: RoomView, opened: OpenRoom, is_choosing: bool) -> None:
    draft = opened.draft()
    if is_choosing:
        view.settings = matches.chosen_settings(draft)
    view.preview = opened.game.preview(view.settings, opened.room.entrants(), draft.context)
    try:
        matches.check_start(draft, view.settings)
    except Refusal as refusal:
        view.obstacle = refusal.problem
