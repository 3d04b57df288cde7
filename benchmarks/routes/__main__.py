"""Prints what each route and command costs, the worst growth first: `python -m benchmarks.routes`.

Growth is needless where the time grows much more than the bytes that are sent.
"""

import gc
import tempfile
from statistics import median

import uvloop

from benchmarks.routes import tour

ROUNDS = 7


def typical(scale):
    """The median milliseconds and bytes of each case."""
    with tempfile.TemporaryDirectory() as folder:
        samples = uvloop.run(tour(f"sqlite:///{folder}/parlour.db", scale, ROUNDS))
    return {case: [median(f) for f in zip(*all, strict=True)] for case, all in samples.items()}


if __name__ == "__main__":
    gc.freeze()  # As the server does, or a collection would land on some unlucky case.
    gc.set_threshold(20_000, 10, 50)
    usual, large = typical(1), typical(10)
    print("| Route or command | When | Usual, ms | Ten times, ms | Growth | Growth in bytes sent |")
    print("|---|---|--:|--:|--:|--:|")
    for case in sorted(usual, key=lambda case: usual[case][0] / large[case][0]):
        (ms, sent), (more_ms, more_sent) = usual[case], large[case]
        growth = f"{more_ms / ms:.1f} × | {max(more_sent, 1) / max(sent, 1):.1f} ×"
        print(f"| `{case.route}` | {case.scene} | {ms:.2f} | {more_ms:.2f} | {growth} |")
