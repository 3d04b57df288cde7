"""The processes that read files and work out estimates, and the queue before them."""

import asyncio
import os
import sys
from functools import partial

import pytest

from parlour.games.interface import Refusal
from parlour.workers import child
from parlour.workers.pool import TooHeavy, Workers
from parlour.workers.turns import Turns


@pytest.fixture
def workers():
    yield (workers := Workers(at_once=1, seconds=60))
    workers.close()


def work_for_ever():
    while True:
        pass


TOO_LARGE = [partial(bytes, child.LARGEST_ANSWER), partial(os._exit, 1)]
TOO_LARGE += [partial(bytearray, child.MOST_MEMORY)] * (sys.platform == "linux")


@pytest.mark.parametrize("work", TOO_LARGE, ids=str)
async def test_work_that_is_too_large_is_ended_and_the_next_has_a_new_worker(workers, work):
    first = await workers.run(os.getpid)
    with pytest.raises(TooHeavy):
        await workers.run(work)
    assert await workers.run(os.getpid) not in (first, os.getpid())


async def test_work_that_takes_too_long_is_ended():
    with pytest.raises(TooHeavy):
        await Workers(at_once=1, seconds=0).run(work_for_ever)


async def test_a_worker_passes_on_an_error_and_works_on(workers):
    first = await workers.run(os.getpid)
    with pytest.raises(ValueError, match="kite"):
        await workers.run(partial(int, "kite"))
    assert await workers.run(os.getpid) == first


async def test_a_worker_imports_nothing_from_the_current_folder(workers, tmp_path, monkeypatch):
    (tmp_path / "multiprocessing.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    assert await workers.run(os.getpid) != os.getpid()


async def test_one_asker_has_one_place_in_a_short_queue():
    turns, served = Turns(at_once=1, most_for_one=3, most_in_all=5), []

    async def ask(name):
        async with turns.take(name):
            await asyncio.sleep(0)
            served.append(name)

    askers = ["Eve"] * 4 + ["Ann", "Ben", "Cy"]
    outcomes = await asyncio.gather(*map(ask, askers), return_exceptions=True)
    assert served == ["Eve", "Ann", "Ben", "Eve", "Eve"]
    assert [type(outcomes[at]) for at in (3, 6)] == [Refusal, Refusal]
