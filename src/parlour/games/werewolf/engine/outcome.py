"""The engine's report of one play."""

from typing import Literal

from parlour.games.ballots import Tally
from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.engine.corrections import Correction
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.terms import Call, Cause, Phase, Role, Side, VoteResult
from parlour.games.werewolf.engine.village import OwnRole


class Death(Message):
    player: int
    cause: Cause
    when: Literal["play", "dawn", "dusk"]


class Rescued(Message):
    player: int
    by: Role


class ExtraVotes(Message):
    """Votes that count on top of one for each ballot."""

    candidate: int
    votes: int
    by: Cause


class Outcome(Tagged):
    """Turn, phase and tick are those from before the play. Only a play has a call."""

    turn: int
    phase: Phase
    tick: int
    call: Call | None
    actors: list[int]
    decision: Decision
    named: list[int] = []
    """The nominees of a vote, or the fox's group."""
    vote: VoteResult | None = None
    tallies: list[Tally] = []
    role: Role | None = None
    """The role that was seen or taken."""
    side: Side | None = None
    """The side that was seen or chosen. The fox finds `werewolves` if there is one in his group."""
    deaths: list[Death] = []
    revealed: list[int] = []
    rescued: list[Rescued] = []
    pardoned: list[int] = []
    turned: list[int] = []
    """Those who have become wolves."""
    disarmed: list[int] = []
    """Those who have become powerless."""
    dawned: bool = False
    growled: bool = False
    night_fell: bool = False
    extra_votes: list[ExtraVotes] = []
    """The tallies include them."""
    contaminated: list[int] = []
    own_role: OwnRole | None = None
    """The one that was called, seen or taken."""
    correction: Correction | None = None

    @property
    def about(self) -> list[int]:
        """The players that the play named, or else its targets."""
        return self.named or [target.player for target in self.decision.targets]
