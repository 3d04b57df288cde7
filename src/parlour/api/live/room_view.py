"""The public facts of a room, which every viewer gets alike."""

from parlour.api.live.messages import Problem, RoomView, SeatView
from parlour.games.interface import Refusal
from parlour.rooms import matches
from parlour.rooms.codec import encode
from parlour.rooms.open_room import OpenRoom


def encoded_room_view(opened: OpenRoom) -> bytes:
    if RoomView not in opened.derived:
        opened.derived[RoomView] = encode(_room_view(opened))
    encoded: bytes = opened.derived[RoomView]
    return encoded


def _room_view(opened: OpenRoom) -> RoomView:
    room = opened.room
    view = RoomView(
        code=room.code,
        origin=room.policy.origin,
        needs_ready=room.policy.needs_ready,
        single_game=room.policy.single_game,
        host=room.host,
        seats=[
            SeatView(s.id, s.name, bool(s.sockets), s.ready, s.left, s.wins) for s in room.seats
        ],
        game=room.game,
        settings=room.settings[room.game],
        match=room.match.number if room.match else None,
        over=room.match is not None and not room.is_playing,
        preview=None,
        obstacle=None,
    )
    if not room.is_playing:
        draft = opened.draft()
        view.preview = opened.game.preview(
            matches.chosen_settings(draft), room.entrants(), draft.context
        )
        try:
            matches.check_start(draft)
        except Refusal as refusal:
            view.obstacle = Problem(refusal.code, refusal.details)
    return view
