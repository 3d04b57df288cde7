"""What the modes share in which everybody plays on a phone, and the server keeps the time."""

from collections.abc import Callable
from typing import TypeVar

from parlour.games import interface
from parlour.games.abilities import WithChat, WithTelling
from parlour.games.interface import (
    Actor,
    Audience,
    Context,
    Credit,
    Move,
    Refusal,
    SeatId,
    Settings,
    Summary,
)
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge import guesses, pacing
from parlour.games.werewolf.knowledge.audiences import STORY
from parlour.games.werewolf.knowledge.awards import awards
from parlour.games.werewolf.knowledge.credits import credits_for
from parlour.games.werewolf.knowledge.guesses import GuessWolves
from parlour.games.werewolf.timed.introduction import SkipIntroduction
from parlour.games.werewolf.timed.timed_state import TimedState

Timed = TypeVar("Timed", bound=TimedState)


class TimedWerewolf(interface.Game[Settings, Timed, Move], WithChat[Timed], WithTelling):
    time_for_the_ending = pacing.ENDING
    play: Callable[[Timed, Player, Actor, Move, Context], None]
    """Makes a player's move in a running game."""
    close_step: Callable[[Timed, Context], None]
    """Ends the step with the answers given so far."""
    withdraw: Callable[[Timed, Player, Context], None]
    readable_chats: Callable[[Timed, Player | None], list[Audience]]

    def apply(self, state: Timed, actor: Actor, move: Move, context: Context) -> None:
        if state.village.victory:
            raise Refusal("game-over")
        if isinstance(move, SkipIntroduction):
            _skip_introduction(state, actor, context)
            return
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
                if state.introduction:
                    state.introduction.obey(notice, context.now)

    def audiences(self, state: Timed, seat: SeatId | None) -> set[Audience]:
        channels = set(self.readable_chats(state, state.player_at(seat)))
        return channels | {STORY} if state.village.victory else channels

    def parts(self, state: Timed) -> dict[SeatId, str]:
        return {state.seats[player.position]: player.role for player in state.village.players}

    def summary(self, state: Timed) -> Summary:
        if victory := state.village.victory:
            return Summary(True, [state.seats[winner] for winner in victory.players], state.seats)
        is_paused, is_timed = state.timer.paused is not None, state.timer.length is not None
        return Summary(step=state.prompt, is_paused=is_paused, is_timed=is_timed)

    def credits(self, state: Timed) -> dict[SeatId, Credit]:
        earned = awards(state.record, state.village, state.bet_scores)
        return credits_for(state.village, state.seats, earned)

    def deadline(self, state: Timed) -> interface.Millis | None:
        return state.timer.ends_at


def _skip_introduction(state: TimedState, actor: Actor, context: Context) -> None:
    if not actor.is_host:
        raise Refusal("not-host")
    if state.introduction:
        state.timer.extend(-state.introduction.left(context.now))
        state.introduction = None
