"""Millers Hollow without a game master, as a room sees it."""

from collections.abc import Callable, Sequence

from parlour.games import interface
from parlour.games.abilities import WithBots
from parlour.games.interface import Audience, Context, Entrant, Millis, Refusal, SeatId
from parlour.games.memo import Cache, Memo
from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.casting.lobby import MillersHollow
from parlour.games.werewolf.knowledge.square import OwnCard
from parlour.games.werewolf.timed import chat, events, flow, moves, simulation, start, views
from parlour.games.werewolf.timed.base import TimedWerewolf
from parlour.games.werewolf.timed.commands import UnmoderatedMove
from parlour.games.werewolf.timed.events import UnmoderatedEvent
from parlour.games.werewolf.timed.presets import PRESETS
from parlour.games.werewolf.timed.settings import UnmoderatedSettings
from parlour.games.werewolf.timed.state import UnmoderatedState

_CARDS = Memo[dict[int, OwnCard]]()


class Unmoderated(
    TimedWerewolf[UnmoderatedSettings, UnmoderatedState, UnmoderatedMove],
    MillersHollow[UnmoderatedSettings, UnmoderatedState, UnmoderatedMove],
    WithBots[UnmoderatedSettings],
):
    name = "millers-hollow"
    settings_type = UnmoderatedSettings
    state_type = UnmoderatedState
    move_type = UnmoderatedMove
    event_type = UnmoderatedEvent
    page_types = (views.UnmoderatedView, simulation.Estimate)

    play = staticmethod(moves.play)
    close_step = staticmethod(flow.close_step)
    withdraw = staticmethod(flow.withdraw)
    readable_chats = staticmethod(chat.readable)

    def with_preset(self, settings: UnmoderatedSettings, preset: str) -> UnmoderatedSettings:
        if preset in PRESETS:
            return PRESETS[preset](settings)
        return super().with_preset(settings, preset)

    def estimate(
        self, settings: UnmoderatedSettings, entrants: Sequence[Entrant]
    ) -> simulation.Estimate:
        return simulation.estimate(settings, self.players(entrants))

    def start(
        self, settings: UnmoderatedSettings, entrants: Sequence[Entrant], context: Context
    ) -> UnmoderatedState:
        bots = [position for position, entrant in enumerate(entrants) if entrant.is_bot]
        return start.deal(settings, self.players(entrants), bots, context)

    def notify(self, state: UnmoderatedState, notice: interface.Notice, context: Context) -> None:
        match notice:
            case interface.BotTookOver(seat) if player := state.player_at(seat):
                flow.hand_to_bot(state, player, context)
            case interface.BotHandedBack(seat) if player := state.player_at(seat):
                flow.take_from_bot(state, player)
            case interface.TimeUp(is_deadline=True) if self.deadline(state) != state.timer.ends_at:
                flow.hear_the_next_bot(state, context)
            case interface.PauseChanged() | interface.MoreTime(is_for_news=True):
                state.next_word.obey(notice, context.now)
                super().notify(state, notice, context)
            case _:
                super().notify(state, notice, context)

    def deadline(self, state: UnmoderatedState) -> Millis | None:
        return min(filter(None, (state.timer.ends_at, state.next_word.ends_at)), default=None)

    def time_to_tell(self, event: Tagged) -> Millis:
        return events.time_to_tell(event)

    def view(self, state: UnmoderatedState, seat: SeatId | None) -> views.UnmoderatedView:
        return views.view(state, seat)

    def viewpoints(
        self, state: UnmoderatedState, cache: Cache
    ) -> Callable[[SeatId | None], Message]:
        # A vote or a pick changes neither of the two things that the cards are made from.
        cards = _CARDS.get(cache, (state.village, state.clues), dict)
        public = views.public_view(state)
        return lambda seat: views.seen_by(state, public, state.player_at(seat), cards)

    def check_chat(self, state: UnmoderatedState, seat: SeatId, channel: Audience) -> None:
        player = state.player_at(seat)
        if player is None or channel not in chat.writable(state, player):
            raise Refusal("channel-closed")
