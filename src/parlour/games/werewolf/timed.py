"""What the modes share in which everybody plays on a phone, and the server keeps the time."""

from collections.abc import Callable
from typing import Any, TypeVar

from parlour.games import interface
from parlour.games.abilities import WithChat
from parlour.games.interface import (
    Actor,
    Audience,
    Context,
    Move,
    Refusal,
    SeatId,
    Settings,
    Summary,
)
from parlour.games.timer import Timer
from parlour.games.werewolf import guesses
from parlour.games.werewolf.audiences import STORY
from parlour.games.werewolf.guesses import Guesses, GuessWolves, own_guess
from parlour.games.werewolf.hooks import Ruleset
from parlour.games.werewolf.terms import Role
from parlour.games.werewolf.village import Player, Village


class TimedState:
    """Each mode declares these fields in its own struct, which fixes their stored order."""

    __slots__ = ()

    settings: Any
    seats: list[SeatId]
    village: Village
    prompt: int
    timer: Timer
    guesses: Guesses

    @property
    def rules(self) -> Ruleset:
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

    def guess_of(self, player: Player) -> list[int] | None:
        may_guess = not self.settings.dead_see_roles
        return own_guess(self.guesses, self.village, player) if may_guess else None

    def roles_shown_to(self, player: Player) -> list[Role]:
        is_shown = self.settings.dead_see_roles and self.is_at_rest(player)
        return [other.role for other in self.village.players] if is_shown else []


Timed = TypeVar("Timed", bound=TimedState)


class TimedWerewolf(interface.Game[Settings, Timed, Move], WithChat[Timed]):
    play: Callable[[Timed, Player, Actor, Move, Context], None]
    """Makes a player's move in a running game."""
    close_step: Callable[[Timed, Context], None]
    """Ends the step with the answers given so far."""
    withdraw: Callable[[Timed, Player, Context], None]
    readable_chats: Callable[[Timed, Player | None], list[Audience]]

    def apply(self, state: Timed, actor: Actor, move: Move, context: Context) -> None:
        if state.village.victory:
            raise Refusal("game-over")
        if (player := state.player_at(actor.seat)) is None:
            raise Refusal("not-playing")
        if isinstance(move, GuessWolves):
            guesses.record(state.guesses, state.village, player, move)
        else:
            self.play(state, player, actor, move, context)

    def notify(self, state: Timed, notice: interface.Notice, context: Context) -> None:
        match notice:
            case interface.TimeUp():
                self.close_step(state, context)
            case interface.SeatRemoved(seat) if player := state.player_at(seat):
                self.withdraw(state, player, context)
            case _:
                state.timer.obey(notice, context.now)

    def audiences(self, state: Timed, seat: SeatId | None) -> set[Audience]:
        channels = set(self.readable_chats(state, state.player_at(seat)))
        return channels | {STORY} if state.village.victory else channels

    def summary(self, state: Timed) -> Summary:
        if victory := state.village.victory:
            return Summary(True, [state.seats[winner] for winner in victory.players], state.seats)
        is_paused, is_timed = state.timer.paused is not None, state.timer.length is not None
        return Summary(step=state.prompt, is_paused=is_paused, is_timed=is_timed)

    def deadline(self, state: Timed) -> interface.Millis | None:
        return state.timer.ends_at
