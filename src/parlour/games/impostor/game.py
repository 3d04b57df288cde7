"""Impostor as a room sees it."""

from collections.abc import Sequence

from parlour.games import interface
from parlour.games.abilities import WithoutPhones
from parlour.games.chance import Chance
from parlour.games.decks.ability import DecksPreview, WithDecks, deck_for
from parlour.games.decks.pile import spend_one
from parlour.games.impostor import flow, views
from parlour.games.impostor.state import ImpostorMove, ImpostorSettings, ImpostorState, WordClue
from parlour.games.interface import Actor, Context, Credit, Entrant, Refusal, SeatId, Summary
from parlour.games.timer import Timer

MOST_PLAYERS = 12
CHOICES = 8

Settings = ImpostorSettings
State = ImpostorState
Entrants = Sequence[Entrant]


class Impostor(interface.Game[Settings, State, ImpostorMove], WithDecks, WithoutPhones):
    name = "impostor"
    points_for_a_win = 1
    settings_type = ImpostorSettings
    state_type = ImpostorState
    move_type = ImpostorMove
    page_types = (views.ImpostorView, DecksPreview)

    def default_settings(self, language: str) -> Settings:
        return ImpostorSettings(decks=[deck_for(language)])

    def preview(self, settings: Settings, entrants: Entrants, context: Context) -> DecksPreview:
        return self.preview_decks(settings.decks, context)

    def check(self, settings: Settings, entrants: Entrants, context: Context) -> None:
        self.check_decks(settings.decks, context, fewest_cards=CHOICES)
        if len(entrants) < flow.FEWEST_PLAYERS:
            raise Refusal("too-few-players", fewest=flow.FEWEST_PLAYERS)
        if len(entrants) > MOST_PLAYERS:
            raise Refusal("too-many-players", most=MOST_PLAYERS)

    def start(self, settings: Settings, entrants: Entrants, context: Context) -> State:
        random, shelf = Chance(context.new_seed()).draw(), context.shelf
        cards = spend_one(self.decks.merged(settings.decks, shelf), CHOICES - 1, shelf, random)
        hints = cards[0].disallowed if settings.gives_hint else []
        order = random.sample([entrant.seat for entrant in entrants], len(entrants))
        game = ImpostorState(
            settings,
            order=order,
            dealt=order[:],
            impostor=random.choice(order),
            word=cards[0].secret,
            hint=random.choice(hints) if hints else None,
            choices=random.sample([card.secret for card in cards], CHOICES),
            to_say=[WordClue(seat, n + 1) for n in range(settings.rounds) for seat in order],
            lender=next(entrant.seat for entrant in entrants if entrant.is_host),
            phoneless=[entrant.seat for entrant in entrants if not entrant.has_phone],
            timer=Timer(),
        )
        flow.open_step(game, "look", context.now)
        return game

    def apply(self, state: State, actor: Actor, move: ImpostorMove, context: Context) -> None:
        flow.answer(state, actor.seat, move, context)

    def notify(self, state: State, notice: interface.Notice, context: Context) -> None:
        match notice:
            case interface.TimeUp():
                flow.close_step(state, context.now)
            case interface.SeatRemoved(seat) if seat in state.order:
                flow.remove(state, seat, context.now)
            case _:
                state.timer.obey(notice, context.now)

    def view(self, state: State, seat: SeatId | None) -> views.ImpostorView:
        return views.view(state, seat)

    def parts(self, state: State) -> dict[SeatId, str]:
        return {seat: "impostor" if seat == state.impostor else "insider" for seat in state.dealt}

    def summary(self, state: State) -> Summary:
        if state.result is None:
            is_paused, is_timed = state.timer.paused is not None, state.timer.length is not None
            return Summary(step=state.prompt, is_paused=is_paused, is_timed=is_timed)
        finishers = [] if state.result == "too-few" else state.order
        impostor_wins = state.result in ("escaped", "guessed")
        winners = [seat for seat in finishers if (seat == state.impostor) == impostor_wins]
        return Summary(True, winners, finishers)

    def credits(self, state: State) -> dict[SeatId, Credit]:
        return {seat: Credit(role=part) for seat, part in self.parts(state).items()}

    def deadline(self, state: State) -> interface.Millis | None:
        return state.timer.ends_at
