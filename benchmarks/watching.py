"""The share of a first game with a TV that is spent watching it.

Bots play, to make the news. The TV's time is the server's own, and people's time is assumed.
"""

from itertools import repeat

from benchmarks.report import Row
from parlour.games.interface import EVERYONE, Context
from parlour.games.werewolf.timed import flow, start
from parlour.games.werewolf.timed.game import MillersHollow
from parlour.games.werewolf.timed.settings import TimedSettings

GAMES = 100
HEAD_COUNTS = 6, 8, 12
SECONDS_TO_ACT = {"reveal": 15, "beat": 10, "results": 5, "discussion": 35, "ballot": 10}
"""For the slowest player of a brisk table. A table that talks for longer watches less."""
SECONDS_FOR_ANY_OTHER_STEP = 10


def seconds_of_a_game(players, seed):
    """Those spent watching, with the result and the awards, and those spent playing."""
    game, seats = MillersHollow(), list(range(players))
    settings = game.with_preset(TimedSettings(), "first-game")
    context = Context(0, repeat(f"{players}/{seed}").__next__)
    state, playing = start.deal(game.ruleset, settings, seats, seats, context), 0
    while not state.village.victory:
        playing += SECONDS_TO_ACT.get(state.step.kind, SECONDS_FOR_ANY_OTHER_STEP)
        flow.close_step(state, context)
    news = (each.event for each in context.emitted if each.audience == EVERYONE)
    return (sum(map(game.time_to_tell, news)) + game.time_for_the_ending) / 1000, playing


def mean_seconds(players, games=GAMES):
    times = [seconds_of_a_game(players, seed) for seed in range(games)]
    return [sum(column) / games for column in zip(*times, strict=True)]


async def measure():
    for players in HEAD_COUNTS:
        watching, playing = mean_seconds(players)
        share = watching / (watching + playing)
        yield Row(
            f"A first game of {players} with a TV: time spent watching",
            f"{share:.0%}: {watching / 60:.1f} of {(watching + playing) / 60:.1f} minutes",
            "25%",
            share < 0.25,
        )
