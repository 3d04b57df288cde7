"""A game master who enters the decisions of a game between bots gets the same game."""

from random import Random

import pytest

from parlour.games.interface import Actor, Context, Entrant, TimeUp
from parlour.games.werewolf.engine.plays import Decision, Outcome
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.master.commands import Deal, Decide
from parlour.games.werewolf.master.game import GameMaster
from parlour.games.werewolf.timed.game import MillersHollow
from tests.support.timed import random_house_rules

MASTER = Entrant(99, is_host=True)


def outcomes(context):
    return [emitted.event for emitted in context.emitted if isinstance(emitted.event, Outcome)]


def deaths(context):
    return [(o.turn, death.player, death.cause) for o in outcomes(context) for death in o.deaths]


@pytest.mark.parametrize("seed", range(100))
def test_the_game_masters_mode_gives_the_same_deaths_and_winners(seed):
    random = Random(seed)
    players = [Entrant(seat, is_bot=True) for seat in range(random.randint(4, 24))]
    settings = random_house_rules(len(players), random)
    settings.options.skip_idle_calls = False  # Without a game master, no call is skipped.
    played, replayed = Context(0, lambda: str(seed)), Context(0, lambda: str(seed))
    bots = MillersHollow().start(settings, players, played)
    while not bots.village.victory:
        MillersHollow().notify(bots, TimeUp(), played)

    mastered = GameMaster().start(settings, [MASTER, *players], replayed)

    def enter(move, *fields):
        GameMaster().apply(mastered, Actor(MASTER.seat), move(mastered.prompt, *fields), replayed)

    enter(Deal, {player.position: player.original_role for player in bots.village.players})
    mastered.village.holds_burials = bots.village.holds_burials  # A hidden cast always has them.
    mastered.village.chance.draws = 1  # The same lot must fall for a dog-wolf's side.
    for outcome in outcomes(played):
        if outcome.call is not Call.WAKE and not mastered.is_over:
            assert mastered.village.queue[0] is outcome.call
            enter(Decide, None if outcome.decision == Decision() else outcome.decision)

    assert deaths(replayed) == deaths(played)
    assert mastered.village.victory == bots.village.victory
