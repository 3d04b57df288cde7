"""Putting the season right: striking a game, counting a shared one once, and starting anew."""

from parlour.games.interface import Refusal, SeatId
from parlour.rooms import endings, matches
from parlour.rooms.core.codec import decode
from parlour.rooms.core.commands import BetweenGames
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Room, Seat
from parlour.rooms.season import Season, SeatResult, season_on
from parlour.storage.history import FinishedMatch
from parlour.storage.rooms import RoomStore


class StrikeGame(BetweenGames):
    """Take a finished game of this season out of the scores, or count it again."""

    match: int
    is_struck: bool

    def use(self, draft: Draft, host: Seat) -> None:
        season = season_on(draft.context.shelf)
        if not season.first_match <= self.match <= draft.room.matches_made:
            raise Refusal("game-not-found")
        past = draft.read(RoomStore.past_match, self.match)
        if not (past and (results := _results(draft, season, past))):
            raise Refusal("game-not-found")
        if self.is_struck == (self.match in season.struck):
            return
        seats, times = {s.id: s for s in draft.room.every_seat()}, -1 if self.is_struck else 1
        counted = []
        for line, result in results.items():
            # A bot that has gone has no line any more, nor has a deleted account.
            seat = seats.get(line)
            if seat and (seat.games if self.is_struck else seat.has_played):
                seat.wins += result.has_won * times
                seat.games += times
                seat.earlier_games = max(0, seat.earlier_games - times)
                counted.append(result)
        (season.strike if self.is_struck else season.count_again)(
            self.match, past.started_at, counted
        )
        season.put_on(draft.context.shelf)


class NewSeason(BetweenGames):
    """Everybody starts from nothing. The season so far stays readable."""

    def use(self, draft: Draft, host: Seat) -> None:
        room, season = draft.room, season_on(draft.context.shelf)
        if season.first_match > room.matches_made:
            return
        # Or its ending could be undone, in a season that is over.
        matches.put_match_away(draft)
        following = season.followed(room.matches_made + 1, room.every_seat())
        following.put_on(draft.context.shelf)
        room.shows_podium = False
        for seat in room.every_seat():
            seat.earlier_games += seat.games
            seat.wins = seat.games = 0


def count_shared_games_once(draft: Draft, one: Seat, other: Seat) -> None:
    """Before two lines are merged. Somebody may have joined a running game again, as a newcomer."""
    if not (one.games and other.games):
        return
    season, seats = season_on(draft.context.shelf), {one.id: one, other.id: other}
    for past in draft.read(RoomStore.shared_matches, one.id, other.id):
        if past.number < season.first_match or past.number in season.struck:
            continue
        results = _results(draft, season, past)
        if seats.keys() <= results.keys():
            line = min(seats, key=lambda line: results[line].seat)
            seats[line].wins -= results[line].has_won
            seats[line].games -= 1
            season.take_back(past.number, past.started_at, results[line])
    season.put_on(draft.context.shelf)


def _results(draft: Draft, season: Season, past: FinishedMatch) -> dict[SeatId, SeatResult]:
    """By line. Of two seats that are one line, the newer counts."""
    room = decode(past.room, Room)
    if not (room.match and room.match.finishers):
        return {}
    game = draft.games[room.game]
    results = endings.results_of(game, decode(past.state, game.state_type), room.match)
    return {season.line_of(each.seat): each for each in sorted(results, key=lambda r: r.seat)}
