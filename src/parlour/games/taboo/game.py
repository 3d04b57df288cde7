"""Taboo as a room sees it."""

from collections.abc import Iterable, Mapping, Sequence

from parlour.games import interface
from parlour.games.abilities import WithUploads
from parlour.games.chance import Chance
from parlour.games.interface import Actor, Context, Entrant, Refusal, SeatId, Summary
from parlour.games.taboo import flow, moves, roster, rotation, views
from parlour.games.taboo.cards import TabooCard
from parlour.games.taboo.commands import TabooMove
from parlour.games.taboo.deck_files import read_deck
from parlour.games.taboo.decks import Library, as_deck
from parlour.games.taboo.events import CardResolved, GameEnded
from parlour.games.taboo.pile import Pile, spent_keys
from parlour.games.taboo.settings import SMALLEST_TEAM, TabooSettings
from parlour.games.taboo.state import Pause, TabooStage, TabooState, Teammate

_MOST_SEAT_IDS = 1_000_000
_DECK_IN = {"de": "deutsch", "fr": "francais"}


class Taboo(interface.Game[TabooSettings, TabooState, TabooMove], WithUploads):
    name = "taboo"
    settings_type = TabooSettings
    state_type = TabooState
    move_type = TabooMove
    event_type = CardResolved | GameEnded
    page_types = (views.TabooView, views.TabooPreview, views.DeckPreview)

    def __init__(self, word_sets: Mapping[str, Iterable[TabooCard]]) -> None:
        self.library = Library(word_sets)

    def first_settings(self, language: str) -> TabooSettings:
        deck = _DECK_IN.get(language)
        return TabooSettings(decks=[deck]) if deck else TabooSettings()

    def read_upload(self, data: bytes) -> views.DeckPreview:
        return views.DeckPreview(list(as_deck(read_deck(data)).values()))

    def keep_upload(self, name: str, upload: views.DeckPreview, context: Context) -> None:
        self.library.keep(name, as_deck(upload.cards), context.shelf)

    def preview(
        self, settings: TabooSettings, entrants: Sequence[Entrant], context: Context
    ) -> views.TabooPreview:
        chosen = self.library.merged(settings.decks, context.shelf)
        return views.TabooPreview(
            teams=rotation.line_up(settings, entrants),
            decks=[
                views.DeckChoice(name, len(deck), name not in self.library.shared)
                for name, deck in self.library.decks(context.shelf).items()
            ],
            cards=len(chosen),
            fresh_cards=len(chosen.keys() - spent_keys(context.shelf)),
        )

    def check(self, settings: TabooSettings, entrants: Sequence[Entrant], context: Context) -> None:
        if not settings.decks or set(settings.decks) - self.library.decks(context.shelf).keys():
            raise Refusal("no-such-deck")
        if settings.gathers_players:
            return
        if len(entrants) < settings.teams * SMALLEST_TEAM:
            raise Refusal("too-few-players", fewest=settings.teams * SMALLEST_TEAM)
        for team, seats in enumerate(rotation.line_up(settings, entrants), 1):
            if len(seats) < SMALLEST_TEAM:
                raise Refusal("team-too-small", team=team, fewest=SMALLEST_TEAM)

    def start(
        self, settings: TabooSettings, entrants: Sequence[Entrant], context: Context
    ) -> TabooState:
        random, shelf = Chance(context.new_seed()).draw(), context.shelf
        pile = Pile.shuffle(self.library.merged(settings.decks, shelf), shelf, random)
        game = TabooState(settings, pile, random.randint(1, settings.teams), [0] * settings.teams)
        sockets = {entrant.seat: entrant.sockets for entrant in entrants}
        for team, seats in enumerate(rotation.line_up(settings, entrants), 1):
            game.players += [Teammate(seat, team, sockets[seat]) for seat in seats]
        if not settings.gathers_players:
            flow.start(game, context)
        return game

    def apply(self, state: TabooState, actor: Actor, move: TabooMove, context: Context) -> None:
        moves.apply(state, actor, move, context)
        flow.settle(state, context)

    def notify(self, state: TabooState, notice: interface.Notice, context: Context) -> None:
        match notice:
            case interface.PresenceChanged(sockets):
                roster.count_sockets(state, sockets, context)
            case interface.SeatAdded(seat, team):
                roster.enter(state, seat, team, context)
            case interface.SeatRemoved(seat) if player := state.player(seat):
                roster.remove(state, player, context)
            case interface.TimeUp():
                flow.time_up(state, context)
            case interface.MoreTime(extra):
                state.timer.extend(extra)
                flow.show_card(state, context)
            case interface.PauseChanged(True, by) if not state.pause:
                flow.pause(state, Pause(by), context)
            case interface.PauseChanged(False, by) if state.pause:
                flow.resume(state, by, context)
            case interface.Abandoned():
                state.pile.remember_spent(context.shelf)
        flow.settle(state, context)

    def view(self, state: TabooState, seat: SeatId | None) -> views.TabooView:
        return views.view(state, seat)

    def parts(self, state: TabooState) -> dict[SeatId, str]:
        return {player.seat: str(player.team) for player in state.players + state.former_players}

    def summary(self, state: TabooState) -> Summary:
        if state.stage is not TabooStage.OVER:
            # It differs for each turn, giver and stage.
            offer = state.turn.number * _MOST_SEAT_IDS + state.turn.giver
            step = offer * len(TabooStage) + list(TabooStage).index(state.stage)
            is_timed = state.timer.length is not None
            return Summary(step=step, is_paused=state.pause is not None, is_timed=is_timed)
        winners = [player.seat for player in state.players if player.team in state.winners]
        return Summary(True, winners, [player.seat for player in state.players])

    def deadline(self, state: TabooState) -> interface.Millis | None:
        return state.timer.ends_at
