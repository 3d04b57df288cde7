"""The few things that anybody can say in public, so that bots and all languages understand."""

from typing import Literal

from parlour.games.structs import Message, Stored, Tagged
from parlour.games.werewolf.engine.clues import Clue
from parlour.games.werewolf.engine.questions import Ask, Report
from parlour.games.werewolf.engine.terms import Role, Side
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW, WOLF_ROLES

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


REPORTS: dict[Ask, tuple[Role, Report]] = {
    ask: (power.role, power.report)
    for ask, power in MILLERS_HOLLOW.asks.items()
    if power.role and power.report
}
POWER_BEHIND = {report.finds: ask for ask, (_, report) in REPORTS.items() if report.finds}
"""By the topic of the clue that it gives."""


def claimed_in(statement: Statement) -> Role | None:
    return REPORTS[statement.power][0] if statement.power else statement.role


def finding_of(clue: Clue) -> tuple[int, bool]:
    """Who was examined, and whether there was a wolf. Of a group, it is the one in the middle."""
    found_wolf = clue.role in WOLF_ROLES or clue.side is Side.WEREWOLVES
    return clue.players[len(clue.players) // 2], found_wolf


def true_reports(clues: list[Clue]) -> list[Statement]:
    return [
        Statement("report", target, None, POWER_BEHIND[clue.topic], clue.turn, found_wolf)
        for clue in clues
        if clue.topic in POWER_BEHIND
        for target, found_wolf in [finding_of(clue)]
    ]
