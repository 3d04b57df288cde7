"""Two lines of the season that are one person."""

from parlour.games.interface import Refusal, SeatId
from parlour.rooms import matches, scorekeeping
from parlour.rooms.core.commands import BetweenGames
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Room, Seat
from parlour.rooms.season import season_on
from parlour.rooms.seats import leaving, seating


class MergeSeats(BetweenGames):
    """Make two lines of the season one, under the name of `into`, on the phone that is here."""

    seat: SeatId
    into: SeatId

    def use(self, draft: Draft, host: Seat) -> None:
        room = draft.room
        spare, kept = (seating.require_person(room, each) for each in (self.seat, self.into))
        if spare is kept:
            raise Refusal("no-such-seat")
        if spare.is_removed or kept.is_removed:
            raise Refusal("kept-out", name=(spare if spare.is_removed else kept).name)
        matches.put_match_away(draft)
        scorekeeping.count_shared_games_once(draft, spare, kept)
        if _presence(room, spare) > _presence(room, kept):
            _take_over(draft, spare, kept)
        add_scores(draft, spare, kept)
        room.maker = kept.id if room.maker == spare.id else room.maker
        spare.user = None
        if not spare.left:
            leaving.vacate(draft, spare)
        room.former_seats = [seat for seat in room.former_seats if seat is not spare]


def add_scores(draft: Draft, spare: Seat, kept: Seat) -> None:
    season = season_on(draft.context.shelf)
    season.merge(spare.id, into=kept.id)
    season.put_on(draft.context.shelf)
    kept.wins, kept.games = kept.wins + spare.wins, kept.games + spare.games
    kept.earlier_games += spare.earlier_games
    spare.wins = spare.games = spare.earlier_games = 0
    draft.pass_past_games(spare.id, kept.id, kept.user)


def _presence(room: Room, seat: Seat) -> tuple[int, ...]:
    """Of two seats, the greater one's phone and place are those that the person uses now."""
    is_here = seat.id == room.host, bool(seat.sockets), seat.is_held, not seat.left
    return *is_here, bool(seat.user), seat.id


def _take_over(draft: Draft, spare: Seat, kept: Seat) -> None:
    room = draft.room
    kept.user, kept.browser = spare.user or kept.user, spare.browser or kept.browser
    if spare.left:
        return
    place = room.seats.index(spare)
    room.former_seats = [seat for seat in room.former_seats if seat is not kept]
    room.seats[place] = kept
    room.seats = [seat for at, seat in enumerate(room.seats) if seat is not kept or at == place]
    kept.left, kept.departure = False, "left"
    kept.is_without_phone = kept.user is not None and not spare.has_phone
    kept.sockets, kept.away_since = spare.sockets, spare.away_since
    kept.recent_commands, spare.left = spare.recent_commands, True
    room.links = [link for link in room.links if link.seat not in (spare.id, kept.id)]
    if room.host == spare.id:
        seating.make_host(draft, kept)
