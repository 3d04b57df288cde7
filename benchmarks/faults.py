"""Breaks real servers under load, and counts the moves lost: `python -m benchmarks.faults`."""

import asyncio
import random
import resource
import sys
import tempfile
import time
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.crowd import DECK, audit, seat_crowd, write_deck
from tests.support.cluster import Cluster
from tests.support.server import Server

_SECONDS_PER_CROWD = 60
"""Well within a Taboo turn."""
_FULL_DISK_BYTES = 512 * 1024
"""SQLite's write-ahead log soon reaches this, while the server's own log stays below it."""
_FINDINGS = ["acknowledged", "refused", "lost", "doubled", "disagreeing"]


@dataclass(frozen=True)
class Scale:
    kills: int = 50
    parties: int = 4
    outage_seconds: float = 5


@dataclass
class Trial:
    name: str
    scale: Scale
    findings: Counter = field(default_factory=Counter)
    seconds_to_resume: list[float] = field(default_factory=list)

    @property
    def is_clean(self):
        return not any(self.findings[harm] for harm in ("lost", "doubled", "disagreeing"))

    @asynccontextmanager
    async def under_load(self, target):
        self._players, is_over = await seat_crowd(target.url, self.scale.parties), asyncio.Event()
        async with asyncio.TaskGroup() as playing:
            for player in self._players:
                playing.create_task(player.play(is_over))
            await self.everyone_moves()
            yield
            is_over.set()
        self.findings += await audit(self._players, target.database_url)
        await asyncio.gather(*(player.close() for player in self._players))

    async def resume_after(self, action):
        """Times from the start of the action until every player has made a new move."""
        start = time.monotonic()
        await asyncio.to_thread(action)
        await self.everyone_moves()
        self.seconds_to_resume.append(time.monotonic() - start)

    async def everyone_moves(self):
        now = time.monotonic()
        await self._until_everyone(lambda player: player.last_success_began_at > now)

    async def everyone_is_refused(self):
        await self._until_everyone(lambda player: player.refusals)

    async def _until_everyone(self, condition):
        async with asyncio.timeout(60):
            while not all(map(condition, self._players)):  # noqa: ASYNC110
                await asyncio.sleep(0.01)


async def kill_the_server(server, scale):
    trial, chance = Trial(f"{scale.kills} SIGKILLs of a single server", scale), random.Random(0)
    restarts = trial.seconds_to_resume
    while len(restarts) < scale.kills:
        async with trial.under_load(server):
            leaves_at = time.monotonic() + _SECONDS_PER_CROWD
            while len(restarts) < scale.kills and time.monotonic() < leaves_at:
                await asyncio.sleep(chance.uniform(0.1, 0.6))
                await asyncio.to_thread(server.kill)
                await trial.resume_after(server.start)
    return trial


async def fill_the_disk(server, scale):
    def limit_files_to(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, ceiling))

    trial = Trial("Full disk", scale)
    usual, ceiling = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    async with trial.under_load(server):
        limit_files_to(_FULL_DISK_BYTES)
        await trial.everyone_is_refused()
        await asyncio.sleep(scale.outage_seconds)
        await trial.resume_after(lambda: limit_files_to(usual))
    return trial


async def kill_one_node(cluster, scale):
    trial, node = Trial("Two nodes: SIGKILL of one", scale), cluster.nodes[0]
    async with trial.under_load(cluster):
        await asyncio.sleep(scale.outage_seconds)
        await trial.resume_after(node.kill)
        await asyncio.to_thread(node.start)
    return trial


async def restart_redis(cluster, scale):
    trial = Trial("Two nodes: Redis restarted", scale)
    async with trial.under_load(cluster):
        await trial.resume_after(cluster.redis.crash)
        await asyncio.sleep(scale.outage_seconds)
        await trial.resume_after(cluster.redis.start)
    return trial


async def restart_postgresql(cluster, scale):
    trial = Trial("Two nodes: PostgreSQL restarted", scale)
    async with trial.under_load(cluster):
        await asyncio.sleep(scale.outage_seconds)
        await asyncio.to_thread(cluster.postgres.crash)
        await trial.resume_after(cluster.postgres.start)
    return trial


async def take_postgresql_down(cluster, scale):
    trial = Trial("Two nodes: PostgreSQL down", scale)
    async with trial.under_load(cluster):
        await asyncio.to_thread(cluster.postgres.crash)
        await trial.everyone_is_refused()
        await asyncio.sleep(scale.outage_seconds)
        await trial.resume_after(cluster.postgres.start)
    return trial


SCENARIOS = {
    Server: [kill_the_server, fill_the_disk],
    Cluster: [kill_one_node, restart_redis, restart_postgresql, take_postgresql_down],
}


def deploy(kind, folder):
    (decks := Path(folder, DECK)).mkdir()
    write_deck(decks)
    return kind(folder, "--words", str(decks))


def main():
    headings, is_clean = ["Fault", *map(str.capitalize, _FINDINGS), "Resumed within"], True
    print(f"| {' | '.join(headings)} |\n|---|{'--:|' * (len(headings) - 1)}")
    for kind, scenarios in SCENARIOS.items():
        with tempfile.TemporaryDirectory() as folder, deploy(kind, folder) as target:
            for scenario in scenarios:
                trial = asyncio.run(scenario(target, Scale()))
                counts = " | ".join(f"{trial.findings[name]:,}" for name in _FINDINGS)
                slowest = max(trial.seconds_to_resume)
                print(f"| {trial.name} | {counts} | {slowest:.1f} s |", flush=True)
                is_clean &= trial.is_clean
    return 0 if is_clean else 1


if __name__ == "__main__":
    sys.exit(main())
