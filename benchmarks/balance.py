"""How each suggested cast fares between bots, and how fast: `python -m benchmarks.balance`.

With the argument `simple`, it plays the first game.
"""

import sys
import time

from parlour.games.werewolf.hollow.unmoderated import presets, simulation
from parlour.games.werewolf.hollow.unmoderated.settings import UnmoderatedSettings

GAMES, SEED = 2000, 1
FAIR = range(35, 66)


def play(players, games=GAMES, settings=None):
    """The village's share of the wins in percent, and games a second of one core."""
    before = time.process_time()
    played = simulation.bot_games(
        settings or UnmoderatedSettings(), list(range(players)), games, SEED
    )
    share = 100 * simulation.summarise(played).wins["villagers"] / games
    return share, games / (time.process_time() - before)


if __name__ == "__main__":
    print("| Players | Village wins | Games a second |\n|---|---|---|")
    shares, is_simple = [], sys.argv[1:] == ["simple"]
    settings = presets.first_game(UnmoderatedSettings()) if is_simple else None
    for players in range(5, 13 if is_simple else 21):
        share, speed = play(players, settings=settings)
        shares.append(share)
        print(f"| {players} | {share:.1f}% | {speed:.0f} |", flush=True)
    sys.exit(any(round(share) not in FAIR for share in shares[1:]))
