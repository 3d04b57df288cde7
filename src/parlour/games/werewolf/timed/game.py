"""Timed Werewolf as a room sees it. Its two games differ only in their ruleset and their cast."""

from collections.abc import Callable, Sequence

from msgspec import structs

from parlour.games import interface
from parlour.games.abilities import WithBots, WithCalls, WithChat, WithTelling
from parlour.games.interface import (
    Actor,
    Audience,
    Context,
    Credit,
    Entrant,
    Millis,
    Refusal,
    SeatId,
    Summary,
)
from parlour.games.memo import Cache
from parlour.games.structs import Tagged
from parlour.games.werewolf.casting.lobby import WithCast
from parlour.games.werewolf.knowledge import pacing
from parlour.games.werewolf.knowledge.audiences import STORY
from parlour.games.werewolf.knowledge.awards import credits_for
from parlour.games.werewolf.knowledge.timed_view import TimedView
from parlour.games.werewolf.timed import (
    bot_turns,
    chat,
    events,
    flow,
    moves,
    simulation,
    start,
    views,
)
from parlour.games.werewolf.timed.moves import TimedMove
from parlour.games.werewolf.timed.night import length, narrator
from parlour.games.werewolf.timed.settings import PRESETS, TimedSettings, club_night
from parlour.games.werewolf.timed.state import RulesetName, TimedState
from parlour.games.werewolf.timed.viewpoints import viewpoints

MOST_CLASSIC_PLAYERS = 20

_WEREWOLF_GAMES = {"millers-hollow", "classic", "game-master"}


class TimedWerewolf(
    WithCast[TimedSettings, TimedState, TimedMove],
    WithBots[TimedSettings],
    WithCalls[TimedSettings],
    WithChat[TimedState],
    WithTelling,
):
    ruleset: RulesetName
    settings_type = TimedSettings
    state_type = TimedState
    move_type = TimedMove
    event_type = events.TimedEvent
    page_types = (simulation.Estimate,)
    time_for_the_ending = pacing.ENDING

    def with_preset(self, settings: TimedSettings, preset: str) -> TimedSettings:
        if preset == "club-night":
            return club_night(settings)
        return super().with_preset(settings, preset)

    def is_on_a_call(self, settings: TimedSettings) -> bool:
        return settings.on_a_call

    def with_call(self, settings: TimedSettings, is_on: bool) -> TimedSettings:
        """In one room, a neighbour would see the roles on a dead player's phone."""
        dead_see_roles = settings.dead_see_roles and is_on
        return structs.replace(settings, on_a_call=is_on, dead_see_roles=dead_see_roles)

    def preview(
        self, settings: TimedSettings, entrants: Sequence[Entrant], context: Context
    ) -> length.TimedPreview:
        planned = self.as_planned(settings, entrants, context)
        cast = super().preview(settings, entrants, context)
        return length.preview(self.ruleset, planned, self.players(entrants), cast)

    def for_any_room(self, settings: TimedSettings) -> TimedSettings:
        return structs.replace(super().for_any_room(settings), solo_role=None)

    def as_planned(
        self, settings: TimedSettings, entrants: Sequence[Entrant], context: Context
    ) -> TimedSettings:
        if settings.solo_role and sum(not entrant.is_bot for entrant in entrants) != 1:
            settings = structs.replace(settings, solo_role=None)
        return super().as_planned(settings, entrants, context)

    def estimate(
        self, settings: TimedSettings, entrants: Sequence[Entrant], context: Context
    ) -> simulation.Estimate | Callable[[], simulation.Estimate]:
        planned = structs.replace(self.as_planned(settings, entrants, context), solo_role=None)
        return simulation.estimate(self.ruleset, planned, self.players(entrants))

    def start(
        self, settings: TimedSettings, entrants: Sequence[Entrant], context: Context
    ) -> TimedState:
        bots = [position for position, entrant in enumerate(entrants) if entrant.is_bot]
        is_anyone_new = any(not (e.is_bot or e.games_played & _WEREWOLF_GAMES) for e in entrants)
        settings, seats = self.as_dealt(settings, entrants, context), self.players(entrants)
        return start.deal(self.ruleset, settings, seats, bots, context, is_anyone_new=is_anyone_new)

    def apply(self, state: TimedState, actor: Actor, move: TimedMove, context: Context) -> None:
        moves.play(state, actor, move, context)

    def notify(self, state: TimedState, notice: interface.Notice, context: Context) -> None:
        narrator.obey(state, notice, context.now)
        match notice:
            case interface.TimeUp(is_deadline=True) if self.deadline(state) != state.timer.ends_at:
                flow.hear_the_next_bot(state, context)
            case interface.TimeUp():
                flow.close_step(state, context)
            case interface.PlayOut():
                flow.play_out(state, context)
            case interface.SeatRemoved(seat) if player := state.player_at(seat):
                flow.withdraw(state, player, context)
            case interface.BotTookOver(seat) if player := state.player_at(seat):
                state.bots = sorted([*state.bots, player.position])
                state.timer.stop_idling(context.now)
                bot_turns.wait_for_bots(state, bot_turns.SECONDS_APART, context)
                flow.close_step_if_answered(state, context)
            case interface.BotHandedBack(seat) if player := state.player_at(seat):
                state.bots.remove(player.position)
                state.last_answers[player.position] = state.village.turn
            case interface.MoreTime(is_for_news=False):
                state.timer.obey(notice, context.now)
            case _:
                state.timer.obey(notice, context.now)
                state.next_word.obey(notice, context.now)
                if state.introduction:
                    state.introduction.obey(notice, context.now)
        narrator.wait_if_gone(state, context.now)

    def deadline(self, state: TimedState) -> Millis | None:
        return min(filter(None, (state.timer.ends_at, state.next_word.ends_at)), default=None)

    def view(self, state: TimedState, seat: SeatId | None) -> TimedView:
        return views.seen_by(state, views.public_view(state), state.player_at(seat))

    def viewpoints(self, state: TimedState, cache: Cache) -> Callable[[SeatId | None], bytes]:
        return viewpoints(state, cache)

    def audiences(self, state: TimedState, seat: SeatId | None) -> set[Audience]:
        channels = set(chat.readable(state, state.player_at(seat)))
        return channels | {STORY} if state.village.victory else channels

    def check_chat(self, state: TimedState, seat: SeatId, channel: Audience) -> None:
        player = state.player_at(seat)
        if player is None or channel not in chat.writable(state, player):
            raise Refusal("channel-closed")

    def time_to_tell(self, event: Tagged) -> Millis:
        return events.time_to_tell(event)

    def parts(self, state: TimedState) -> dict[SeatId, str]:
        return {state.seats[player.position]: player.role for player in state.village.players}

    def summary(self, state: TimedState) -> Summary:
        if victory := state.village.victory:
            return Summary(True, [state.seats[winner] for winner in victory.players], state.seats)
        is_paused, is_timed = state.timer.paused is not None, state.timer.length is not None
        return Summary(step=state.prompt, is_paused=is_paused, is_timed=is_timed)

    def credits(self, state: TimedState) -> dict[SeatId, Credit]:
        return credits_for(state.record, state.village, state.bet_scores, state.seats)


class MillersHollow(TimedWerewolf):
    name = ruleset = "millers-hollow"

    def with_preset(self, settings: TimedSettings, preset: str) -> TimedSettings:
        if preset in PRESETS:
            return PRESETS[preset](settings)
        return super().with_preset(settings, preset)

    def check(self, settings: TimedSettings, entrants: Sequence[Entrant], context: Context) -> None:
        if not settings.wait_for_hunter:
            raise Refusal("bad-settings", field="waitForHunter")
        super().check(settings, entrants, context)


class Classic(TimedWerewolf):
    name = ruleset = "classic"

    def default_settings(self, language: str) -> TimedSettings:
        return TimedSettings(casting="classic")

    def check(self, settings: TimedSettings, entrants: Sequence[Entrant], context: Context) -> None:
        if settings.casting != "classic" or settings.is_cast_drawn:
            raise Refusal("bad-settings", field="casting")
        if len(entrants) > MOST_CLASSIC_PLAYERS:
            raise Refusal("too-many-players", most=MOST_CLASSIC_PLAYERS)
        super().check(settings, entrants, context)
