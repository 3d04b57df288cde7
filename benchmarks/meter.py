"""Reading a server's CPU and memory, and keeping tables busy. It needs Linux."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import Server

SECONDS = 3.0


def cpu_ms(pid):
    """Of a process, its children, and those of them that have ended."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except (FileNotFoundError, ProcessLookupError):
        return 0
    own = sum(map(int, fields[11:15])) * 1000 / os.sysconf("SC_CLK_TCK")
    return own + sum(map(cpu_ms, children))


def memory_kib(pid, field="VmRSS"):
    return int(Path(f"/proc/{pid}/status").read_text().partition(f"{field}:")[2].split()[0])


def floor():
    """CPU milliseconds of a bare server for a `room` move and for a `request`."""
    return json.loads(
        subprocess.check_output([sys.executable, Path(__file__).with_name("floor.py")])
    )


@contextmanager
def fresh_server():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        yield server


async def keep_busy(tables, seconds=SECONDS, moves=None):
    """Each table makes one move after another. Gives how many there were."""
    until = time.monotonic() + seconds

    async def play(table):
        made = 0
        while made < moves if moves else time.monotonic() < until:
            await table.move()
            made += 1
        return made

    return sum(await asyncio.gather(*map(play, tables)))


async def cpu_per_move(server, tables, **length):
    before = cpu_ms(server.process.pid)
    moves = await keep_busy(tables, **length)
    return (cpu_ms(server.process.pid) - before) / moves


async def many(count, open_one, at_once=25):
    tables = []
    while len(tables) < count:
        tables += await asyncio.gather(
            *(open_one() for _ in range(min(at_once, count - len(tables))))
        )
    return tables


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]
