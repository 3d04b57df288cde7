"""Impostor as a room sees it."""

from collections.abc import Sequence

from msgspec import structs

from parlour.games import interface
from parlour.games.abilities import WithCalls, WithoutPhones
from parlour.games.chance import Chance
from parlour.games.decks.ability import DecksPreview, WithDecks, deck_for
from parlour.games.impostor import flow, moves, views
from parlour.games.impostor.secrets import draw_secrets
from parlour.games.impostor.state import ImpostorMove, ImpostorSettings, ImpostorState
from parlour.games.interface import Actor, Context, Credit, Entrant, Refusal, SeatId, Summary
from parlour.games.timer import Timer

MOST_PLAYERS = 12

Settings = ImpostorSettings
State = ImpostorState
Entrants = Sequence[Entrant]


class Impostor(
    interface.Game[Settings, State, ImpostorMove], WithCalls[Settings], WithDecks, WithoutPhones
):
    name = "impostor"
    points_for_a_win = 1
    settings_type = ImpostorSettings
    state_type = ImpostorState
    move_type = ImpostorMove
    page_types = (views.ImpostorView, DecksPreview)

    def default_settings(self, language: str) -> Settings:
        return ImpostorSettings(decks=[deck_for(language)])

    def is_on_a_call(self, settings: Settings) -> bool:
        return settings.types_clues

    def with_call(self, settings: Settings, is_on: bool) -> Settings:
        one_phone = settings.one_phone and not is_on
        return structs.replace(settings, types_clues=is_on, one_phone=one_phone)

    def preview(self, settings: Settings, entrants: Entrants, context: Context) -> DecksPreview:
        return self.preview_decks(settings.decks, context)

    def check(self, settings: Settings, entrants: Entrants, context: Context) -> None:
        self.check_decks(settings.decks, context, fewest_cards=settings.words)
        if len(entrants) < (fewest := flow.FEWEST_PLAYERS * settings.impostors):
            raise Refusal("too-few-players", fewest=fewest)
        if len(entrants) > MOST_PLAYERS:
            raise Refusal("too-many-players", most=MOST_PLAYERS)

    def start(self, settings: Settings, entrants: Entrants, context: Context) -> State:
        chance, shelf = Chance(context.new_seed()), context.shelf
        stack, order = self.decks.stack(settings.decks, context.blobs), [e.seat for e in entrants]
        first, *to_come = draw_secrets(stack, settings.words, shelf, chance.draw())
        game = ImpostorState(
            settings,
            order=order,
            dealt=order[:],
            lender=next(entrant.seat for entrant in entrants if entrant.is_host),
            phoneless=[entrant.seat for entrant in entrants if not entrant.has_phone],
            timer=Timer(),
            chance=chance,
            hand=flow.deal(settings, order, first, chance.draw()),
            to_come=to_come,
        )
        if settings.introduction:
            game.newcomers = [each.seat for each in entrants if self.name not in each.games_played]
        flow.open_step(game, "look", context.now)
        return game

    def apply(self, state: State, actor: Actor, move: ImpostorMove, context: Context) -> None:
        moves.play(state, actor.seat, move, context)

    def notify(self, state: State, notice: interface.Notice, context: Context) -> None:
        match notice:
            case interface.TimeUp(is_deadline=True):
                flow.run_out_of_time(state, context.now)
            case interface.TimeUp():
                flow.close_step(state, context.now)
            case interface.SeatRemoved(seat) if seat in state.order:
                flow.remove(state, seat, context.now)
            case _:
                state.timer.obey(notice, context.now)

    def view(self, state: State, seat: SeatId | None) -> views.ImpostorView:
        return views.view(state, seat)

    def parts(self, state: State) -> dict[SeatId, str]:
        fates = [*state.hand.fates, *(fate for word in state.played for fate in word.fates)]
        impostors = {fate.impostor for fate in fates}
        return {seat: "impostor" if seat in impostors else "insider" for seat in state.dealt}

    def summary(self, state: State) -> Summary:
        if state.step != "over":
            is_paused, is_timed = state.timer.paused is not None, state.timer.length is not None
            return Summary(step=state.prompt, is_paused=is_paused, is_timed=is_timed)
        counts = any(fate.result != "unfinished" for fate in state.played[0].fates)
        return Summary(True, views.winners(state), state.order if counts else [])

    def credits(self, state: State) -> dict[SeatId, Credit]:
        return {seat: Credit(role=part) for seat, part in self.parts(state).items()}

    def deadline(self, state: State) -> interface.Millis | None:
        return state.timer.ends_at
