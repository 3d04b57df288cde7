"""Costs that must not grow: with stored games, with a game's length, and with its size."""

import sqlite3
import tempfile
import time
from contextlib import closing
from statistics import median

from benchmarks.cost import voting_rooms
from benchmarks.meter import cpu_per_move, fresh_server, keep_busy, many
from benchmarks.report import Row
from benchmarks.tables import TabooRoom
from tests.support.remote import ClassicTable
from tests.support.server import Server

COPIES = 100_000 - 1
ROUNDS = 3


def store_finished_games(server):
    """Play one game, and copy its rows."""
    with server:
        table = ClassicTable(server)
        table.play_until_the_witch()
        table.play_to_the_end()
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("PRAGMA journal_mode=OFF")
        ids = f"WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n LIMIT {COPIES})"
        for table, key in ("rooms", "id"), ("matches", "room_id"), ("events", "room_id"):
            columns = [column[1] for column in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join({key: "i", "code": "'copy' || i"}.get(c, f'"{c}"') for c in columns)
            copies = f"SELECT {values} FROM n CROSS JOIN {table} WHERE {key} = 1"
            database.execute(f"{ids} INSERT INTO {table} {copies}")


async def start_and_play(server):
    """Seconds until it can take a move, and CPU for a Taboo action, which writes events too."""
    began = time.perf_counter()
    with server:
        seconds = time.perf_counter() - began
        rooms = await many(10, lambda: TabooRoom.open(server.port))
        return seconds, await cpu_per_move(server, rooms, moves=400)


async def with_stored_games():
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        store_finished_games(Server(full))
        runs = {empty: [], full: []}
        for folder in [empty, full] * ROUNDS:
            runs[folder].append(await start_and_play(Server(folder)))
    (quick, cheap), (slow, dear) = (map(median, zip(*run, strict=True)) for run in runs.values())
    yield _ratio("A move with 100,000 finished games, against none", dear, cheap, "ms")
    yield _ratio("Start-up with 100,000 finished games, against none", slow, quick, "s")


async def late_in_a_game():
    early, late = [], []
    for _ in range(ROUNDS):
        with fresh_server() as server:
            rooms = await many(30, lambda: TabooRoom.open(server.port))
            await keep_busy(rooms, moves=4)
            early.append(await cpu_per_move(server, rooms, moves=60))
            await keep_busy(rooms, moves=435)
            late.append(await cpu_per_move(server, rooms, moves=60))
    yield _ratio(
        "Moves 500 to 559 of a game, against moves 5 to 64", median(late), median(early), "ms"
    )


async def in_a_large_game():
    costs, sizes = [], []
    for players in 8, 40:
        with fresh_server() as server:
            rooms = await voting_rooms([server.port], 10, players)
            costs.append(await cpu_per_move(server, rooms) / players * 1000)
            sizes.append(rooms[0].view_bytes)
    figure = f"{costs[1]:.0f} µs for {sizes[1]} bytes, against {costs[0]:.0f} µs for {sizes[0]}"
    yield Row(
        "A vote for each viewer, 40 players against 8", figure, "no more", costs[1] <= costs[0]
    )


def _ratio(title, figure, base, unit):
    text = f"{figure / base:.2f} × ({figure:.2f} {unit} against {base:.2f})"
    return Row(title, text, "1.2 ×", figure / base <= 1.2)


async def measure():
    for part in with_stored_games, late_in_a_game, in_a_large_game:
        async for row in part():
            yield row
