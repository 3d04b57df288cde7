"""Server CPU for each kind of move, and memory for each player."""

import asyncio

from benchmarks.meter import cpu_ms, cpu_per_move, floor, fresh_server, keep_busy, many, memory_kib
from benchmarks.report import Row
from benchmarks.tables import AssistantReplayer, ClassicPoller, TabooRoom, VotingRoom


async def assistant_play(server):
    games = AssistantReplayer.recorded_games()
    masters = await many(16, lambda: AssistantReplayer.open(server.port))

    async def work(master):
        plays = 0
        while games:
            plays += await master.replay(games.pop())
        return plays

    before = cpu_ms(server.process.pid)
    plays = sum(await asyncio.gather(*map(work, masters)))
    return (cpu_ms(server.process.pid) - before) / plays


async def taboo_action(server):
    return await cpu_per_move(
        server, await many(10, lambda: TabooRoom.open(server.port)), moves=900
    )


async def voting_rooms(ports, count, players=8):
    async def open_one():
        return await (await VotingRoom.open(ports, players)).start()

    return await many(count, open_one)


async def live_vote(server):
    return await cpu_per_move(server, await voting_rooms([server.port], 50))


async def classic_poll(server):
    pollers = await ClassicPoller.open_many(server.port, 16)
    await keep_busy(pollers, 0.5)
    return await cpu_per_move(server, pollers)


WORK = [
    ("An Assistant play, 16 games at once", assistant_play, "request", 5),
    ("A Taboo action, 10 rooms of 8", taboo_action, "room", 2.5),
    ("A vote over the live protocol, 50 rooms of 8", live_vote, "room", 2),
    ("A classic state poll, 16 connections", classic_poll, "request", 1.5),
]


async def measure():
    for title, work, unit, target in WORK:
        # The floor is taken on both sides of each measurement, because machines drift.
        before = floor()[unit]
        with fresh_server() as server:
            cost = await work(server)
        base = (before + floor()[unit]) / 2
        figure = f"{cost / base:.2f} × `{unit}` ({cost:.3f} ms; floor {base:.3f})"
        yield Row(title, figure, f"{target} ×", cost / base <= target)
    with fresh_server() as server:
        idle = memory_kib(server.process.pid)
        rooms = await many(250, lambda: TabooRoom.open(server.port, ["everyday"]), at_once=8)
        each = (memory_kib(server.process.pid) - idle) / (8 * len(rooms))
    yield Row("Memory for a player, 250 Taboo rooms of 8", f"{each:.1f} KiB", "40 KiB", each <= 40)
