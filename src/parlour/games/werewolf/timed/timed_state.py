"""What the state of a timed game has, in either mode."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from parlour.games.interface import SeatId
from parlour.games.structs import Message
from parlour.games.timer import Timer
from parlour.games.werewolf.engine.hooks import Ruleset
from parlour.games.werewolf.engine.tasks import Asked
from parlour.games.werewolf.engine.terms import Phase, Role
from parlour.games.werewolf.engine.village import Player, Village
from parlour.games.werewolf.knowledge.awards import Record
from parlour.games.werewolf.knowledge.bets import BetScore
from parlour.games.werewolf.knowledge.guesses import Guesses, own_guess
from parlour.games.werewolf.timed.introduction import Introduction


class SecretStep(NamedTuple):
    tiles: list[int]
    picks: int
    """How many every living player makes."""
    questions: Asked
    is_lettered: bool = False
    is_hunt: bool = False
    is_hunch: bool = False


class MissedTurn(Message):
    turn: int
    phase: Phase


class TimedState:
    """Each mode declares these fields in its own struct, which fixes their stored order."""

    if not TYPE_CHECKING:  # A struct needs this, but mypy would then forbid setting the fields.
        __slots__ = ()

    settings: Any
    seats: list[SeatId]
    village: Village
    prompt: int
    timer: Timer
    guesses: Guesses
    introduction: Introduction | None
    picks: dict[int, dict[int, int | None]]
    """Those of this secret step, by player and then by their place in the step."""
    is_closing: bool
    bet_scores: dict[int, BetScore]
    record: Record
    missed: dict[int, MissedTurn]
    """When each player last let the time run out on a real question or a choice."""
    voided: dict[int, int]
    """The prompt in which each player's answer was last dropped, because it named a leaver."""

    @property
    def rules(self) -> Ruleset:
        raise NotImplementedError

    def secret_step(self) -> SecretStep | None:
        raise NotImplementedError

    def player_at(self, seat: SeatId | None) -> Player | None:
        return self.village.players[self.seats.index(seat)] if seat in self.seats else None

    def is_at_rest(self, player: Player) -> bool:
        """Dead, with no last choice still to make that the other dead could advise on."""
        village = self.village
        if player.alive or player.position in village.unburied:
            return False
        owed = (self.rules.powers[call] for call in (*village.queue, *village.open_calls))
        return not any(power.is_public and player in power.actors(village) for power in owed)

    def record_missed(self, positions: Iterable[int]) -> None:
        for position in positions:
            self.missed[position] = MissedTurn(self.village.turn, self.village.phase)

    def missed_by(self, player: Player) -> MissedTurn | None:
        """It stays on the card until the end of the next turn."""
        missed = self.missed.get(player.position)
        return missed if missed and self.village.turn - missed.turn <= 1 else None

    def record_voided(self, positions: Iterable[int]) -> None:
        self.voided |= dict.fromkeys(positions, self.prompt)

    def is_answer_voided(self, player: Player) -> bool:
        return self.voided.get(player.position) == self.prompt

    def guess_of(self, player: Player) -> list[int] | None:
        may_guess = not self.settings.dead_see_roles
        return own_guess(self.guesses, self.village, player) if may_guess else None

    def roles_shown_to(self, player: Player) -> list[Role]:
        is_shown = self.settings.dead_see_roles and self.is_at_rest(player)
        return [other.role for other in self.village.players] if is_shown else []
