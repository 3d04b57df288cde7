"""On which nights a power is used."""

from collections.abc import Callable
from dataclasses import dataclass

from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.engine.village import Village


class Calendar:
    """Every night."""

    def is_due(self, village: Village, call: Call) -> bool:
        return True

    def falls_on(self, turn: int, options: Options, since: int = 1) -> bool:
        """Whether people who count the nights expect it, if it was last played in turn `since`."""
        return True


class TurnOne(Calendar):
    def is_due(self, village: Village, call: Call) -> bool:
        return village.turn == 1

    def falls_on(self, turn: int, options: Options, since: int = 1) -> bool:
        return turn == 1


@dataclass(frozen=True)
class FirstNightAs(TurnOne):
    """Turn one, and again on the first night of anybody who takes over the role."""

    role: Role

    def is_due(self, village: Village, call: Call) -> bool:
        return any(player.fresh_in == village.turn for player in village.able(self.role))


@dataclass(frozen=True)
class Every(Calendar):
    """Due until it is first played, and then at intervals. An interval of 0 means never again."""

    interval: Callable[[Options], int]

    def is_due(self, village: Village, call: Call) -> bool:
        last = village.last_played.get(call)
        return last is None or 0 < self.interval(village.options) <= village.turn - last

    def falls_on(self, turn: int, options: Options, since: int = 1) -> bool:
        interval = self.interval(options)
        return turn == 1 or (interval > 0 and (turn - since) % interval == 0)


EVERY_NIGHT = Calendar()
TURN_ONE = TurnOne()
