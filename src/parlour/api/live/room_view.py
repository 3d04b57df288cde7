"""The public facts of a room."""

from parlour.api.live.messages import RoomView, SeatView
from parlour.games.interface import AnyGame, Refusal, SeatId
from parlour.rooms import matches
from parlour.rooms.codec import decode, encode
from parlour.rooms.open_room import OpenRoom
from parlour.rooms.room import Room


def encoded_room_view(opened: OpenRoom, seat: SeatId | None) -> bytes:
    """Everyone gets the same, but for a host who is choosing settings that others may not see."""
    is_choosing = seat is not None and seat == opened.room.host and not opened.room.is_playing
    key = (RoomView, is_choosing)
    if key not in opened.derived:
        view = room_view(opened.room, opened.game)
        if not opened.room.is_playing:
            _add_next_game(view, opened, is_choosing)
        opened.derived[key] = encode(view)
    encoded: bytes = opened.derived[key]
    return encoded


def room_view(room: Room, game: AnyGame) -> RoomView:
    return RoomView(
        code=room.code,
        origin=room.policy.origin,
        needs_ready=room.policy.needs_ready,
        single_game=room.policy.single_game,
        host=room.host,
        seats=[
            SeatView(
                s.id, s.name, s.user is not None, s.is_bot, bool(s.sockets), s.ready, s.left, s.wins
            )
            for s in room.seats
        ],
        game=room.game,
        settings=game.public_settings(decode(room.settings[room.game], game.settings_type)),
        match=room.match.number if room.match else None,
        over=room.match is not None and not room.is_playing,
        preview=None,
        obstacle=None,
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
