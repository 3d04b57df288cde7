"""The kinds of hook that a role can have, and the tables of a ruleset that put them in order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import NoteTopics, RumourTopic
from parlour.games.werewolf.engine.plays import Kill, Outcome
from parlour.games.werewolf.engine.powers import Condition, Power
from parlour.games.werewolf.engine.questions import Beat
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role, Winner
from parlour.games.werewolf.engine.village import Player, Victory, Village


class Bite(NamedTuple):
    victim: Player
    by: Cause


BiteHook = Callable[[Village, Bite], bool]
Hook = Callable[[Village], None]


class Rescue(NamedTuple):
    """Settles a bite in the victim's favour, unless one of the exceptions holds."""

    by: Role
    saves: BiteHook
    unless: Sequence[BiteHook] = ()


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    cards: Mapping[Role, RoleCard]
    setup: Sequence[Hook] = ()
    night: Sequence[Power]
    day: Sequence[Power]
    interruptions: Sequence[Power]
    asides: Sequence[Power] = ()
    """Used during the play that they name. On phones, each needs a question of its own."""
    bites: Sequence[Rescue]
    """The first rescue that applies settles a bite. A bite that nothing settles kills."""
    dawn_deaths: Sequence[Callable[[Village, Player], Kill | None]]
    """Asked of each marked player who has survived the wolves."""
    morning: Sequence[Callable[[Village, Outcome], None]] = ()
    dusk_deaths: Sequence[Callable[[Village], list[Kill]]] = ()
    """Each gives those who are dying, and changes nothing. At dusk the first of them dies."""
    nightfall: Sequence[Hook] = ()
    pardons: Sequence[Callable[[Village, Kill], bool]] = ()
    waits_for_burial: Condition = lambda village: False
    consequences: Sequence[Callable[[Village, Kill], Kill | None]]
    """Run in order after each death. A further death is followed through before the next."""
    upkeep: Sequence[Hook] = ()
    """Run after anything that can change a player's side."""
    rumours: Sequence[RumourTopic] = ()
    """Asked after every play, beside the play's own news."""
    may_give_sign: Callable[[Village, Player], bool] = lambda village, player: False
    """Whether this player can ask, in secret, for one more vote."""
    known_to_be_powerless: Sequence[Callable[[Village, Role], bool]] = ()
    """Each reads only public facts."""
    notes: NoteTopics = field(default_factory=dict)
    """What any player's card may say, whatever their role is now."""

    tells_of_rescues: bool = False
    """Dawn says which role has saved somebody."""
    public_marks: Sequence[MarkName] = ()
    """Everybody sees these by day."""
    accusing_marks: Sequence[MarkName] = ()
    """With trials, these put a player among the accused."""
    may_vote_for_oneself: bool = False
    sudden_wins: Sequence[Callable[[Village, Outcome], Victory | None]] = ()
    wins: Sequence[Callable[[Village], Victory | None]]
    """The first that matches ends the game. Unlike sudden wins, these wait for a queued shot."""
    foregone: Callable[[Village], Victory | None] = lambda village: None
    """The victory that the rest of the game would only confirm."""

    def is_known_to_be_powerless(self, village: Village, role: Role) -> bool:
        return any(is_known(village, role) for is_known in self.known_to_be_powerless)

    def accused_by_a_mark(self, village: Village) -> list[int]:
        return [player.position for mark in self.accusing_marks for player in village.marked(mark)]

    @cached_property
    def powers(self) -> dict[Call, Power]:
        return {power.call: power for power in (*self.night, *self.day, *self.interruptions)}

    @cached_property
    def asks(self) -> dict[str, Power]:
        powers = (*self.powers.values(), *self.asides)
        return {ask: part for power in powers for ask, part in power.asks.items()}

    @cached_property
    def earlier_beats(self) -> dict[Call, list[Beat]]:
        """For each play of the night: the beats before its own in which a later play is made."""
        order = list(Beat)
        return {
            power.call: [
                beat
                for beat in order[: order.index(power.beat)]
                if any(later.beat is beat for later in self.night[place + 1 :])
            ]
            for place, power in enumerate(self.night)
        }


def nobody_is_left(village: Village, last_play: Outcome) -> Victory | None:
    return None if village.living() else Victory(Winner.NOBODY, [])
