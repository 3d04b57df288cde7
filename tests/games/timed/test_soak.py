"""A small batch of `python -m benchmarks.soak`."""

from collections import Counter

import pytest

from tests.support.soak import soak


@pytest.mark.slow
def test_random_games_end_or_pause_with_no_task_lost():
    endings = Counter(soak(seed) for seed in range(100))
    assert endings["ended"] > endings["paused"] > 0
