"""What may be chosen in a play, and what has been."""

from typing import Literal

from parlour.games.ballots import Ballot, Tally
from parlour.games.structs import Message, Stored
from parlour.games.werewolf.engine.terms import Call, Side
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

    @classmethod
    def of(cls, *players: int) -> "Decision":
        return cls([Target(player) for player in players])

    def chosen(self, village: Village) -> list[Player]:
        return [village.players[target.player] for target in self.targets]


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
