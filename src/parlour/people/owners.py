"""What becomes of a user's seat when they sign in to an account, or delete one."""

from parlour.rooms import matches, merging
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Room, Seat
from parlour.rooms.seats import leaving, seating


def pass_to_account(draft: Draft, guest: int, account: int) -> None:
    """A person has one seat. Of two, the one in use stays, and gets the other's scores."""
    room = draft.room
    if (guests := _seat_of(room, guest)) is None:
        return
    room.is_kept = True
    if (accounts := _seat_of(room, account)) is None:
        guests.user = account
        return
    kept, spare = sorted([guests, accounts], key=lambda seat: _use(draft, seat), reverse=True)
    is_kept_out = (guests.is_removed or accounts.is_removed) and room.maker not in (
        kept.id,
        spare.id,
    )
    if room.host == spare.id and kept.is_held:
        seating.make_host(draft, kept)
    room.maker = kept.id if room.maker == spare.id else room.maker
    kept.user = account
    if not draft.has_part(spare):
        merging.add_scores(draft, spare, kept)
    spare.user, spare.departure = guest, "left"
    _disown(draft, spare)
    if is_kept_out and not kept.left:
        leaving.vacate(draft, kept, "removed")
    elif is_kept_out:
        kept.departure, kept.browser = "removed", guests.browser


def forget(draft: Draft, user: int, *, is_still_kept: bool) -> None:
    """Their seat goes, and with it their line in the season."""
    room = draft.room
    if (seat := _seat_of(room, user)) is None:
        return
    if room.is_playing and seat.id == draft.master:
        matches.put_match_away(draft)
    seat.wins = seat.games = seat.earlier_games = 0
    _disown(draft, seat)
    room.is_kept = is_still_kept
    is_nobodys = not any(other.user for other in room.every_seat())
    draft.closes_room |= is_nobodys and not room.matches_made


def _seat_of(room: Room, user: int) -> Seat | None:
    return room.seat_of(user) or room.seat_kept_for(user)


def _use(draft: Draft, seat: Seat) -> tuple[bool, ...]:
    return seat.id == draft.master, seat.is_held, draft.has_part(seat)


def _disown(draft: Draft, seat: Seat) -> None:
    room = draft.room
    if seat.user and not room.has_closed:
        leaving.leave(draft, seat.user)
    seat.user, seat.is_orphaned, seat.is_without_phone = None, seat.has_stand_in, False
    if seat in room.former_seats and not (seat.has_played or seat.is_removed):
        room.former_seats.remove(seat)
