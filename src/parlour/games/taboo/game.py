"""Taboo as a room sees it."""

from collections.abc import Callable, Hashable, Sequence

from msgspec import json, structs

from parlour.games import interface
from parlour.games.abilities import WithCalls, WithoutPhones
from parlour.games.chance import Chance
from parlour.games.decks.ability import DECK_PAGE_TYPES, WithDecks, deck_for
from parlour.games.decks.pile import Pile
from parlour.games.interface import Actor, Context, Entrant, Refusal, SeatId, Summary
from parlour.games.memo import Cache
from parlour.games.structs import with_own_part
from parlour.games.taboo import best_scores, flow, lineup, moves, results, roster, views
from parlour.games.taboo.commands import TabooMove
from parlour.games.taboo.events import CardResolved, GameEnded, JoinedTeam
from parlour.games.taboo.settings import SMALLEST_TEAM, TabooSettings
from parlour.games.taboo.state import Pause, TabooStage, TabooState, Teammate

_MOST_SEAT_IDS = 1_000_000


class Taboo(
    interface.Game[TabooSettings, TabooState, TabooMove],
    WithCalls[TabooSettings],
    WithDecks,
    WithoutPhones,
):
    name = "taboo"
    points_for_a_win = 2
    settings_type = TabooSettings
    state_type = TabooState
    move_type = TabooMove
    event_type = CardResolved | JoinedTeam | GameEnded
    page_types = (views.TabooView, views.TabooPreview, *DECK_PAGE_TYPES)

    def default_settings(self, language: str) -> TabooSettings:
        return TabooSettings(decks=[deck_for(language)])

    def is_on_a_call(self, settings: TabooSettings) -> bool | None:
        return False if settings.one_phone else None

    def with_call(self, settings: TabooSettings, is_on: bool) -> TabooSettings:
        turns_each = 1 if settings.has_no_names else settings.turns_each
        return structs.replace(settings, one_phone=False, just_teams=False, turns_each=turns_each)

    def settings_after(self, settings: TabooSettings, state: TabooState) -> TabooSettings:
        """The teams stay as they ended."""
        if len(state.teams) != settings.teams or settings.has_no_names:
            return settings
        return structs.replace(settings, lineup={p.seat: p.team for p in state.players})

    def for_any_room(self, settings: TabooSettings) -> TabooSettings:
        return structs.replace(settings, lineup={})

    def preview(
        self, settings: TabooSettings, entrants: Sequence[Entrant], context: Context
    ) -> views.TabooPreview:
        teams = lineup.line_up(settings, entrants)
        return views.TabooPreview(
            **structs.asdict(self.preview_decks(settings.decks, context)),
            teams=teams,
            rounds=lineup.rounds_for(settings, teams),
            cards_needed=lineup.cards_needed(settings, teams),
        )

    def check(self, settings: TabooSettings, entrants: Sequence[Entrant], context: Context) -> None:
        self.check_decks(settings.decks, context)
        if settings.gathers_players:
            return
        teams = lineup.line_up(settings, entrants)
        if sum(map(len, teams)) < (fewest := len(teams) * SMALLEST_TEAM):
            raise Refusal("too-few-players", fewest=fewest + (not settings.host_plays))
        for team, seats in enumerate(teams, 1):
            if len(seats) < SMALLEST_TEAM:
                raise Refusal("team-too-small", team=team, fewest=SMALLEST_TEAM)

    def start(
        self, settings: TabooSettings, entrants: Sequence[Entrant], context: Context
    ) -> TabooState:
        random, shelf = Chance(context.new_seed()).draw(), context.shelf
        pile = Pile.shuffle(self.decks.stack(settings.decks, context.blobs), context, random)
        teams = lineup.line_up(settings, entrants)
        settings = structs.replace(settings, teams=len(teams))
        game = TabooState(settings, pile, random.randint(1, len(teams)), [0] * len(teams))
        game.host = next((entrant.seat for entrant in entrants if entrant.is_host), None)
        sockets = {entrant.seat: entrant.sockets for entrant in entrants if entrant.has_phone}
        for team, seats in enumerate(teams, 1):
            game.players += [
                Teammate(seat, team, sockets.get(seat, 0), has_phone=seat in sockets)
                for seat in seats
            ]
        if not settings.gathers_players:
            game.rounds = lineup.rounds_for(settings, teams) if settings.equal_turns else 0
            game.best_score = best_scores.best_for(game, shelf)
            flow.start(game, context)
        return game

    def apply(self, state: TabooState, actor: Actor, move: TabooMove, context: Context) -> None:
        moves.apply(state, actor, move, context)
        flow.settle(state, context)

    def notify(self, state: TabooState, notice: interface.Notice, context: Context) -> None:
        match notice:
            case interface.PresenceChanged(sockets):
                roster.count_sockets(state, sockets, context)
            case interface.SeatAdded():
                roster.enter(state, notice, context)
            case interface.SeatRemoved(seat) if player := state.player(seat):
                roster.remove(state, player, context)
            case interface.SeatRemoved(state.turn.borrowed_phone) if state.turn.card:
                flow.time_up(state, context)
            case interface.HostChanged(seat):
                state.host = seat
            case interface.TimeUp():
                flow.time_up(state, context)
            case interface.MoreTime(extra):
                state.timer.extend(extra)
                if notice.is_from_host and state.stage is TabooStage.PLAYING:
                    state.turn.extra_time += extra
                flow.show_card(state, context)
            case interface.PauseChanged(True, by) if not state.pause:
                flow.pause(state, Pause(by), context)
            case interface.PauseChanged(False, by) if state.pause:
                flow.resume(state, by, context)
            case interface.Abandoned():
                state.pile.put_away(context)
        flow.settle(state, context)

    def view(self, state: TabooState, seat: SeatId | None) -> views.TabooView:
        return structs.replace(views.public_view(state), me=views.part_of(state, seat))

    def viewpoints(self, state: TabooState, cache: Cache) -> Callable[[SeatId | None], bytes]:
        view_with = with_own_part(views.public_view(state))
        return lambda seat: view_with(json.encode(views.part_of(state, seat)))

    def subject(self, event: object) -> Hashable | None:
        return (event.turn, event.word) if isinstance(event, CardResolved) else None

    def parts(self, state: TabooState) -> dict[SeatId, str]:
        everybody = state.players + state.former_players
        return {p.seat: str(p.team) for p in everybody if not lineup.is_nameless(p.seat)}

    def summary(self, state: TabooState) -> Summary:
        if state.stage is not TabooStage.OVER:
            # It differs for each turn, giver and stage.
            offer = state.turn.number * _MOST_SEAT_IDS + state.turn.giver
            step = offer * len(TabooStage) + list(TabooStage).index(state.stage)
            is_timed = state.timer.length is not None
            return Summary(step=step, is_paused=state.pause is not None, is_timed=is_timed)
        named = [p for p in state.players if not lineup.is_nameless(p.seat)]
        won = results.outcome(state).winners
        return Summary(True, [p.seat for p in named if p.team in won], [p.seat for p in named])

    def deadline(self, state: TabooState) -> interface.Millis | None:
        return state.timer.ends_at
