"""The engine's report of one play."""

from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.powers import Decision
from parlour.games.werewolf.terms import Call, Cause, Phase, VoteResult


class Death(Message):
    player: int
    cause: Cause
    at_dawn: bool


class Outcome(Tagged):
    """Turn, phase and tick are those from before the play. A departure has no call."""

    turn: int
    phase: Phase
    tick: int
    call: Call | None
    actors: list[int]
    decision: Decision
    named: list[int] = []
    """The nominees of a vote."""
    vote: VoteResult | None = None
    deaths: list[Death] = []
    revealed: list[int] = []
    rescued: list[int] = []
    dawned: bool = False
    night_fell: bool = False
