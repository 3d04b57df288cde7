"""A room's decks must slow neither its lobby nor the start of a game."""

import time
from statistics import median

import httpx

from benchmarks.meter import cpu_ms, fresh_server
from benchmarks.report import Row
from parlour.games.decks.choice import MOST_UPLOADED_DECKS
from parlour.games.decks.files import MAX_CARDS
from tests.browser.puppets import Troupe
from tests.support.house import bearer

LINES = 500


def add_large_decks(server, troupe):
    names = [f"Deck {number}" for number in range(MOST_UPLOADED_DECKS)]
    for name in names:
        rows = (
            f"{name} word {n},wind,string,fly,sky,tail,Group {n % 40}" for n in range(MAX_CARDS)
        )
        httpx.post(
            f"{server.url}/api/live/rooms/{troupe.code}/uploads",
            params={"name": name},
            content="\n".join(["secret,w1,w2,w3,w4,w5,category", *rows]),
            headers=bearer(troupe.host.token),
            trust_env=False,
            timeout=60,
        ).raise_for_status()
    return names


def cpu_per_line(server, troupe):
    before = cpu_ms(server.process.pid)
    for _ in range(LINES):
        troupe.host.send("say", channel="room", text="hello")
    return (cpu_ms(server.process.pid) - before) / LINES


def ms_to_start(server, troupe):
    began = time.perf_counter()
    troupe.host.send("start", absent="deal-in")
    seconds = time.perf_counter() - began
    troupe.host.send("back-to-lobby")
    return seconds * 1000


async def measure():
    with (
        fresh_server() as server,
        Troupe(server, "taboo", 4, starts=False) as bare,
        Troupe(server, "taboo", 4, starts=False) as stocked,
    ):

        def compare(title, cost, rounds, most):
            runs = [(cost(server, bare), cost(server, stocked)) for _ in range(rounds)]
            usual, large = map(median, zip(*runs, strict=True))
            figure = f"{large / usual:.2f} × ({large:.2f} ms against {usual:.2f})"
            return Row(title, figure, f"{most} ×", large <= most * usual)

        names = add_large_decks(server, stocked)
        for game in "taboo", "impostor":
            bare.host.send("configure", game=game)
            stocked.host.send("configure", game=game, settings={"decks": names})
            title = f"Starting {game.title()} with 200,000 cards, against the built-in deck"
            yield compare(title, ms_to_start, 41, 2)
        title = "A lobby chat line with ten decks of 20,000 cards, against none"
        yield compare(title, cpu_per_line, 5, 1.5)
