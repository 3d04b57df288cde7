"""In random games with a game master, each forecast comes true and each undo is exact."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict

from parlour.games.interface import SeatRemoved
from parlour.games.werewolf import engine
from parlour.games.werewolf.engine.corrections import TakeOut
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.master.commands import Amend, Deal, Decide, Propose, Undo
from parlour.games.werewolf.master.game import GameMaster
from parlour.games.werewolf.master.settings import MasterSettings
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW
from tests.kits.game_master import GameMasterKit
from tests.support.sitting import Sitting
from tests.support.table import random_decision, random_settings, reloaded

MASTER = 0
LONGEST_GAME = 1000


class RandomGame(Sitting):
    """Beside the stored game runs a village that is never stored and never undone."""

    def __init__(self, players, seed):
        self.random, self.seats = Random(seed), list(range(1, players + 1))
        settings = MasterSettings(**asdict(random_settings(self.seats, self.random)))
        super().__init__(GameMaster(), settings, players + 1)
        self.order(Deal)
        self.unstored = reloaded(self.state.village)
        self.checkpoints = []
        self.context.rewind = self.context.look_back = self._rewind

    def order(self, move, *fields):
        self.do(MASTER, move(self.state.prompt, *fields))

    def play_out(self):
        for _ in range(LONGEST_GAME):
            if self.state.is_over:
                return
            self.context.emitted.clear()
            if self.random.random() < 0.02:
                self._remove_a_player()
            else:
                self._decide()
            assert self.state.village == self.unstored
            self._check_the_village()
        raise AssertionError("The game does not end")

    def _remove_a_player(self):
        seat = self.seats.pop(self.random.randrange(len(self.seats)))
        self.notify(SeatRemoved(seat))
        if leavers := self.view(MASTER).console.leavers:
            self.order(Amend, TakeOut(*leavers))
            engine.withdraw(self.unstored, MILLERS_HOLLOW, *leavers)

    def _decide(self):
        offer, before = self.view(MASTER).console.offer, self.state
        decision = random_decision(offer, self.random) if self.random.random() > 0.05 else None
        self.order(Propose, decision)
        forecast = self.view(MASTER).console.forecast
        assert self.state.village == before.village
        self.checkpoints.append(self.state)
        self.order(Decide, decision)
        after, (outcome,) = self.state, self.events(Outcome)
        assert forecast.outcome == outcome == engine.play(self.unstored, MILLERS_HOLLOW, decision)
        assert (forecast.queue, forecast.victory) == (after.village.queue, after.village.victory)
        if self.random.random() < 0.2:
            self.order(Undo)
            assert (self.state.village, self.state.clues) == (before.village, before.clues)
            self.order(Decide, decision)
            assert (self.state.village, self.state.clues) == (after.village, after.clues)

    def _rewind(self, steps):
        return self.checkpoints[-steps]

    def _check_the_village(self):
        GameMasterKit().check_state(self)
        assert self.view(self.random.choice(self.state.seats)).console is None


@settings(max_examples=120)
@given(players=st.integers(4, 12) | st.integers(4, 40), seed=st.integers(0, 2**32))
def test_games_end_and_play_the_same_when_stored_forecast_or_undone(players, seed):
    RandomGame(players, seed).play_out()


def test_random_casts_draw_on_every_role():
    casts = [random_settings(range(12), Random(seed)).cast for seed in range(200)]
    assert set().union(*casts) == set(Role)
