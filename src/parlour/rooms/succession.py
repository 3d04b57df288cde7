"""Replacing a host or a game master who stays away."""

from collections import Counter
from collections.abc import Collection, Iterable

from parlour.clock import SECOND
from parlour.games.abilities import WithMaster
from parlour.games.interface import EVERYONE, Millis, Refusal, SeatId
from parlour.rooms.core.commands import SeatCommand, require_host
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.events import ConsoleMoved
from parlour.rooms.core.room import Room, Seat
from parlour.rooms.seats import seating

PATIENCE = 30 * SECOND
PATIENCE_BETWEEN_GAMES = 50 * SECOND
"""After this long, one vote makes a host, so that nobody who is online is stuck in a lobby."""


def replaceable_from(room: Room, seat_id: SeatId | None) -> Millis | None:
    """When this host or master may be replaced, if they stay away."""
    seat = room.member(seat_id)
    if seat is None or seat.sockets or not room.policy.has_tools:
        return None
    return seat.away_since + PATIENCE


def one_vote_from(room: Room) -> Millis | None:
    opens_at = None if room.is_playing else replaceable_from(room, room.host)
    return opens_at and opens_at - PATIENCE + PATIENCE_BETWEEN_GAMES


def host_electors(room: Room) -> list[Seat]:
    """Those who are online and were here when the host went away. New tabs do not count."""
    host = room.member(room.host)
    newest = (host and host.seats_before_absence) or room.seats_made
    return [seat for seat in room.seats if seat.is_held and seat.sockets and seat.id <= newest]


def votes_for_a_host(room: Room) -> int:
    return max(len(host_electors(room)) // 2 + 1, _fewest_votes(room))


def votes_for_a_master(players: Collection[SeatId]) -> int:
    """The console shows every secret, so even those who are offline or were removed count."""
    return len(players) // 2 + 1


class BackHost(SeatCommand):
    """Support a seat to replace a host who is away. Between games, the maker just takes over."""

    seat: SeatId

    def run(self, draft: Draft, sender: Seat) -> None:
        room = draft.room
        if sender.id == self.seat == room.maker and room.policy.has_tools and not room.is_playing:
            seating.make_host(draft, sender)
            return
        candidate = _candidate(draft, room.host, self.seat)
        if (enough_from := one_vote_from(room)) and draft.now >= enough_from:
            seating.make_host(draft, candidate)
            return
        if sender not in host_electors(room):
            raise Refusal("joined-too-late")
        sender.backs = candidate.id
        if room.host == _master(draft) and draft.has_part(sender) and not draft.has_part(candidate):
            sender.backs_master = candidate.id


class BackMaster(SeatCommand):
    """Support a seat that does not play to replace a game master who is away."""

    seat: SeatId

    def run(self, draft: Draft, sender: Seat) -> None:
        candidate = _candidate(draft, _master(draft), self.seat)
        if not draft.has_part(sender):
            raise Refusal("not-playing")
        _require_no_part(draft, candidate)
        sender.backs_master = candidate.id


class PassConsole(SeatCommand):
    """From the game master, to a seat that does not play."""

    seat: SeatId

    def run(self, draft: Draft, sender: Seat) -> None:
        if sender.id != _master(draft):
            raise Refusal("not-the-master")
        heir = _heir(draft.room, self.seat)
        _require_no_part(draft, heir)
        if heir is not sender:
            _move_console(draft, heir, by=sender.id)


class HandOver(SeatCommand):
    """A host who is the game master passes the console on too, if the heir does not play."""

    seat: SeatId

    def run(self, draft: Draft, sender: Seat) -> None:
        require_host(draft.room, sender)
        heir = _heir(draft.room, self.seat)
        if not heir.sockets and draft.room.policy.has_tools:
            raise Refusal("is-offline", name=heir.name)
        if sender.id == _master(draft) and not draft.has_part(heir):
            PassConsole(heir.id).run(draft, sender)
        seating.make_host(draft, heir)


def count_votes(draft: Draft) -> None:
    """Runs after every command, since somebody who goes offline can decide an election."""
    room = draft.room
    if room.host is None and room.policy.has_host and (heir := seating.next_host(room)):
        seating.make_host(draft, heir)
    if not any(seat.backs or seat.backs_master for seat in room.seats):
        return
    is_master_away = replaceable_from(room, _master(draft)) is not None
    is_host_away = replaceable_from(room, room.host) is not None
    for seat in room.seats:
        seat.backs = seat.backs if is_host_away else None
        seat.backs_master = seat.backs_master if is_master_away else None
    if is_master_away:
        needed = votes_for_a_master(draft.game.parts(draft.state))
        if heir := _elected(room, (seat.backs_master for seat in room.seats), needed):
            _move_console(draft, heir, by=None)
    if heir := _elected(room, (seat.backs for seat in host_electors(room)), votes_for_a_host(room)):
        seating.make_host(draft, heir)


def _heir(room: Room, seat_id: SeatId) -> Seat:
    if not (heir := seating.require_member(room, seat_id)).is_held:
        raise Refusal("needs-a-phone", name=heir.name)
    return heir


def _fewest_votes(room: Room) -> int:
    return 2 if sum(not seat.is_bot for seat in room.members()) > 2 else 1


def _candidate(draft: Draft, absent: SeatId | None, candidate_id: SeatId) -> Seat:
    if (opens_at := replaceable_from(draft.room, absent)) is None or draft.now < opens_at:
        raise Refusal("host-is-here")
    candidate = seating.require_member(draft.room, candidate_id)
    if not (candidate.is_held and candidate.sockets):
        raise Refusal("no-such-seat")
    return candidate


def _elected(room: Room, votes: Iterable[SeatId | None], needed: int) -> Seat | None:
    for seat_id, count in Counter(votes).items():
        if count >= needed and (seat := room.member(seat_id)) and seat.is_held and seat.sockets:
            return seat
    return None


def _master(draft: Draft) -> SeatId | None:
    """Once a game is over, its console and its review stay with whoever ran it."""
    return draft.master if draft.room.is_playing else None


def _require_no_part(draft: Draft, heir: Seat) -> None:
    if draft.has_part(heir):
        raise Refusal("is-playing", name=heir.name)


def _move_console(draft: Draft, heir: Seat, by: SeatId | None) -> None:
    assert isinstance(draft.game, WithMaster)
    draft.game.make_master(draft.state, heir.id)
    for seat in draft.room.seats:
        seat.backs_master = None
    draft.emit_room_wide(ConsoleMoved(heir.id, heir.name, by), EVERYONE)
