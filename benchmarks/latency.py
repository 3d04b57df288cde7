"""Ten thousand players on one process, and rooms that play on beside heavy work."""

import asyncio
import time
from statistics import median

from benchmarks.cost import voting_rooms
from benchmarks.meter import cpu_ms, cpu_per_move, fresh_server, memory_kib, percentile
from benchmarks.report import Row
from benchmarks.tables import VotingRoom, classic_account
from benchmarks.wire import Http

ROOMS, SECONDS_BETWEEN_MOVES, SECONDS = 1250, 2, 20


async def latencies(rooms, interval, is_done):
    """Milliseconds from each move to its last update, with the rooms' moves spread evenly."""
    found = []

    async def play(number, room):
        due = time.monotonic() + interval * number / len(rooms)
        while not is_done():
            await asyncio.sleep(due - time.monotonic())
            found.append(await room.move() * 1000)
            due += interval

    await asyncio.gather(*(play(*numbered) for numbered in enumerate(rooms)))
    return found


async def ten_thousand():
    with fresh_server() as server:
        rooms, pid = await voting_rooms([server.port], ROOMS), server.process.pid
        before, until = cpu_ms(pid), time.monotonic() + SECONDS
        times = await latencies(rooms, SECONDS_BETWEEN_MOVES, lambda: time.monotonic() > until)
        share = (cpu_ms(pid) - before) / 1000 / (time.monotonic() - until + SECONDS)
        p99, peak = percentile(times, 0.99), memory_kib(pid, "VmHWM") * 1024 / 1e6
        server.kill()
    figure = f"p99 {p99:.1f} ms, p50 {percentile(times, 0.5):.1f} ms, {share:.0%} of a core"
    yield Row("10,000 players in 1,250 rooms, a vote every 2 s", figure, "p99 50 ms", p99 <= 50)
    yield Row("Their peak memory", f"{peak:.0f} MB", "600 MB", peak < 600)


async def among_many():
    """Fifty busy rooms, with nobody else on the server, and with 9,600 other players."""
    with fresh_server() as quiet, fresh_server() as crowded:
        few, many = await voting_rooms([quiet.port], 50), await voting_rooms([crowded.port], ROOMS)
        runs = [
            (await cpu_per_move(quiet, few), await cpu_per_move(crowded, many[start::25]))
            for start in range(5)
        ]
        crowded.kill()
    alone, among = map(median, zip(*runs, strict=True))
    figure = f"{among / alone:.2f} × ({among:.2f} ms against {alone:.2f})"
    title = "A vote with 10,000 players connected, against 400"
    yield Row(title, figure, "1.2 ×", among <= 1.2 * alone)


async def beside_heavy_work():
    with fresh_server() as server:
        port, (name, _) = server.port, await classic_account(server.port)
        rooms, lobby = await voting_rooms([port], 10), await VotingRoom.open([port], 12)
        login = {"usernameOrEmail": name, "password": "moonlit"}
        estimate = f"GET /api/live/rooms/{lobby.code}/estimate"
        for title, requests in [
            ("40 log-ins", [("POST /api/auth/login", login)] * 40),
            ("a cast's estimate", [(estimate, None, lobby.host_token)]),
        ]:
            work = asyncio.gather(*(Http(port).raw(*request) for request in requests))
            times = await latencies(rooms, 0.1, work.done)
            await work
            p99 = percentile(times, 0.99)
            figure = f"p99 {p99:.1f} ms, worst {max(times):.1f} ms"
            yield Row(f"Other rooms during {title}", figure, "p99 50 ms", p99 <= 50)


async def measure():
    for part in ten_thousand, among_many, beside_heavy_work:
        async for row in part():
            yield row
