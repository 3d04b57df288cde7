"""The shape of a play: who makes it, what they may choose, and what it does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from parlour.games.structs import Stored
from parlour.games.werewolf.terms import Call, Cause, Role, VoteResult
from parlour.games.werewolf.village import Player, Village


class Target(Stored):
    player: int
    heal: bool = False
    poison: bool = False


class Ballot(Stored):
    voter: int
    candidate: int


class Decision(Stored):
    """One whole choice, whoever made it. An empty one is a pass."""

    targets: list[Target] = []
    ballots: list[Ballot] = []
    keep_turn: bool = False

    @classmethod
    def of(cls, *players: int) -> "Decision":
        return cls([Target(player) for player in players])

    def chosen(self, village: Village) -> list[Player]:
        return [village.players[target.player] for target in self.targets]


class Kill(NamedTuple):
    player: Player
    cause: Cause


class Effect(NamedTuple):
    """What a play leaves for the engine to carry out and to report."""

    kill: Kill | None = None
    named: Sequence[int] = ()
    vote: VoteResult | None = None


class Count(NamedTuple):
    """How many targets a play takes. `exactly` is `None` where any number will do."""

    exactly: int | None
    may_pass: bool = False


Condition = Callable[[Village], bool]
Actors = Callable[[Village], list[Player]]
Objection = Callable[[Village, Player], str | None]
"""Gives the code of the rule that forbids a target, if one does."""


def takes(exactly: int | None, *, may_pass: bool = False) -> Callable[[Village], Count]:
    return lambda village: Count(exactly, may_pass)


def able(role: Role) -> Actors:
    return lambda village: village.able(role)


def not_the(role: Role, code: str) -> Objection:
    return lambda village, target: code if target.role is role else None


@dataclass(frozen=True, kw_only=True)
class Power:
    call: Call
    actors: Actors
    apply: Callable[[Village, Decision], Effect | None]
    """Must accept an empty decision, which is what a missed deadline gives."""
    wakes: Condition = lambda village: True
    """Whether it joins the night list, given that it has actors."""
    count: Callable[[Village], Count] | None = None
    """`None` for a play without targets."""
    objections: Sequence[Objection] = ()
    target_checks: Sequence[Callable[[Village, Target], None]] = ()
    checks: Sequence[Callable[[Village, Decision], None]] = ()
    is_idle: Condition = lambda village: False
    """Whether its actors have nothing left to choose."""

    def objection(self, village: Village, target: Player) -> str | None:
        for objection in self.objections:
            if code := objection(village, target):
                return code
        return None

    def legal_targets(self, village: Village) -> list[int]:
        return [p.position for p in village.players if p.alive and not self.objection(village, p)]
