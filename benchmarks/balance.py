"""How casts fare between talking bots: `python -m benchmarks.balance [KIND ...]`.

The kinds are `suggested`, `simple` and `surprise`. No seed here is used to fit or to tune.
"""

import sys
from functools import partial
from multiprocessing import Pool
from statistics import fmean

from benchmarks.report import Row
from parlour.games.werewolf.casting import setup, strengths
from parlour.games.werewolf.casting.past_casts import PastCasts
from parlour.games.werewolf.timed import simulation
from parlour.games.werewolf.timed.settings import PRESETS, TimedSettings

SEED = 2027
DRAWS_FOR_A_SIZE, GAMES_FOR_A_DRAW = 6, 200
SURPRISE = TimedSettings("surprise")


def village_wins(settings, players, games):
    played = simulation.bot_games(settings, list(range(players)), games, SEED)
    return 100 * simulation.summarise(played).wins["villagers"] / games


def default_cast(kind, players):
    settings = PRESETS["first-game" if kind == "simple" else "full-game"](TimedSettings())
    return village_wins(settings, players, 600 if players <= 20 else 250)


def default_casts(pool, kind):
    sizes = range(5, 41)
    shares = dict(zip(sizes, pool.imap(partial(default_cast, kind), sizes), strict=True))
    print(kind, ", ".join(f"{size}: {share:.0f}%" for size, share in shares.items()))
    least, most = min(shares.values()), max(shares.values())
    figure = f"{least:.0f}% to {most:.0f}%"
    yield Row(f"The village's wins, {kind}", figure, "40% to 60%", least >= 40 and most <= 60)


def surprise(players, number):
    """How often the village wins with one draw, and how often the roles' points say it would."""
    drawn = setup.with_cast_drawn(SURPRISE, players, f"{SEED}/{players}/{number}", {})
    expected = strengths.chances(setup.cast_to_deal(drawn, players))["villagers"]
    return village_wins(drawn, players, GAMES_FOR_A_DRAW), 100 * expected


def roles_met(room):
    past = PastCasts()
    for game in range(10):
        drawn = setup.with_cast_drawn(SURPRISE, 12, f"{SEED}/{room}/{game}", past.games_since())
        past.add(setup.cast_to_deal(drawn, 12), {})
    return len(past.last_dealt)


def surprises(pool):
    draws = [(players, number) for players in range(6, 21) for number in range(DRAWS_FOR_A_SIZE)]
    played = pool.starmap(surprise, draws, 1)
    even = sum(35 <= share <= 65 for share, _ in played)
    figure, is_met = f"{even} of {len(played)}", even >= 0.9 * len(played)
    yield Row("Draws in which the village wins 35% to 65%", figure, "9 in 10", is_met)
    error = fmean(abs(share - expected) for share, expected in played)
    yield Row("Mean gap between the points' estimate and play", f"{error:.1f} points")
    met = pool.map(roles_met, range(100))
    figure = f"{min(met)} to {max(met)}"
    yield Row("Roles that a room of twelve meets in ten draws", figure, "20", min(met) >= 20)


if __name__ == "__main__":
    rows = []
    with Pool() as pool:
        for kind in sys.argv[1:] or ["suggested", "simple", "surprise"]:
            rows += surprises(pool) if kind == "surprise" else default_casts(pool, kind)
    print("| Measure | Result | Target |\n|---|---|---|", *rows, sep="\n")
    sys.exit(not all(row.is_met for row in rows))
