"""The child process that works out an estimate."""

import os

import pytest

from parlour.rooms.runtime import estimates

pytestmark = pytest.mark.slow


def work_for_ever():
    estimates._TIME_LIMIT_SECONDS = 0
    estimates._limit_the_child()
    while True:
        pass


async def test_a_child_that_takes_too_long_is_ended_and_the_next_one_works():
    with pytest.raises(RuntimeError):
        await estimates._ask_a_child(work_for_ever)
    assert await estimates._ask_a_child(os.getpid) != os.getpid()


async def test_a_child_imports_nothing_from_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "multiprocessing.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    assert await estimates._ask_a_child(os.getpid) != os.getpid()
