"""How a secret power is used from a phone, when there is no game master to ask for it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from random import Random
from typing import Annotated, NamedTuple

from msgspec import Meta

from parlour.games.ballots import Ballot
from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.engine.clues import Clues
from parlour.games.werewolf.engine.plays import Decision, Offer
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.engine.village import Village


class Beat(StrEnum):
    """The parts of a night, in order."""

    CARDS = "cards"
    SIDES = "sides"
    PAIRS = "pairs"
    HUNT = "hunt"
    AFTER_HUNT = "after-hunt"
    POTIONS = "potions"
    RESULTS = "results"

    @property
    def is_lettered(self) -> bool:
        """Its tiles are letters, which stand for cards or sides."""
        return self in (Beat.CARDS, Beat.SIDES)


Ask = Annotated[str, Meta(extra={"typescript": "Ask"})]
"""What a question is about: the `call` of a power, unless that has an `ask` of its own."""


class Question(Message):
    """The secret meaning of one pick."""

    ask: Ask
    allowed: list[int]
    may_pass: bool
    about: list[int] = []
    """The victims that the question is about."""
    letters: list[str] = []
    """The `Role` or `Side` that each letter stands for."""


class Aim(Enum):
    """Whom a bot picks."""

    ANYONE = auto()
    ANYONE_OR_NOBODY = auto()
    MOST_SUSPECT = auto()
    MOST_TRUSTED = auto()
    NOT_YET_EXAMINED = auto()
    MOST_AT_RISK = auto()
    AS_THE_PACK_DOES = auto()
    FRIEND_OR_OFTEN_A_STRANGER = auto()
    ENEMY_OR_RARELY_A_STRANGER = auto()


@dataclass
class Night:
    """What a power's `questions` and `decide` may read and change."""

    village: Village
    decisions: dict[Call, Decision]
    """Those gathered so far. Each waits for its place in the queue."""
    clues: Clues
    random_for: Callable[[str], Random]
    story: list[Tagged] = field(default_factory=list)
    """Events that stay secret until the game is over."""

    @property
    def prey(self) -> list[int]:
        """Whom the pack has chosen, if anybody."""
        return [target.player for target in self.decisions.get(Call.HUNT, Decision()).targets]


Questions = dict[int, list[Question]]
"""By the position of the player who gets them."""


def ask_for_targets(night: Night, offer: Offer) -> Questions:
    question = Question(offer.call, offer.targets, offer.may_pass)
    return {actor: [question] * (offer.count or 0) for actor in offer.actors}


def decide_on_targets(night: Night, call: Call, picks: list[Ballot]) -> None:
    night.decisions[call] = Decision.of(*(pick.candidate for pick in picks))


class Report(NamedTuple):
    """How a player can tell the village that they have used a power."""

    finds: str | None = None
    """The clue that says whether there was a wolf. Without one, only the target is told."""
    covers_neighbours: bool = False
    clears_target: bool = False
    """Only a victim of the wolves can be its target."""
