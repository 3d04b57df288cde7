"""The shape of a ruleset: tables that say in which order the roles' hooks apply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from parlour.games.werewolf.powers import Kill, Power
from parlour.games.werewolf.terms import Call, Cause
from parlour.games.werewolf.village import Player, Victory, Village


class Bite(NamedTuple):
    victim: Player
    by: Cause


BiteHook = Callable[[Village, Bite], bool]


class Rescue(NamedTuple):
    """Settles a bite in the victim's favour, unless one of the exceptions holds."""

    saves: BiteHook
    unless: Sequence[BiteHook] = ()


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    night: Sequence[Power]
    day: Sequence[Power]
    interruptions: Sequence[Power]
    bites: Sequence[Rescue]
    """The first rescue that applies settles a bite. A bite that nothing settles kills."""
    dawn_deaths: Sequence[Callable[[Village, Player], Kill | None]]
    """Asked of each player who has survived the wolves."""
    consequences: Sequence[Callable[[Village, Kill], Kill | None]]
    """Run in order after each death. A further death is followed through before the next."""
    wins: Sequence[Callable[[Village], Victory | None]]
    """The first that matches ends the game. None is checked while a shot is in the queue."""

    @cached_property
    def powers(self) -> dict[Call, Power]:
        return {power.call: power for power in (*self.night, *self.day, *self.interruptions)}
