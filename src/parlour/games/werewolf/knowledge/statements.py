"""The few things that anybody can say in public, so that bots and all languages understand."""

from typing import Literal

from parlour.games.structs import Message, Stored, Tagged
from parlour.games.werewolf.engine.tasks import Ask
from parlour.games.werewolf.engine.terms import Role

MOST_STATEMENTS_A_DAY = 6

Reason = Literal[
    "hunch",
    "named-wolf",
    "rival-claim",
    "false-claim",
    "voted-out-innocent",
    "spared-wolf",
    "accused-me",
    "cleared",
    "sole-claim",
    "voted-for-wolf",
]


class Statement(Stored):
    kind: Literal["claim", "report", "suspect", "trust", "vote", "ask", "decline"]
    player: int | None = None
    """Whom it is about. A claim, and declining to make one, are about the speaker."""
    role: Role | None = None
    power: Ask | None = None
    """What a report tells of. It claims that power's role too."""
    night: int = 0
    found_wolf: bool | None = None
    reason: Reason | None = None


class Speak(Tagged):
    prompt: int
    statement: Statement


class Spoke(Tagged):
    turn: int
    speaker: int
    statement: Statement
    claimed: Role | None
    """By a claim, or by a report."""


class Lied(Tagged):
    """A false claim or report. It is secret until the game is over."""

    turn: int
    speaker: int
    statement: Statement


class PowerToReport(Message):
    power: Ask
    role: Role
    has_finding: bool


class Phrasebook(Message):
    """What can be said now. It is the same for everybody."""

    roles: list[Role]
    powers: list[PowerToReport]
    nights: int
    most_a_day: int = MOST_STATEMENTS_A_DAY
