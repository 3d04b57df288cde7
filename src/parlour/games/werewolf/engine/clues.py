"""What players find out. Each role names its own topics, and the page has words for each.

A clue is told to single players, and a rumour to everyone. Once told, neither changes. A note on a
player's card says how things stand now.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from parlour.games.structs import Message, Stored, Tagged
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.terms import Role, Side
from parlour.games.werewolf.engine.village import OwnRole, Player, Village

_MOST_ON_A_TOPIC = 50


class Clue(Stored):
    topic: Annotated[str, Meta(extra={"typescript": "ClueTopic"})]
    turn: int
    players: list[int] = []
    role: Role | None = None
    side: Side | None = None
    own_role: OwnRole | None = None


Clues = dict[int, list[Clue]]
"""By the position of the player who has been told."""


class Rumour(Tagged):
    turn: int
    topic: Annotated[str, Meta(extra={"typescript": "RumourTopic"})]
    role: Role | None = None
    side: Side | None = None
    players: list[int] = []
    own_role: OwnRole | None = None


class Note(Message):
    topic: Annotated[str, Meta(extra={"typescript": "NoteTopic"})]
    left: int = 0
    """How many more times a power can be used."""
    roles: list[Role] = []


class RumourTopic(NamedTuple):
    name: str
    is_heard: Callable[[Village, Outcome], object]
    tells: Literal["nothing", "finding", "targets"] = "nothing"
    """The finding is the role or the side that the play found."""
    waits_for_dawn: bool = True
    """So that its timing tells nothing."""

    def rumour(self, outcome: Outcome) -> Rumour:
        rumour = Rumour(outcome.turn, self.name)
        if self.tells == "finding":
            rumour.role, rumour.side, rumour.own_role = outcome.role, outcome.side, outcome.own_role
        if self.tells == "targets":
            rumour.players = sorted(outcome.about)
        return rumour


class Reader(NamedTuple):
    """The player whose card it is. A note may use only what the rules have let them know."""

    village: Village
    player: Player
    clues: list[Clue]

    def told_of(self, topic: str) -> Player | None:
        """The player whom the latest such clue names."""
        for clue in reversed(self.clues):
            if clue.topic == topic:
                return self.village.players[clue.players[0]]
        return None

    def is_bound_to(self, topic: str) -> bool:
        """Whether there is such a player, who still has a seat."""
        return (other := self.told_of(topic)) is not None and not other.has_left


ClueTopics = Mapping[str, Callable[[Reader, Clue], bool]]
"""For each topic: whether such a clue is still true."""
NoteTopics = Mapping[str, Callable[[Reader], bool]]
"""For each topic: whether the card says it now."""


def stays_true(reader: Reader, clue: Clue) -> bool:
    return True


def tell(clues: Clues, hearers: Iterable[int], clue: Clue) -> None:
    for hearer in hearers:
        known = clues.setdefault(hearer, [])
        known.append(clue)
        if len(same := [old for old in known if old.topic == clue.topic]) > _MOST_ON_A_TOPIC:
            known.remove(same[0])


def introduce(clues: Clues, topic: str, turn: int, group: list[int]) -> None:
    """Tell a group who is in it, in place of what its members were told of that before."""
    for member in group:
        known = clues.setdefault(member, [])
        if not any(old.topic == topic and old.players == group for old in known):
            known[:] = [*(old for old in known if old.topic != topic), Clue(topic, turn, group)]


def tells_actors(topic: str) -> Callable[[Village, Outcome, Clues], None]:
    """The actors are told whom they picked, and the role or side that the play found."""

    def tell_them(village: Village, outcome: Outcome, clues: Clues) -> None:
        if outcome.decision.targets:
            found = outcome.role, outcome.side, outcome.own_role
            tell(clues, outcome.actors, Clue(topic, outcome.turn, outcome.about, *found))

    return tell_them


def introduces_actors(topic: str) -> Callable[[Village, Outcome, Clues], None]:
    return lambda village, outcome, clues: introduce(clues, topic, outcome.turn, outcome.actors)
