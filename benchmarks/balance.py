"""How each suggested cast fares between bots, and how fast: `python -m benchmarks.balance`."""

import sys
import time

from parlour.games.werewolf.hollow.unmoderated import simulation
from parlour.games.werewolf.hollow.unmoderated.settings import UnmoderatedSettings

GAMES, SEED = 2000, 1
FAIR = range(35, 66)


def play(players, games=GAMES):
    """The village's share of the wins in percent, and games a second of one core."""
    before = time.process_time()
    played = simulation.bot_games(UnmoderatedSettings(), list(range(players)), games, SEED)
    share = 100 * simulation.summarise(played).wins["villagers"] / games
    return share, games / (time.process_time() - before)


if __name__ == "__main__":
    print("| Players | Village wins | Games a second |\n|---|---|---|")
    shares = []
    for players in range(5, 21):
        share, speed = play(players)
        shares.append(share)
        print(f"| {players} | {share:.1f}% | {speed:.0f} |", flush=True)
    sys.exit(any(round(share) not in FAIR for share in shares[1:]))
