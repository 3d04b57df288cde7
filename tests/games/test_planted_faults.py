"""The checks that all games share must fail when a fault is planted in a game."""

import pytest
from msgspec.structs import replace

from parlour.api.live.viewer import Viewer
from parlour.games.interface import EVERYONE, Context, Game, Refusal, SeatRemoved
from parlour.games.taboo import flow as taboo_flow
from parlour.games.taboo.commands import Complete
from parlour.games.taboo.state import TabooState
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import Village
from parlour.games.werewolf.roles.pack import PackVoted
from parlour.games.werewolf.timed import views as timed_views
from tests.games import test_every_game as checks
from tests.kits import KITS
from tests.support.clumsy import ClumsyGame, Drift, Stall
from tests.support.two_worlds import Leak


class Planter:
    """Changes one game's rules for the length of a test."""

    def __init__(self, name, monkeypatch):
        self.kit, self.set = KITS[name], monkeypatch.setattr
        self.game = type(self.kit.new_game())

    def in_view(self, leak):
        """`leak(state, seat, view)` gives the fields of the view to overwrite."""
        honest = self.game.view

        def view(game, state, seat):
            return replace(seen := honest(game, state, seat), **leak(state, seat, seen) or {})

        self.set(self.game, "view", view)
        self.set(self.game, "viewpoints", Game.viewpoints)

    def around(self, method, fault):
        """`fault(carry_on, state, ...)` runs in the place of one of the game's methods."""
        honest = getattr(self.game, method)
        self.set(self.game, method, lambda game, *args: fault(lambda: honest(game, *args), *args))

    def in_refusals(self, secret):
        def apply(carry_on, state, actor, move, context):
            try:
                carry_on()
            except Refusal as refusal:
                raise Refusal(refusal.code, hint=secret(state)) from None

        self.around("apply", apply)

    def tell_everyone_of(self, kind):
        honest = Context.emit

        def emit(context, event, audience, **options):
            honest(context, event, EVERYONE if isinstance(event, kind) else audience, **options)

        self.set(Context, "emit", emit)


def show_the_card_to_guessers(plant):
    plant.in_view(lambda state, _, view: view.me and {"me": replace(view.me, card=state.turn.card)})


def show_the_card_to_a_latecomer(plant):
    honest = TabooState.may_see

    def may_see(state, seat, dealt):
        return honest(state, seat, dealt) or state.player(seat).sits_out_turn == dealt.turn

    plant.set(TabooState, "may_see", may_see)


def send_the_card_in_an_event_for_everyone(plant):
    plant.set(taboo_flow, "RELAYS", EVERYONE)


def give_away_the_length_of_the_word(plant):
    def leak(state, seat, view):
        return state.turn.card and {"cards_left": len(state.turn.card.secret)}

    plant.in_view(leak)


def tell_a_watcher_how_many_words_are_taboo(plant):
    def leak(state, seat, view):
        return seat is None and state.turn.card and {"word": len(state.turn.card.disallowed)}

    plant.in_view(leak)


def quote_the_card_in_a_refusal(plant):
    plant.in_refusals(lambda state: state.turn.card.secret if state.turn.card else "")


def send_the_card_to_a_page_that_reconnects(plant):
    honest = Viewer.__init__

    def connect(viewer, room, user, clock, send):
        honest(viewer, room, user, clock, send)
        send(room.state.turn.card)

    plant.set(Viewer, "__init__", connect)


def give_longer_words_more_time(plant):
    honest = taboo_flow.show_card

    def show_card(state, context):
        state.timer.extend(len(state.turn.card.secret) if state.turn.card else 0)
        honest(state, context)

    plant.set(taboo_flow, "show_card", show_card)


def show_who_has_answered(plant):
    plant.in_view(lambda state, seat, view: {"answered": sorted(state.answers | state.picks)})


def publish_every_play(plant):
    plant.tell_everyone_of(Outcome)


def publish_the_packs_votes(plant):
    plant.tell_everyone_of(PackVoted)


def let_anyone_read_the_wolves_chat(plant):
    plant.around("audiences", lambda carry_on, state, seat: carry_on() | {"wolves"})


def name_the_seer_in_a_refusal(plant):
    def seers(state):
        return str([p.position for p in state.village.players if p.role is Role.SEER])

    plant.in_refusals(seers)


def show_the_guesses_of_the_dead(plant):
    plant.in_view(lambda state, seat, view: {"guesses": state.guesses})


def drop_the_beats_of_the_secretly_dead(plant):
    def all_the_dead(village):
        return {player.role for player in village.players if not player.alive}

    plant.set(Village, "roles_known_dead", all_the_dead)


def show_the_packs_marks_to_any_power(plant):
    plant.set(timed_views, "_is_hunting", lambda state, player: player in state.questions)


def end_a_call_with_its_answer(plant):
    def apply(carry_on, state, actor, move, context):
        carry_on()
        if state.step.called and state.picks:
            state.timer.restart(context.now, 3)

    plant.around("apply", apply)


def show_who_is_awake(plant):
    plant.in_view(lambda state, seat, view: {"answered": sorted(state.questions)})


def count_the_secret_plays(plant):
    def leak(state, seat, view):
        return view.square and {"square": replace(view.square, turn=state.prompt)}

    plant.in_view(leak)


def show_a_hidden_cast(plant):
    def leak(state, seat, view):
        cast = view.square and sorted(player.original_role for player in state.village.players)
        return cast and {"square": replace(view.square, spare_cards=cast)}

    plant.in_view(leak)


LEAKS = {
    "taboo": [
        show_the_card_to_guessers,
        show_the_card_to_a_latecomer,
        send_the_card_in_an_event_for_everyone,
        give_away_the_length_of_the_word,
        tell_a_watcher_how_many_words_are_taboo,
        quote_the_card_in_a_refusal,
        send_the_card_to_a_page_that_reconnects,
        give_longer_words_more_time,
    ],
    "classic": [
        show_who_has_answered,
        publish_every_play,
        let_anyone_read_the_wolves_chat,
        name_the_seer_in_a_refusal,
        show_the_guesses_of_the_dead,
    ],
    "millers-hollow": [
        show_who_has_answered,
        publish_every_play,
        publish_the_packs_votes,
        name_the_seer_in_a_refusal,
        drop_the_beats_of_the_secretly_dead,
        show_the_packs_marks_to_any_power,
    ],
    "classic-called": [show_who_has_answered, end_a_call_with_its_answer],
    "millers-hollow-called": [drop_the_beats_of_the_secretly_dead, show_who_is_awake],
    "game-master": [
        publish_every_play,
        name_the_seer_in_a_refusal,
        show_the_guesses_of_the_dead,
        count_the_secret_plays,
        show_a_hidden_cast,
    ],
}


@pytest.mark.parametrize(("name", "leak"), [(name, leak) for name in LEAKS for leak in LEAKS[name]])
def test_a_planted_leak_is_found(name, leak, monkeypatch):
    leak(Planter(name, monkeypatch))
    with pytest.raises(Leak):
        checks.test_no_viewer_can_tell_two_worlds_apart(KITS[name])


def test_state_that_is_lost_in_a_reload_is_found(monkeypatch):
    def keep_a_tuple(carry_on, state, actor, move, context):
        carry_on()
        if isinstance(move, Complete):
            state.teams_this_round = tuple(state.teams_this_round)  # It comes back as a list.

    Planter("taboo", monkeypatch).around("apply", keep_a_tuple)
    with pytest.raises(Drift):
        for seed in range(5):
            ClumsyGame(KITS["taboo"], seed).play_to_the_end()


def test_a_game_that_waits_for_a_removed_player_is_found(monkeypatch):
    def ignore_removals(carry_on, state, notice, context):
        if not isinstance(notice, SeatRemoved):
            carry_on()

    Planter("taboo", monkeypatch).around("notify", ignore_removals)
    with pytest.raises(Stall):
        checks.test_whoever_is_removed_at_any_step_the_game_goes_on_or_ends(KITS["taboo"])
