"""The host's commands for the season: striking a game from it, and starting a new one."""

from parlour.games.interface import Refusal
from parlour.rooms import endings, matches
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.core.commands import BetweenGames
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Room, Seat
from parlour.rooms.season import SEASON, SeatResult, season_on


class StrikeGame(BetweenGames):
    """Take a finished game of this season out of the scores, or count it again."""

    match: int
    is_struck: bool

    def use(self, draft: Draft, host: Seat) -> None:
        season = season_on(draft.context.shelf)
        if not season.first_match <= self.match <= draft.room.matches_made:
            raise Refusal("game-not-found")
        began, results = _outcome(draft, self.match)
        if self.is_struck == (self.match in season.struck):
            return
        seats, times = {s.id: s for s in draft.room.every_seat()}, -1 if self.is_struck else 1
        counted = []
        for result in results:
            # A bot that has gone has no line any more, nor has a deleted account.
            seat = seats.get(season.line_of(result.seat))
            if seat and (seat.games if self.is_struck else seat.has_played):
                seat.wins += result.has_won * times
                seat.games += times
                seat.earlier_games = max(0, seat.earlier_games - times)
                counted.append(result)
        (season.strike if self.is_struck else season.count_again)(self.match, began, counted)
        draft.context.shelf[SEASON] = encode(season)


class NewSeason(BetweenGames):
    """Everybody starts from nothing. The season so far stays readable."""

    def use(self, draft: Draft, host: Seat) -> None:
        room, season = draft.room, season_on(draft.context.shelf)
        if season.first_match > room.matches_made:
            return
        # Or its ending could be undone, in a season that is over.
        matches.put_match_away(draft)
        following = season.followed(room.matches_made + 1, room.every_seat())
        draft.context.shelf[SEASON] = encode(following)
        room.shows_podium = False
        for seat in room.every_seat():
            seat.earlier_games += seat.games
            seat.wins = seat.games = 0


def _outcome(draft: Draft, number: int) -> tuple[int, list[SeatResult]]:
    """When a past game began, and its results."""
    past = draft.past_match(number)
    room = decode(past.room, Room) if past else None
    if not (past and room and room.match and room.match.finishers):
        raise Refusal("game-not-found")
    game = draft.games[room.game]
    return past.started_at, endings.results_of(
        game, decode(past.state, game.state_type), room.match
    )
