"""Greedy visitors and long jobs, all at once, on a small machine: `python -m benchmarks.flood`.

The server has 512 MB of memory, a disk of 250 MB and the default limits. Each visitor has an
address of their own on 127.0.0.x. Another room plays throughout, and must lose nothing.
"""

import asyncio
import io
import json
import os
import re
import resource
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import count, islice
from multiprocessing import get_context
from statistics import median
from zipfile import ZIP_DEFLATED, ZipFile

import httpx
from openpyxl import Workbook
from openpyxl.xml.constants import SHARED_STRINGS

from benchmarks.bad_input import MEMORY_CAP
from benchmarks.meter import memory_kib, percentile
from benchmarks.tables import VotingRoom
from tests.support.house import bearer
from tests.support.server import Server

DISK_BYTES = 250 * 10**6
EXPIRED_GUESTS = 20_000
MOST_TIMES_A_MOVE = 50
PARLOUR = [
    sys.executable,
    "-c",
    f"import resource; resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY_CAP},) * 2);"
    "from parlour.server import housekeeping; housekeeping.SECONDS_APART = 8;"
    "from parlour.cli import main; main()",
]
_serial = count()


def cards(length, name=None):
    name, hint = name or next(_serial), "w" * length
    return [[f"{name} {n} x", *(f"{hint}{n % 997 + k}a" for k in range(5))] for n in range(20_000)]


def deck(length=28):
    return "\n".join(
        map(",".join, [["secret", *(f"taboo {n}" for n in range(1, 6))], *cards(length)])
    )


def library(*items):
    return json.dumps({"parlour": "library", "format": 2, "items": items})


def full_libraries():
    """Of 15 MB, and each with other decks."""
    written = json.dumps([{"secret": card[0], "disallowed": card[1:]} for card in cards(36, "?")])
    file = library(*({"kind": "deck", "name": name, "contents": "?"} for name in "ABC"))
    while True:
        yield re.sub('"[?]"', lambda _: written.replace("?", str(next(_serial))), file)


def workbook(strings, rows):
    """Each row uses the first 21 shared strings."""
    Workbook().save(empty := io.BytesIO())
    cells = "".join(f'<c t="s"><v>{n}</v></c>' for n in range(min(21, len(strings))))
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    body = "".join(f"<row><c><v>{n}</v></c>{cells}</row>" for n in range(rows))
    shared = "".join(f"<si><t>{text}</t></si>" for text in strings)
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/>'
    parts = {
        "xl/worksheets/sheet1.xml": f"<worksheet {space}><sheetData>{body}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst {space}>{shared}</sst>",
    }
    with ZipFile(empty) as source, ZipFile(made := io.BytesIO(), "w", ZIP_DEFLATED) as target:
        types = source.read("[Content_Types].xml").decode()
        parts["[Content_Types].xml"] = types.replace("</Types>", f"{listed}</Types>")
        for name in {*source.namelist(), *parts}:
            target.writestr(name, parts.get(name) or source.read(name))
    return made.getvalue()


class Visitor:
    def __init__(self, port, number):
        transport = httpx.AsyncHTTPTransport(local_address=f"127.0.0.{number}")
        address = f"http://127.0.0.1:{port}/api/live"
        self.http = httpx.AsyncClient(base_url=address, transport=transport, timeout=180)
        self.port, self.answers = port, Counter()

    async def become_a_guest(self):
        self.http.headers.update(bearer((await self.http.post("/guests")).json()["token"]))

    async def post(self, path, **request):
        reply = await self.http.post(path, **request)
        self.answers["done" if reply.is_success else reply.json()["code"]] += 1
        return reply

    async def open_room(self, **more):
        return (await self.post("/rooms", json={"game": "taboo", "name": "Eve", **more})).json()

    async def upload(self, *files):
        code = (await self.open_room())["code"]
        path = f"/rooms/{code}/uploads?name="
        await asyncio.gather(*(self.post(f"{path}{n}", content=it) for n, it in enumerate(files)))


async def import_twenty_libraries(visitor):
    for file in islice(full_libraries(), 20):
        await visitor.become_a_guest()
        await visitor.post("/library/file", content=file)


async def send_six_imports_at_once(visitor):
    files = (file.ljust(20 * 2**20) for file in islice(full_libraries(), 6))
    await asyncio.gather(*(visitor.post("/library/file", content=file) for file in files))


async def upload_twelve_decks_at_once(visitor):
    await visitor.upload(*(deck() for _ in range(12)))


async def send_files_that_expand(visitor):
    await visitor.upload(workbook([f"{n}".ljust(60, "w") for n in range(21)], 20_000))
    await visitor.upload(workbook(["a"] * 1_700_000, 1))
    card = {"secret": "kite", "disallowed": ["ab"] * 3_300_000}
    file = library({"kind": "deck", "name": "One", "contents": [card]})
    await visitor.post("/library/file", content=file)


async def start_games_and_open_rooms_with_ten_decks(visitor):
    room = await VotingRoom.open([visitor.port], 4)
    visitor.http.headers.update(bearer(room.host_token))
    names = [f"Deck {n}" for n in range(10)]
    await room.do(0, "configure", game="taboo")
    for name in names:
        await visitor.post(f"/rooms/{room.code}/uploads?name={name}", content=deck(1))
    for game in "impostor", "taboo":
        await room.do(0, "configure", game=game, settings={"decks": names})
        visitor.answers[await room.attempt(0, "start") or "started"] += 1
        await room.do(0, "back-to-lobby")
    for _ in range(40):
        await visitor.open_room(fromLastSetup=True)


async def import_one_name_200_times_and_sign_in(visitor):
    items = ({"kind": "players", "name": "Class", "contents": [f"P{n}"]} for n in range(200))
    await visitor.post("/library/file", content=library(*items))
    for _ in range(50):
        await visitor.open_room()
    await visitor.post("/account", json={"name": "Eve", "password": "a long password"})


async def fill_what_is_left(visitor):
    for number in range(100, 104):
        (other := Visitor(visitor.port, number)).answers = visitor.answers
        for file in islice(full_libraries(), 5):
            await other.become_a_guest()
            await other.post("/library/file", content=file)
    await visitor.open_room()


AT_ONCE = [
    import_twenty_libraries,
    send_six_imports_at_once,
    upload_twelve_decks_at_once,
    send_files_that_expand,
    start_games_and_open_rooms_with_ten_decks,
    import_one_name_200_times_and_sign_in,
]


def flood(port):
    """In a process of its own, so that making the files does not delay the other room's clients."""

    async def visit(number, deed):
        await (visitor := Visitor(port, number)).become_a_guest()
        await deed(visitor)
        return deed.__name__, visitor.answers

    async def everybody():
        visits = await asyncio.gather(*(visit(*each) for each in enumerate(AT_ONCE, 2)))
        return [*visits, await visit(99, fill_what_is_left)]

    return asyncio.run(everybody())


def add_expired_guests(server):
    numbers = (
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {EXPIRED_GUESTS})"
    )
    with server, closing(sqlite3.connect(server.database)) as database, database:
        database.execute(
            f"{numbers} INSERT INTO users (realm, created_at) SELECT 'guest', 0 FROM n"
        )
        database.execute("INSERT INTO tokens SELECT randomblob(32), id, 0, 1, NULL FROM users")


def stored(server, query):
    with closing(sqlite3.connect(server.database)) as database:
        return database.execute(query).fetchone()[0]


async def play_until(room, is_done):
    waits = []
    while not is_done(waits):
        await asyncio.sleep(0.05)
        waits.append(await asyncio.wait_for(room.move(), 30) * 1000)
    return waits


async def run(server):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (DISK_BYTES, DISK_BYTES))
    room = await (await VotingRoom.open([server.port])).start()
    version = f"SELECT version FROM rooms WHERE code = '{room.code}'"
    before, began = stored(server, version), time.monotonic()
    plain = await play_until(room, lambda waits: len(waits) == 60)
    with ProcessPoolExecutor(1, get_context("spawn"), os.nice, (10,)) as pool:
        visits = pool.submit(flood, server.port)
        waits = await play_until(room, lambda _: visits.done())
    print("| Visitor | Answers |\n|---|---|")
    for name, answers in visits.result():
        told = ", ".join(f"{times} {answer}" for answer, times in answers.items())
        print(f"| {name.replace('_', ' ').capitalize()} | {told} |")
    lost = len(plain) + len(waits) - (stored(server, version) - before)
    guests = stored(server, "SELECT count(*) FROM users WHERE created_at = 0")
    ratio, pid = max(waits) / median(plain), server.process.pid
    print(
        f"\nIn {time.monotonic() - began:.0f} s, the other room made {len(waits)} moves and lost"
        f" {lost}. A plain move took {median(plain):.1f} ms; now 99% took up to"
        f" {percentile(waits, 0.99):.0f} ms, and the slowest {max(waits):.0f} ms, or {ratio:.0f} ×."
        f"\nPeak memory {memory_kib(pid, 'VmHWM') * 1024 / 1e6:.0f} MB. The database has"
        f" {server.database.stat().st_size / 1e6:.0f} MB. {guests} expired guests are left."
    )
    return lost == guests == 0 and ratio <= MOST_TIMES_A_MOVE


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        add_expired_guests(Server(folder))
        with Server(folder, command=PARLOUR, rate_limits=True) as server:
            is_met = asyncio.run(run(server))
    sys.exit(not is_met)
