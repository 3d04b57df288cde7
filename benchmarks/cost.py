"""Server CPU for each kind of move, and memory for each player."""

import asyncio
from contextlib import ExitStack
from functools import partial
from statistics import median

from benchmarks.meter import cpu_ms, cpu_per_move, floor, fresh_server, many, memory_kib
from benchmarks.report import Row
from benchmarks.tables import AssistantReplayer, ClassicPoller, TabooRoom, VotingRoom

ROUNDS = 5


async def assistant_play(server):
    masters = await many(16, lambda: AssistantReplayer.open(server.port))

    async def work(master, games):
        plays = 0
        while games:
            plays += await master.replay(games.pop())
        return plays

    async def one_round():
        games, before = AssistantReplayer.recorded_games(), cpu_ms(server.process.pid)
        plays = sum(await asyncio.gather(*(work(master, games) for master in masters)))
        return (cpu_ms(server.process.pid) - before) / plays

    return one_round


async def taboo_action(server):
    async def one_round():
        rooms = await many(10, lambda: TabooRoom.open(server.port))
        cost = await cpu_per_move(server, rooms, moves=500)
        for room in rooms:
            room.close()
        return cost

    return one_round


async def voting_rooms(ports, count, players=8):
    async def open_one():
        return await (await VotingRoom.open(ports, players)).start()

    return await many(count, open_one)


async def live_vote(server):
    return partial(cpu_per_move, server, await voting_rooms([server.port], 50))


async def classic_poll(server):
    return partial(cpu_per_move, server, await ClassicPoller.open_many(server.port, 16))


WORK = [
    ("An Assistant play, 16 games at once", assistant_play, "request", 8),
    ("A Taboo action, 10 rooms of 8", taboo_action, "room", 1.5),
    ("A vote over the live protocol, 50 rooms of 8", live_vote, "room", 1.5),
    ("A classic state poll, 16 connections", classic_poll, "request", 1.5),
]


async def measure():
    """Machines drift, so rounds of work alternate with the floor, and medians are compared."""
    with ExitStack() as servers:
        rounds = [await prepare(servers.enter_context(fresh_server())) for _, prepare, _, _ in WORK]
        floors, costs = [], []
        for _ in range(ROUNDS):
            floors.append(await asyncio.to_thread(floor))
            costs.append([await one_round() for one_round in rounds])
    for (title, _, unit, target), found in zip(WORK, zip(*costs, strict=True), strict=True):
        cost, base = median(found), median(each[unit] for each in floors)
        spread = f"{cost:.2f} ms, from {min(found):.2f} to {max(found):.2f}; floor {base:.3f}"
        yield Row(
            title, f"{cost / base:.2f} × `{unit}` ({spread})", f"{target} ×", cost / base <= target
        )
    with fresh_server() as server:
        idle = memory_kib(server.process.pid)
        rooms = await many(250, lambda: TabooRoom.open(server.port, ["everyday"]), at_once=8)
        each = (memory_kib(server.process.pid) - idle) / (8 * len(rooms))
    yield Row("Memory for a player, 250 Taboo rooms of 8", f"{each:.1f} KiB", "40 KiB", each <= 40)
