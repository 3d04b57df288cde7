"""The host's tools."""

from parlour.games.abilities import WithBots
from parlour.games.interface import Notice, Refusal, SeatAdded, SeatId, TimeUp
from parlour.rooms import chat, stage
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.names import checked_title, name_key
from parlour.rooms.core.room import Seat
from parlour.rooms.seats import leaving, seating

LONGEST_ROOM_NAME = 40


def name_room(draft: Draft, host: Seat, typed_name: str) -> None:
    seating.require_hosts_tools(draft.room, host)
    draft.room.name = typed_name.strip() and checked_title(typed_name, LONGEST_ROOM_NAME)


def add_seat_without_phone(draft: Draft, host: Seat, typed_name: str) -> None:
    """Somebody of that name who has played here without a phone gets their scores back."""
    room = draft.room
    seating.require_hosts_tools(room, host)
    name = seating.free_name(room, typed_name)
    if seat := _regular_named(draft, name):
        seating.put_back(room, seat)
    else:
        seat = seating.add_seat(room, name)
    draft.notify(SeatAdded(seat.id, has_phone=False))


def _regular_named(draft: Draft, name: str) -> Seat | None:
    for seat in draft.room.every_seat():
        is_a_regular = seat.user is None and seat.games and not seat.is_bot
        is_free = not (draft.room.is_playing and draft.has_part(seat))
        if is_a_regular and is_free and name_key(seat.name) == name_key(name):
            return seat
    return None


def add_bot(draft: Draft, host: Seat, typed_name: str) -> None:
    _require_bots(draft, host)
    bot = seating.add_seat(draft.room, seating.free_name(draft.room, typed_name))
    bot.is_bot = bot.ready = True


def replace_with_bot(draft: Draft, host: Seat, seat_id: SeatId) -> None:
    _require_bots(draft, host)
    if not (seat := seating.require_member(draft.room, seat_id)).is_bot:
        leaving.hand_to_bot(draft, seat)


def rename(draft: Draft, host: Seat, seat_id: SeatId, typed_name: str) -> None:
    seating.require_hosts_tools(draft.room, host)
    seat = seating.require_member(draft.room, seat_id)
    seat.name = seating.free_name(draft.room, typed_name, seat)


def remove(draft: Draft, host: Seat, seat_id: SeatId) -> None:
    """Their browser is kept out until the host lets it back, and their chat lines go."""
    seating.require_hosts_tools(draft.room, host)
    if (seat := seating.require_member(draft.room, seat_id)) is host:
        leaving.vacate(draft, seat)
        return
    leaving.vacate(draft, seat, "left" if seat.user is None else "removed")
    chat.erase_lines_of(draft, seat)


def let_back(draft: Draft, host: Seat, seat_id: SeatId) -> None:
    seating.require_hosts_tools(draft.room, host)
    for seat in draft.room.every_seat():
        if seat.id == seat_id and seat.is_removed:
            seat.departure = "left"


def arrange(draft: Draft, host: Seat, order: list[SeatId]) -> None:
    """Seats that the order leaves out, such as those of people who have just joined, come last."""
    seating.require_hosts_tools(draft.room, host)
    places = {seat_id: place for place, seat_id in enumerate(order)}
    draft.room.seats.sort(key=lambda seat: places.get(seat.id, len(order)))


def lock(draft: Draft, host: Seat, locked: bool) -> None:
    seating.require_hosts_tools(draft.room, host)
    draft.room.is_locked = locked
    for request in draft.room.seat_requests:
        request.is_closed |= locked


def set_chat(draft: Draft, host: Seat, enabled: bool) -> None:
    seating.require_hosts_tools(draft.room, host)
    draft.room.is_chat_off = not enabled


def control_timer(draft: Draft, host: Seat, match: int, step: int, notice: Notice) -> None:
    """Pause, extend or skip a step. The host names it, so a late tap cannot hit the next step."""
    room = draft.room
    seating.require_hosts_tools(room, host)
    if not room.match or (room.match.number, draft.game.summary(draft.state).step) != (match, step):
        raise Refusal("stale-prompt")
    if isinstance(notice, TimeUp):
        stage.drop_all(draft)  # A host in a hurry must not leave the TV far behind.
    draft.notify(notice)


def show_podium(draft: Draft, host: Seat, is_shown: bool) -> None:
    seating.require_hosts_tools(draft.room, host)
    if draft.room.is_playing:
        raise Refusal("game-running")
    draft.room.shows_podium = is_shown


def _require_bots(draft: Draft, host: Seat) -> None:
    seating.require_hosts_tools(draft.room, host)
    if not isinstance(draft.game, WithBots):
        raise Refusal("no-bots-here")
