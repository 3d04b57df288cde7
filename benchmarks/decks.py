"""A room's decks must not slow its lobby."""

from statistics import median

import httpx

from benchmarks.meter import cpu_ms, fresh_server
from benchmarks.report import Row
from parlour.games.decks.choice import MOST_UPLOADED_DECKS
from parlour.games.decks.files import MAX_CARDS
from tests.browser.puppets import Troupe
from tests.support.house import bearer

LINES = 500
ROUNDS = 5


def add_large_decks(server, troupe):
    names = [f"Deck {number}" for number in range(MOST_UPLOADED_DECKS)]
    for name in names:
        rows = (f"{name} word {n},wind,string,fly,sky,tail" for n in range(MAX_CARDS))
        httpx.post(
            f"{server.url}/api/live/rooms/{troupe.code}/uploads",
            params={"name": name},
            content="\n".join(["secret,w1,w2,w3,w4,w5", *rows]),
            headers=bearer(troupe.host.token),
            trust_env=False,
            timeout=60,
        ).raise_for_status()
    troupe.host.send("configure", game="taboo", settings={"decks": names})


def cpu_per_line(server, troupe):
    before = cpu_ms(server.process.pid)
    for _ in range(LINES):
        troupe.host.send("say", channel="room", text="hello")
    return (cpu_ms(server.process.pid) - before) / LINES


async def measure():
    with (
        fresh_server() as server,
        Troupe(server, "taboo", 4, starts=False) as bare,
        Troupe(server, "taboo", 4, starts=False) as stocked,
    ):
        add_large_decks(server, stocked)
        runs = [(cpu_per_line(server, bare), cpu_per_line(server, stocked)) for _ in range(ROUNDS)]
    without, with_decks = map(median, zip(*runs, strict=True))
    figure = f"{with_decks / without:.2f} × ({with_decks:.2f} ms against {without:.2f})"
    title = "A lobby chat line with ten decks of 20,000 cards, against none"
    yield Row(title, figure, "1.5 ×", with_decks <= 1.5 * without)
