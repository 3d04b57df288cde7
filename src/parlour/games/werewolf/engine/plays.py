"""One play: what may be chosen in it, what was, and what came of it."""

from typing import Literal, NamedTuple

from msgspec import field

from parlour.games.ballots import Ballot, Tally
from parlour.games.structs import Message, Stored, Tagged
from parlour.games.werewolf.engine.corrections import Correction
from parlour.games.werewolf.engine.terms import Call, Cause, Phase, Role, Side, VoteResult
from parlour.games.werewolf.engine.village import OwnRole, Player, Village


class Target(Stored):
    player: int
    heal: bool = False
    poison: bool = False
    infect: bool = False


class Decision(Stored):
    """One whole choice, whoever made it. An empty one is a pass."""

    targets: list[Target] = []
    ballots: list[Ballot] = []
    totals: list[Tally] = []
    """Votes counted by a show of hands. They already include the sheriff's second vote."""
    card: int | None = None
    side: Side | None = None
    another_vote: bool = False
    keep_turn: bool = False
    spare_ballots: list[int] = []
    """In a trial: those who vote to spare all the accused."""
    spare_hands: int = 0
    """The same, by a show of hands."""

    @classmethod
    def of(cls, *players: int) -> "Decision":
        return cls([Target(player) for player in players])


class Offer(Message):
    """The legal choices of one play. The validator, the page and random test players read it."""

    call: Call
    actors: list[int]
    form: Literal["nothing", "targets", "potions", "ballots", "card", "side"]
    targets: list[int] = []
    """Legal targets; the candidates of a vote; those whom the witch can poison."""
    count: int | None = None
    """How many targets to pick. `None` is any number."""
    may_pass: bool = False
    voters: list[int] = []
    victims: list[int] = []
    healable: list[int] = []
    cards: list[int] = []
    may_infect: bool = False
    may_ask_another_vote: bool = False
    own_role: OwnRole | None = None
    """The one that is called."""


class Kill(NamedTuple):
    player: Player
    cause: Cause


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
    """A power fills in what it has found or counted, and the engine the rest.

    Turn, phase and tick are those from before the play. Only a play has a call.
    """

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
    omens: list[str] = []
    """The topics of the rumours that the morning has brought."""
    night_fell: bool = False
    extra_votes: list[ExtraVotes] = []
    """The tallies include them."""
    dying: list[int] = field(default_factory=list, name="contaminated")
    """Those who will die at dusk, because of this play's deaths."""
    own_role: OwnRole | None = None
    """The one that was called, seen or taken."""
    correction: Correction | None = None
    votes_to_spare: int = 0

    def chosen(self, village: Village) -> list[Player]:
        return [village.players[target.player] for target in self.decision.targets]

    @property
    def about(self) -> list[int]:
        """The players that the play named, or else its targets."""
        return self.named or [target.player for target in self.decision.targets]
