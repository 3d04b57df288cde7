"""A room's results over all its evenings. They are sums, so their size does not follow the games.

The season lies on the shelf. Changing its shape takes a database migration.
"""

from collections.abc import Collection, Mapping
from typing import Any

from parlour.clock import HOUR
from parlour.games.interface import Credit, Millis, SeatId
from parlour.games.structs import Message
from parlour.rooms.core.codec import decode

SEASON = "season"
BREAK_BETWEEN_EVENINGS = 6 * HOUR
MOST_HEADINGS = 200
"""For one seat. Only made-up roles can reach it."""

Heading = str
"""`GAME`, or `GAME/side/NAME`, `GAME/role/NAME` or `GAME/award/NAME`."""


class Score(Message):
    wins: int = 0
    games: int = 0


class Evening(Message):
    started_at: Millis
    ended_at: Millis
    scores: dict[SeatId, Score] = {}


class SeatResult(Message):
    seat: SeatId
    has_won: bool
    headings: list[Heading]


class Season(Message):
    evenings: list[Evening] = []
    tallies: dict[SeatId, dict[Heading, Score]] = {}
    last_match: int = 0
    last_results: list[SeatResult] = []
    """Kept so that they can be taken back, if the ending is undone."""

    def evening_at(self, moment: Millis) -> Evening | None:
        """The latest evening, if it is not over by then."""
        is_on = self.evenings and moment < self.evenings[-1].ended_at + BREAK_BETWEEN_EVENINGS
        return self.evenings[-1] if is_on else None

    def count(self, match: int, began: Millis, ended: Millis, results: list[SeatResult]) -> None:
        """Replaces what this match counted for before."""
        if match == self.last_match:
            self._add(self.last_results, -1)
            self.evenings = [evening for evening in self.evenings if evening.scores]
        self.last_match, self.last_results = match, results
        if results:
            if self.evening_at(began) is None:
                self.evenings.append(Evening(began, ended))
            self.evenings[-1].ended_at = ended
            self._add(results, 1)

    def keep_only(self, seats: Collection[SeatId]) -> None:
        self.tallies = {seat: line for seat, line in self.tallies.items() if seat in seats}
        self.last_results = [result for result in self.last_results if result.seat in seats]
        for evening in self.evenings:
            evening.scores = {seat: s for seat, s in evening.scores.items() if seat in seats}

    def merge(self, seat: SeatId, into: SeatId) -> None:
        for heading, score in self.tallies.pop(seat, {}).items():
            _change(self.tallies.setdefault(into, {}), heading, score)
        for evening in self.evenings:
            _change(evening.scores, into, evening.scores.pop(seat, Score()))

    def _add(self, results: list[SeatResult], times: int) -> None:
        for result in results:
            score = Score(result.has_won * times, times)
            line = self.tallies.setdefault(result.seat, {})
            _change(self.evenings[-1].scores, result.seat, score)
            for heading in result.headings:
                if heading in line or len(line) < MOST_HEADINGS:
                    _change(line, heading, score)


def season_on(shelf: Mapping[str, bytes]) -> Season:
    return decode(shelf.get(SEASON, b"{}"), Season)


def headings_for(game: str, credit: Credit) -> list[Heading]:
    named = [("side", credit.side), ("role", credit.role), *(("award", a) for a in credit.awards)]
    return [game, *(f"{game}/{kind}/{name}" for kind, name in named if name)]


def _change(scores: dict[Any, Score], key: object, by: Score) -> None:
    old = scores.get(key, Score())
    scores[key] = Score(old.wins + by.wins, old.games + by.games)
    if scores[key].games <= 0:
        del scores[key]
