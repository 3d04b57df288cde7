"""The shape of a ruleset: tables that say in which order the roles' hooks apply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from parlour.games.werewolf.outcome import Outcome
from parlour.games.werewolf.powers import Condition, Kill, Power
from parlour.games.werewolf.terms import Call, Cause, Role
from parlour.games.werewolf.village import Player, Victory, Village


class Bite(NamedTuple):
    victim: Player
    by: Cause


BiteHook = Callable[[Village, Bite], bool]
Chore = Callable[[Village], None]


class Rescue(NamedTuple):
    """Settles a bite in the victim's favour, unless one of the exceptions holds."""

    by: Role
    saves: BiteHook
    unless: Sequence[BiteHook] = ()


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    setup: Sequence[Chore] = ()
    night: Sequence[Power]
    day: Sequence[Power]
    interruptions: Sequence[Power]
    bites: Sequence[Rescue]
    """The first rescue that applies settles a bite. A bite that nothing settles kills."""
    dawn_deaths: Sequence[Callable[[Village, Player], Kill | None]]
    """Asked of each marked player who has survived the wolves."""
    morning: Sequence[Chore] = ()
    dusk_deaths: Sequence[Callable[[Village], Kill | None]] = ()
    nightfall: Sequence[Chore] = ()
    pardons: Sequence[Callable[[Village, Kill], bool]] = ()
    waits_for_burial: Condition = lambda village: False
    consequences: Sequence[Callable[[Village, Kill], Kill | None]]
    """Run in order after each death. A further death is followed through before the next."""
    upkeep: Sequence[Chore] = ()
    """Run after anything that can change a player's side."""
    sudden_wins: Sequence[Callable[[Village, Outcome], Victory | None]] = ()
    wins: Sequence[Callable[[Village], Victory | None]]
    """The first that matches ends the game. Unlike sudden wins, these wait for a queued shot."""

    @cached_property
    def powers(self) -> dict[Call, Power]:
        return {power.call: power for power in (*self.night, *self.day, *self.interruptions)}
