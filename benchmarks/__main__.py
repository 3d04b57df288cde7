"""Prints the table of docs/operators/measurements.md: `python -m benchmarks [PART ...]`."""

import resource
import sys

import uvloop

from benchmarks import cluster, cost, decks, growth, latency, seasons, stage, watching

PARTS = {
    "cost": cost,
    "latency": latency,
    "growth": growth,
    "decks": decks,
    "seasons": seasons,
    "stage": stage,
    "watching": watching,
    "cluster": cluster,
}


async def main(names):
    print("| Work | Measured | At most |\n|---|---|---|")
    all_met = True
    for name in names:
        async for row in PARTS[name].measure():
            print(row, flush=True)
            all_met &= row.is_met
    return all_met


if __name__ == "__main__":
    if not PARTS.keys() >= set(sys.argv[1:]):
        sys.exit(f"The parts are {', '.join(PARTS)}.")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    sys.exit(not uvloop.run(main(sys.argv[1:] or PARTS)))
