"""Classic Werewolf as a room sees it."""

from collections import Counter
from collections.abc import Hashable, Sequence

from parlour.games.chance import Chance
from parlour.games.interface import EVERYONE, Audience, Context, Entrant, Millis, Refusal, SeatId
from parlour.games.structs import Tagged
from parlour.games.werewolf import engine
from parlour.games.werewolf.classic import chat, events, flow, moves, views
from parlour.games.werewolf.classic.commands import ClassicMove
from parlour.games.werewolf.classic.events import CardsDealt, ClassicEvent
from parlour.games.werewolf.classic.settings import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    ClassicSettings,
    cast_for,
)
from parlour.games.werewolf.classic.state import NIGHT_STEPS, ClassicState, ClassicStep, rules_for
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.timed import introduction
from parlour.games.werewolf.timed.base import TimedWerewolf


class Classic(TimedWerewolf[ClassicSettings, ClassicState, ClassicMove]):
    name = "classic"
    settings_type = ClassicSettings
    state_type = ClassicState
    move_type = ClassicMove
    event_type = ClassicEvent
    page_types = (views.ClassicView, views.ClassicPreview)

    play = staticmethod(moves.play)
    close_step = staticmethod(flow.close_step)
    withdraw = staticmethod(flow.withdraw)
    readable_chats = staticmethod(chat.readable)

    def preview(
        self, settings: ClassicSettings, entrants: Sequence[Entrant], context: Context
    ) -> views.ClassicPreview:
        return views.ClassicPreview(cast_for(max(len(entrants), FEWEST_PLAYERS)))

    def check(
        self, settings: ClassicSettings, entrants: Sequence[Entrant], context: Context
    ) -> None:
        if len(entrants) < FEWEST_PLAYERS:
            raise Refusal("too-few-players", fewest=FEWEST_PLAYERS)
        if len(entrants) > MOST_PLAYERS:
            raise Refusal("too-many-players", most=MOST_PLAYERS)

    def start(
        self, settings: ClassicSettings, entrants: Sequence[Entrant], context: Context
    ) -> ClassicState:
        roles = list(Counter(cast_for(len(entrants))).elements())
        Chance(context.new_seed()).draw().shuffle(roles)
        return start_with(settings, [entrant.seat for entrant in entrants], roles, context)

    def time_to_tell(self, event: Tagged) -> Millis:
        return events.time_to_tell(event)

    def subject(self, event: object) -> Hashable | None:
        return (event.turn, event.step, event.actor) if isinstance(event, events.MoveMade) else None

    def view(self, state: ClassicState, seat: SeatId | None) -> views.ClassicView:
        return views.view(state, seat)

    def check_chat(self, state: ClassicState, seat: SeatId, channel: Audience) -> None:
        player = state.player_at(seat)
        if player is None:
            raise Refusal("not-playing")
        if channel not in chat.writable(state, player):
            may_speak = player.alive or (player.is_wolf and state.step in NIGHT_STEPS)
            raise Refusal("channel-closed" if may_speak else "you-are-dead")


def start_with(
    settings: ClassicSettings, seats: list[SeatId], roles: Sequence[Role], context: Context
) -> ClassicState:
    # A step that is left out tells everybody that the witch has no potion to use.
    options = Options(skip_idle_calls=not settings.everyone_picks)
    chance = Chance(context.new_seed())
    village = engine.begin(rules_for(settings), roles, options, chance)
    game = ClassicState(settings, seats, village)
    context.emit(CardsDealt(), EVERYONE)
    flow.open_step(
        game, ClassicStep.REVEAL if settings.confirm_roles else ClassicStep.WOLVES, context
    )
    if settings.introduction and settings.confirm_roles:
        game.introduction = introduction.begin(game.timer, roles, context.now)
    return game
