"""Random games of 4 to 40, with bots, absentees and leavers: `python -m benchmarks.soak [N]`."""

import sys
import time
from collections import Counter

from tests.support.soak import soak

GAMES = 10_000


def main(games):
    endings = Counter(ended=0, paused=0, failed=0)
    for seed in range(games):
        try:
            endings[soak(seed)] += 1
        except Exception as error:
            endings["failed"] += 1
            print(f"Seed {seed}: {error!r}", flush=True)
        if (played := seed + 1) % 1000 == 0 or played == games:
            counts = ", ".join(f"{count} {ending}" for ending, count in endings.items())
            print(f"{played} games in {time.process_time():.0f} s: {counts}", flush=True)
    return endings["failed"] > 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
