"""How each suggested cast fares between talking bots: `python -m benchmarks.balance [simple]`.

With the argument `simple`, it plays the first game.
"""

import sys
import time
from functools import partial
from multiprocessing import Pool

from parlour.games.werewolf.timed import simulation
from parlour.games.werewolf.timed.settings import PRESETS, TimedSettings

GAMES, SEED = 1000, 2027  # tune on other seeds, so that this one checks the result
FAIR = range(42, 59)
TALKING = TimedSettings(bots="talking")


def play(players, games=GAMES, settings=TALKING):
    """The village's share of the wins in percent, and games a second of one core."""
    before = time.process_time()
    played = simulation.bot_games(settings, list(range(players)), games, SEED)
    share = 100 * simulation.summarise(played).wins["villagers"] / games
    return share, games / (time.process_time() - before)


if __name__ == "__main__":
    print("| Players | Village wins | Games a second |\n|---|---|---|")
    is_simple = sys.argv[1:] == ["simple"]
    settings = PRESETS["first-game"](TALKING) if is_simple else TALKING
    sizes, is_fair = range(5, 13 if is_simple else 21), True
    with Pool() as pool:
        for players, (share, speed) in zip(
            sizes, pool.imap(partial(play, settings=settings), sizes), strict=True
        ):
            is_fair &= is_simple or round(share) in FAIR
            print(f"| {players} | {share:.1f}% | {speed:.0f} |", flush=True)
    sys.exit(not is_fair)
