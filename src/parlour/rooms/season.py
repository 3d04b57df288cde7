"""A room's results over all its evenings. They are sums, so their size does not follow the games.

The season lies on the shelf. Changing its shape takes a database migration.
"""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import structs

from parlour.clock import HOUR
from parlour.games.interface import Credit, Millis, SeatId, Shelf
from parlour.games.structs import Message
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.core.room import Seat

SEASON = "season"
BREAK_BETWEEN_EVENINGS = 6 * HOUR
MOST_HEADINGS = 200
"""For one seat. Only made-up roles can reach it."""

Heading = str
"""`GAME`, or `GAME/side/NAME`, `GAME/role/NAME` or `GAME/award/NAME`."""


class Score(Message):
    wins: int = 0
    games: int = 0


class Total(Score):
    """Over games of any kind, whose wins are worth different points."""

    points: int = 0


class Evening(Message):
    started_at: Millis
    ended_at: Millis
    scores: dict[SeatId, Total] = {}
    """Empty if all its games are struck."""


class SeatResult(Message):
    seat: SeatId
    has_won: bool
    headings: list[Heading]
    points: int = 0


class Sums(Message):
    evenings: list[Evening] = []
    tallies: dict[SeatId, dict[Heading, Score]] = {}

    def merge(self, seat: SeatId, into: SeatId) -> None:
        for heading, score in self.tallies.pop(seat, {}).items():
            _change(self.tallies.setdefault(into, {}), heading, score)
        for evening in self.evenings:
            _change(evening.scores, into, evening.scores.pop(seat, Total()))


class EndedSeason(Sums):
    totals: dict[SeatId, Total] = {}

    def merge(self, seat: SeatId, into: SeatId) -> None:
        super().merge(seat, into)
        _change(self.totals, into, self.totals.pop(seat, Total()))


class Season(Sums):
    """The current one. Each seat holds its own wins and games."""

    points: dict[SeatId, int] = {}
    last_match: int = 0
    last_results: list[SeatResult] = []
    """Kept so that they can be taken back, if the ending is undone."""
    first_match: int = 1
    struck: list[int] = []
    """The numbers of the matches that do not count."""
    merged: dict[SeatId, SeatId] = {}
    """The line that now has the results of each seat that was merged into another."""
    earlier: list[EndedSeason] = []
    """Oldest first."""

    def put_on(self, shelf: Shelf) -> None:
        shelf[SEASON] = encode(self)

    def evening_at(self, moment: Millis) -> Evening | None:
        """The latest evening, if it is not over by then."""
        is_on = self.evenings and moment < self.evenings[-1].ended_at + BREAK_BETWEEN_EVENINGS
        return self.evenings[-1] if is_on else None

    def line_of(self, seat: SeatId) -> SeatId:
        return self.merged.get(seat, seat)

    def games_played(self, seat: SeatId) -> frozenset[str]:
        """In any season."""
        headings = (h for sums in (self, *self.earlier) for h in sums.tallies.get(seat, ()))
        return frozenset(heading for heading in headings if "/" not in heading)

    def totals(self, seats: Collection[Seat]) -> dict[SeatId, Total]:
        return {s.id: Total(s.wins, s.games, self.points.get(s.id, 0)) for s in seats if s.games}

    def count(self, match: int, began: Millis, ended: Millis, results: list[SeatResult]) -> None:
        """For the latest match. Replaces what it counted for before."""
        if match == self.last_match and self.last_results:
            self._add(began, self.last_results, -1)
            if self.evenings[-1].started_at == began and not self.evenings[-1].scores:
                self.evenings.pop()
        self.last_match, self.last_results = match, results
        if results:
            if self.evening_at(began) is None:
                self.evenings.append(Evening(began, ended))
            self.evenings[-1].ended_at = ended
            self._add(began, results, 1)

    def strike(self, match: int, began: Millis, results: list[SeatResult]) -> None:
        self.struck.append(match)
        self._add(began, results, -1)
        if match == self.last_match:
            self.last_results = []

    def count_again(self, match: int, began: Millis, results: list[SeatResult]) -> None:
        self.struck.remove(match)
        self._add(began, results, 1)
        if match == self.last_match:
            self.last_results = results

    def take_back(self, match: int, began: Millis, result: SeatResult) -> None:
        self._add(began, [result], -1)
        if match == self.last_match:
            self.last_results = [each for each in self.last_results if each.seat != result.seat]

    def followed(self, first_match: int, seats: Collection[Seat]) -> "Season":
        """The next season, which keeps this one among the earlier."""
        totals = self.totals(seats)
        ended = [EndedSeason(self.evenings, self.tallies, totals)] if totals else []
        return Season(first_match=first_match, merged=self.merged, earlier=self.earlier + ended)

    def keep_only(self, seats: Collection[SeatId]) -> None:
        self.tallies = {seat: line for seat, line in self.tallies.items() if seat in seats}
        self.points = {seat: points for seat, points in self.points.items() if seat in seats}
        self.last_results = [each for each in self.last_results if self.line_of(each.seat) in seats]
        for evening in self.evenings:
            evening.scores = {seat: s for seat, s in evening.scores.items() if seat in seats}

    def merge(self, seat: SeatId, into: SeatId) -> None:
        """In the earlier seasons too."""
        super().merge(seat, into)
        for ended in self.earlier:
            ended.merge(seat, into)
        if points := self.points.pop(seat, 0):
            self.points[into] = self.points.get(into, 0) + points
        moved = [seat, *(each for each, line in self.merged.items() if line == seat)]
        self.merged |= dict.fromkeys(moved, into)
        self.merged.pop(into, None)

    def _add(self, began: Millis, results: list[SeatResult], times: int) -> None:
        evening = next((each for each in reversed(self.evenings) if each.started_at <= began), None)
        for result in results:
            seat, score = self.line_of(result.seat), Score(result.has_won * times, times)
            points = result.points * times
            self.points[seat] = self.points.get(seat, 0) + points
            if evening:
                _change(evening.scores, seat, Total(score.wins, score.games, points))
            line = self.tallies.setdefault(seat, {})
            for heading in result.headings:
                if heading in line or len(line) < MOST_HEADINGS:
                    _change(line, heading, score)


def season_on(shelf: Mapping[str, bytes]) -> Season:
    return decode(shelf.get(SEASON, b"{}"), Season)


def headings_for(game: str, credit: Credit) -> list[Heading]:
    named = [("side", credit.side), ("role", credit.role), *(("award", a) for a in credit.awards)]
    return [game, *(f"{game}/{kind}/{name}" for kind, name in named if name)]


def _change(scores: dict[Any, Any], key: object, by: Score) -> None:
    kind = type(by)
    pairs = zip(structs.astuple(scores.get(key, kind())), structs.astuple(by), strict=True)
    scores[key] = kind(*map(sum, pairs))
    if scores[key].games <= 0:
        del scores[key]
