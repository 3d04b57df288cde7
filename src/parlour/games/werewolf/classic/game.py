"""Classic Werewolf as a room sees it."""

from collections import Counter
from collections.abc import Sequence

from parlour.games import interface
from parlour.games.chance import Chance
from parlour.games.interface import Actor, Audience, Context, Entrant, Refusal, SeatId, Summary
from parlour.games.werewolf import engine
from parlour.games.werewolf.audiences import STORY
from parlour.games.werewolf.classic import chat, flow, moves, views
from parlour.games.werewolf.classic.commands import ClassicMove
from parlour.games.werewolf.classic.events import CardsDealt, ClassicEvent
from parlour.games.werewolf.classic.settings import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    ClassicSettings,
    cast_for,
)
from parlour.games.werewolf.classic.state import NIGHT_STEPS, ClassicState, ClassicStep
from parlour.games.werewolf.options import Options
from parlour.games.werewolf.rulesets import CLASSIC
from parlour.games.werewolf.summary import summary
from parlour.games.werewolf.terms import Role


class Classic(interface.Game[ClassicSettings, ClassicState, ClassicMove]):
    name = "classic"
    settings_type = ClassicSettings
    state_type = ClassicState
    move_type = ClassicMove
    event_type = ClassicEvent
    page_types = (views.ClassicView, views.ClassicPreview)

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

    def apply(self, state: ClassicState, actor: Actor, move: ClassicMove, context: Context) -> None:
        moves.apply(state, actor, move, context)

    def notify(self, state: ClassicState, notice: interface.Notice, context: Context) -> None:
        match notice:
            case interface.TimeUp():
                flow.close_step(state, context)
            case interface.SeatRemoved(seat) if player := state.player_at(seat):
                flow.withdraw(state, player, context)
            case _:
                state.timer.obey(notice, context.now)

    def view(self, state: ClassicState, seat: SeatId | None) -> views.ClassicView:
        return views.view(state, seat)

    def audiences(self, state: ClassicState, seat: SeatId | None) -> set[Audience]:
        player = state.player_at(seat)
        channels = set(chat.readable(state, player)) if player else set()
        return channels | {STORY} if state.village.victory else channels

    def check_chat(self, state: ClassicState, seat: SeatId, channel: Audience) -> None:
        player = state.player_at(seat)
        if player is None:
            raise Refusal("not-playing")
        if channel not in chat.writable(state, player):
            may_speak = player.alive or (player.is_wolf and state.step in NIGHT_STEPS)
            raise Refusal("channel-closed" if may_speak else "you-are-dead")

    def summary(self, state: ClassicState) -> Summary:
        return summary(state.village, state.seats, state.prompt, state.timer)

    def deadline(self, state: ClassicState) -> interface.Millis | None:
        return state.timer.ends_at


def start_with(
    settings: ClassicSettings, seats: list[SeatId], roles: Sequence[Role], context: Context
) -> ClassicState:
    village = engine.begin(
        CLASSIC, roles, Options(skip_idle_calls=True), Chance(context.new_seed())
    )
    game = ClassicState(settings, seats, village)
    context.emit(CardsDealt(), interface.EVERYONE)
    flow.open_step(
        game, ClassicStep.REVEAL if settings.confirm_roles else ClassicStep.WOLVES, context
    )
    return game
