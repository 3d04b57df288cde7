"""How a secret power is used from a phone, when there is no game master to ask for it."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, StrEnum, auto
from random import Random
from typing import NamedTuple

from parlour.games.ballots import Ballot
from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.engine.clues import Clues, Topic
from parlour.games.werewolf.engine.decisions import Decision, Offer
from parlour.games.werewolf.engine.options import Options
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


class Ask(StrEnum):
    """What a question is about."""

    STEAL = "steal"
    ACT = "act"
    CHOOSE_SIDE = "choose-side"
    PAIR = "pair"
    LOOK = "look"
    SNIFF = "sniff"
    CHOOSE_MODEL = "choose-model"
    MARK = "mark"
    PROTECT = "protect"
    HUNT = "hunt"
    PEEK = "peek"
    INFECT = "infect"
    WHITE_HUNT = "white-hunt"
    BIG_BAD_HUNT = "big-bad-hunt"
    HEAL = "heal"
    POISON = "poison"
    CHARM = "charm"
    BURY = "bury"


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
    """What a task may read and change."""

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


Asked = dict[int, list[Question]]
"""By the position of the player who gets them."""


def ask_for_targets(night: Night, offer: Offer) -> Asked:
    question = Question(Ask(offer.call), offer.targets, offer.may_pass)
    return {actor: [question] * (offer.count or 0) for actor in offer.actors}


def decide_on_targets(night: Night, call: Call, picks: list[Ballot]) -> None:
    night.decisions[call] = Decision.of(*(pick.candidate for pick in picks))


class Report(NamedTuple):
    finds: Topic | None = None
    """The clue that says whether there was a wolf. Without one, only the target is told."""
    covers_neighbours: bool = False
    clears_target: bool = False
    """Only a victim of the wolves can be its target."""


@dataclass(frozen=True)
class Task:
    """One kind of question. By default, the power's actors pick its targets."""

    ask: Ask
    bot_picks: Aim = Aim.ANYONE
    _: KW_ONLY
    questions: Callable[[Night, Offer], Asked] = ask_for_targets
    decide: Callable[[Night, Call, list[Ballot]], None] = decide_on_targets
    """Given the picks, if there are any."""
    is_needed: Callable[[Options], bool] = lambda options: True
    cannot_be_missed: bool = False
    """Silence picks the first tile, unless passing is allowed."""
    refusal_of_repeat: str = "repeated-target"
    report: Report | None = None
    """How a player can tell the village of it."""
