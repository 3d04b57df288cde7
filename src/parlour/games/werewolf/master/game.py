"""Millers Hollow with a game master, as a room sees it. The host starts as the master."""

from collections.abc import Callable, Sequence

from msgspec import json, structs

from parlour.games import interface
from parlour.games.abilities import WithCalls, WithChat, WithMaster, WithTelling
from parlour.games.chance import Chance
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
from parlour.games.keeping import WithKeepables
from parlour.games.memo import Cache
from parlour.games.structs import Tagged
from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.casting.lobby import WithCast
from parlour.games.werewolf.casting.reference import RuleBook
from parlour.games.werewolf.casting.setup import CastSettings
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.knowledge import news, pacing
from parlour.games.werewolf.knowledge.audiences import MASTER, STORY, WOLVES
from parlour.games.werewolf.knowledge.awards import credits_for, part_of
from parlour.games.werewolf.knowledge.news import News
from parlour.games.werewolf.knowledge.topics import TOPICS
from parlour.games.werewolf.master import departures, moves, views
from parlour.games.werewolf.master.chat import pack_chat
from parlour.games.werewolf.master.commands import GameMasterMove
from parlour.games.werewolf.master.kept_roles import KeptRoles
from parlour.games.werewolf.master.settings import MasterSettings
from parlour.games.werewolf.master.state import GameMasterState, Undealt


class GameMaster(
    WithCast[MasterSettings, GameMasterState, GameMasterMove],
    WithMaster[GameMasterState],
    WithCalls[MasterSettings],
    WithChat[GameMasterState],
    WithKeepables,
    WithTelling,
):
    name = "game-master"
    settings_type = MasterSettings
    state_type = GameMasterState
    move_type = GameMasterMove
    event_type = News | Outcome
    page_types = (RuleBook, CastSettings, *TOPICS)
    keepables = (KeptRoles(),)

    time_for_the_ending = pacing.ENDING

    def public_settings(self, settings: MasterSettings) -> MasterSettings:
        public = super().public_settings(settings)
        return structs.replace(public, own_roles=[]) if settings.options.hide_cast else public

    def is_on_a_call(self, settings: MasterSettings) -> bool:
        return settings.on_a_call

    def with_call(self, settings: MasterSettings, is_on: bool) -> MasterSettings:
        return structs.replace(settings, on_a_call=is_on)

    def players(self, entrants: Sequence[Entrant]) -> list[SeatId]:
        return [entrant.seat for entrant in entrants if not entrant.is_host]

    def master(self, state: GameMasterState) -> SeatId:
        return state.master

    def make_master(self, state: GameMasterState, seat: SeatId) -> None:
        state.master = seat

    def start(
        self, settings: MasterSettings, entrants: Sequence[Entrant], context: Context
    ) -> GameMasterState:
        settings = self.as_dealt(settings, entrants, context)
        seats, chance = self.players(entrants), Chance(context.new_seed())
        (master,) = (entrant.seat for entrant in entrants if entrant.is_host)
        roles = setup.cast_to_deal(settings, len(seats))
        undealt = Undealt(settings, roles, chance)
        return GameMasterState(master, seats, undealt, is_on_a_call=settings.on_a_call)

    def apply(
        self, state: GameMasterState, actor: Actor, move: GameMasterMove, context: Context
    ) -> None:
        moves.apply(state, actor, move, context)

    def notify(self, state: GameMasterState, notice: interface.Notice, context: Context) -> None:
        match notice:
            case interface.SeatRemoved(state.master):
                raise Refusal("game-running")  # Nobody would be left with the console.
            case interface.SeatRemoved(seat) if seat in state.seats:
                departures.leave(state, seat)
            case interface.SeatAdded(seat):
                departures.come_back(state, seat)

    def time_to_tell(self, event: Tagged) -> Millis:
        return news.time_to_tell(event)

    def view(self, state: GameMasterState, seat: SeatId | None) -> views.GameMasterView:
        return views.seen_by(state, views.public_view(state), seat)

    def viewpoints(self, state: GameMasterState, cache: Cache) -> Callable[[SeatId | None], bytes]:
        public = views.public_view(state)
        return lambda seat: json.encode(views.seen_by(state, public, seat))

    def audiences(self, state: GameMasterState, seat: SeatId | None) -> set[Audience]:
        chats = {WOLVES} if pack_chat(state, seat) else set()
        if seat == state.master:
            return chats | {STORY, MASTER}
        return {STORY} if state.is_over else chats

    def check_chat(self, state: GameMasterState, seat: SeatId, channel: Audience) -> None:
        if channel != WOLVES or pack_chat(state, seat) != "open":
            raise Refusal("channel-closed")

    def parts(self, state: GameMasterState) -> dict[SeatId, str]:
        if state.village is None:
            return dict.fromkeys(state.seats, "")
        return {state.seats[player.position]: part_of(player) for player in state.village.players}

    def summary(self, state: GameMasterState) -> Summary:
        victory = state.village and state.village.victory
        if victory:
            return Summary(True, [state.seats[p] for p in victory.players], state.seats)
        return Summary(state.is_over, returns_to_lobby=state.needs_new_cast)

    def credits(self, state: GameMasterState) -> dict[SeatId, Credit]:
        return credits_for(state.record, state.village, {}, state.seats) if state.village else {}

    def deadline(self, state: GameMasterState) -> None:
        return None
