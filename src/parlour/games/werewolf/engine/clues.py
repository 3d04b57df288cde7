"""What players find out: a clue is told to single players, and a rumour to everyone."""

from collections.abc import Callable, Iterable
from typing import Literal

from parlour.games.structs import Stored, Tagged
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.terms import Role, Side
from parlour.games.werewolf.engine.village import OwnRole, Village

Topic = Literal[
    "vision",
    "scent",
    "paired",
    "lover",
    "siblings",
    "model",
    "pack",
    "charmed",
    "new-role",
    "side",
    "turned",
    "powerless",
    "peek",
    "spy",
    "prey",
]

_MOST_ON_A_TOPIC = 50
_KEPT_UP_TO_DATE = ("pack", "charmed", "siblings")


class Clue(Stored):
    topic: Topic
    turn: int
    players: list[int] = []
    role: Role | None = None
    side: Side | None = None
    own_role: OwnRole | None = None


Clues = dict[int, list[Clue]]
"""By the position of the player who has been told."""
Told = Iterable[tuple[Iterable[int], Clue]]
"""Each clue with the players who get it."""


class Rumour(Tagged):
    """Something that the rules let everyone hear, without saying who it is about."""

    turn: int
    topic: Literal[
        "growl", "vision", "thief-card", "dog-wolf-side", "wild-child", "charmed", "revenge"
    ]
    role: Role | None = None
    side: Side | None = None
    players: list[int] = []
    own_role: OwnRole | None = None


def tell(clues: Clues, position: int, clue: Clue) -> None:
    known = clues.setdefault(position, [])
    if clue.topic in _KEPT_UP_TO_DATE:
        if any(old.topic == clue.topic and old.players == clue.players for old in known):
            return
        known[:] = [old for old in known if old.topic != clue.topic]
    known.append(clue)
    if len(same := [old for old in known if old.topic == clue.topic]) > _MOST_ON_A_TOPIC:
        known.remove(same[0])


def tell_actors(topic: Topic) -> Callable[[Village, Outcome], Told]:
    """The actors are told whom they picked, and the role or side that the play found."""

    def clues(village: Village, outcome: Outcome) -> Told:
        if outcome.decision.targets:
            found = outcome.role, outcome.side, outcome.own_role
            yield outcome.actors, Clue(topic, outcome.turn, outcome.about, *found)

    return clues


def introduce(topic: Topic) -> Callable[[Village, Outcome], Told]:
    """The actors are told who the others are."""
    return lambda village, outcome: [(outcome.actors, Clue(topic, outcome.turn, outcome.actors))]
