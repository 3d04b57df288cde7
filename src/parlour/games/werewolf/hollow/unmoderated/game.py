"""Millers Hollow without a game master, as a room sees it."""

from collections.abc import Callable, Sequence

from parlour.games import interface
from parlour.games.interface import Actor, Audience, Context, Entrant, Refusal, SeatId, Summary
from parlour.games.structs import Message
from parlour.games.werewolf.audiences import DAY, STORY
from parlour.games.werewolf.hollow import setup
from parlour.games.werewolf.hollow.reference import HollowReference, reference
from parlour.games.werewolf.hollow.unmoderated import chat, flow, moves, simulation, start, views
from parlour.games.werewolf.hollow.unmoderated.commands import UnmoderatedMove
from parlour.games.werewolf.hollow.unmoderated.events import UnmoderatedEvent
from parlour.games.werewolf.hollow.unmoderated.settings import UnmoderatedSettings
from parlour.games.werewolf.hollow.unmoderated.state import UnmoderatedState
from parlour.games.werewolf.summary import summary


class Unmoderated(interface.Game[UnmoderatedSettings, UnmoderatedState, UnmoderatedMove]):
    name = "millers-hollow"
    settings_type = UnmoderatedSettings
    state_type = UnmoderatedState
    move_type = UnmoderatedMove
    event_type = UnmoderatedEvent
    page_types = (views.UnmoderatedView, simulation.Estimate)
    has_bots = True

    def reference(self) -> HollowReference:
        return reference()

    def estimate(
        self, settings: UnmoderatedSettings, entrants: Sequence[Entrant]
    ) -> simulation.Estimate:
        return simulation.estimate(settings, _seats(entrants))

    def public_settings(self, settings: UnmoderatedSettings) -> UnmoderatedSettings:
        return setup.redacted(settings)

    def preview(
        self, settings: UnmoderatedSettings, entrants: Sequence[Entrant], context: Context
    ) -> setup.HollowPreview:
        return setup.preview(settings, _seats(entrants))

    def check(
        self, settings: UnmoderatedSettings, entrants: Sequence[Entrant], context: Context
    ) -> None:
        for problem in setup.problems(settings, _seats(entrants)):
            raise problem

    def start(
        self, settings: UnmoderatedSettings, entrants: Sequence[Entrant], context: Context
    ) -> UnmoderatedState:
        bots = [position for position, entrant in enumerate(entrants) if entrant.is_bot]
        return start.deal(settings, _seats(entrants), bots, context)

    def apply(
        self, state: UnmoderatedState, actor: Actor, move: UnmoderatedMove, context: Context
    ) -> None:
        moves.apply(state, actor, move, context)

    def notify(self, state: UnmoderatedState, notice: interface.Notice, context: Context) -> None:
        match notice:
            case interface.TimeUp():
                flow.close_step(state, context)
            case interface.SeatRemoved(seat) if player := state.player_at(seat):
                flow.withdraw(state, player, context)
            case interface.BotTookOver(seat) if player := state.player_at(seat):
                state.bots = sorted([*state.bots, player.position])
                if state.timer.paused == "idle":
                    state.timer.resume(context.now)
                flow.close_step_if_answered(state, context)
            case _:
                state.timer.obey(notice, context.now)

    def view(self, state: UnmoderatedState, seat: SeatId | None) -> views.UnmoderatedView:
        return views.view(state, seat)

    def viewpoints(self, state: UnmoderatedState) -> Callable[[SeatId | None], Message]:
        public = views.public_view(state)
        return lambda seat: views.seen_by(state, public, state.player_at(seat))

    def audiences(self, state: UnmoderatedState, seat: SeatId | None) -> set[Audience]:
        player = state.player_at(seat)
        channels = set(chat.readable(state, player)) if player else {DAY}
        return channels | {STORY} if state.village.victory else channels

    def check_chat(self, state: UnmoderatedState, seat: SeatId, channel: Audience) -> None:
        player = state.player_at(seat)
        if player is None or channel not in chat.writable(state, player):
            raise Refusal("channel-closed")

    def summary(self, state: UnmoderatedState) -> Summary:
        return summary(state.village, state.seats, state.prompt, state.timer)

    def deadline(self, state: UnmoderatedState) -> interface.Millis | None:
        return state.timer.ends_at


def _seats(entrants: Sequence[Entrant]) -> list[SeatId]:
    return [entrant.seat for entrant in entrants]
