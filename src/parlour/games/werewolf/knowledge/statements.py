"""The few things that anybody can say in public, so that bots and all languages understand."""

from typing import Literal

from parlour.games.structs import Message, Stored, Tagged
from parlour.games.werewolf.engine.clues import Clue
from parlour.games.werewolf.engine.questions import Ask, Report
from parlour.games.werewolf.engine.terms import Role, Side
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW, WOLF_ROLES

MOST_STATEMENTS_A_DAY = 6

PlainReason = Literal[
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
"""Those that a person can give too. They make sense without a citation."""
Reason = Literal[
    PlainReason,
    "confessed",
    "changed-claim",
    "two-reports",
    "false-report",
    "none-left",
    "backed-wolf",
    "victim-accused",
    "broke-word",
    "voted-against-me",
    "declined",
    "groundless",
    "silent",
    "agree",
    "wolf-voted-against",
]
Voice = Literal["eager", "dry", "gentle", "grand", "hearty", "exact", "blunt", "anxious"]


class Citation(Stored):
    """The event behind a reason: its day or night, and who or what else was part of it."""

    turn: int
    player: int | None = None
    role: Role | None = None


class Statement(Stored):
    kind: Literal["claim", "report", "suspect", "trust", "vote", "ask", "decline", "deny", "regret"]
    player: int | None = None
    """Whom it is about. A denial answers this player, and its reason is about the speaker."""
    role: Role | None = None
    power: Ask | None = None
    """What a report tells of. It claims that power's role too."""
    night: int = 0
    found_wolf: bool | None = None
    """What a report found, or the card that a regret is about."""
    reason: Reason | None = None
    cites: Citation | None = None
    asks_for: Literal["role", "suspect"] = "role"

    @property
    def names_a_wolf(self) -> bool:
        return self.kind == "report" and self.found_wolf is True

    @property
    def is_an_accusation(self) -> bool:
        return self.kind in ("suspect", "vote") or self.names_a_wolf


class Spoke(Tagged):
    turn: int
    speaker: int
    statement: Statement
    claimed: Role | None
    """By a claim, or by a report."""
    voice: Voice | None = None
    """Set if a bot said it, also one that stood in for a person."""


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
