"""Every known way to spoil a server, all at once: `python -m benchmarks.spoilers [ROUNDS]`.

Its memory is capped at 512 MB, and another room plays meanwhile. Rate limits are off, so that
the guests can do in a minute what would take them an hour.
"""

import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from benchmarks.bad_input import CAPPED_PARLOUR, MEMORY_CAP, another_room
from benchmarks.meter import memory_kib
from tests.support.house import bearer
from tests.support.server import Server
from tests.support.sockets import DeafClient, Host, http_client, new_guest

WATCHERS = 100


def do(host, type, **fields):
    host.send(type, **fields)
    assert (reply := host.reply())["type"] == "accepted", reply


def move(host, type, **fields):
    do(host, "move", match=1, move={"type": type, **fields})


@contextmanager
def watched_by_the_deaf(server, host):
    with ExitStack() as stack:
        for _ in range(WATCHERS):
            deaf = stack.enter_context(DeafClient(server))
            deaf.upgrade(host.path)
            deaf.send_frame({"type": "hello"})
        yield


def pad_and_undo(server, rounds):
    padded = {"targets": [{"player": 1}], "ballots": [{"voter": 1, "candidate": 2}] * 2000}
    with Host(server, "game-master") as master:
        for name in "abcd":
            do(master, "add-seat", name=name)
        cast = {"casting": "custom", "cast": {"werewolf": 1}, "options": {"hasSheriff": False}}
        do(master, "configure", game="game-master", settings=cast)
        do(master, "start", absent="deal-in")

        def order(type, **fields):
            move(master, type, prompt=master.view["console"]["prompt"], **fields)

        order("deal", recorded={0: "werewolf"})
        with watched_by_the_deaf(server, master):
            for _ in range(rounds // 5):
                order("decide", decision=padded)
                order("undo")


def correct_a_card(server, rounds):
    with Host(server, "taboo") as host:
        do(host, "configure", game="taboo", settings={"onePhone": True, "justTeams": True})
        do(host, "start", absent="deal-in")
        move(host, "kickoff", turn=1)
        do(host, "skip-step", match=1, step=host.room["step"])
        for number in range(rounds):
            move(host, "correct", turn=1, word=1, result=("completed", "discarded")[number % 2])
        with watched_by_the_deaf(server, host):
            move(host, "end-review", turn=1)


def fill_the_chat(server, rounds):
    with Host(server) as host:
        for _ in range(rounds):
            host.say("\x01" * 1000)


def pass_a_seat(server, rounds):
    with http_client(server) as http:
        token = new_guest(http)
    with Host(server) as one, one.on_another_tab(token) as other:
        for number in range(rounds // 2):
            do(one, "offer-link", seat=1, token=f"{number:020}")
            do(other, "follow-link", token=f"{number:020}")
            one, other = other, one


def say_nothing(server, rounds):
    with ExitStack() as stack, http_client(server) as http:
        for _ in range(min(rounds, 400)):
            stack.enter_context(DeafClient(server))
        for _ in range(rounds // 5):
            http.get("/healthz").raise_for_status()


def ask_for_estimates(server, rounds):
    with Host(server, "millers-hollow") as host, http_client(server) as http:
        for name in "abcd":
            do(host, "add-bot", name=name)
        with ThreadPoolExecutor(10) as threads:
            path, headers = f"/api/live/rooms/{host.code}/estimate", bearer(host.token)
            replies = threads.map(lambda _: http.get(path, headers=headers), range(10))
            assert 200 in {reply.status_code for reply in replies}


def list_many_games(server, rounds):
    account = {"email": "ann@example.com", "password": "moonlit"}
    roles = ["werewolf", *["villager"] * 39]
    game = {"players": [{"name": f"P{n}", "role": role} for n, role in enumerate(roles)]}
    with http_client(server) as http:
        http.post("/api/assistant/users", json=account)
        token = http.post("/api/assistant/users/login", json=account).json()["token"]
        http.headers.update(bearer(token))
        for _ in range(games := rounds // 50):
            made = http.post("/api/assistant/games", json=game).json()
            http.patch(f"/api/assistant/games/{made['_id']}", json={"status": "canceled"})
        assert len(json.loads(http.get("/api/assistant/games").content)) == games


SPOILERS = [
    pad_and_undo,
    correct_a_card,
    fill_the_chat,
    pass_a_seat,
    say_nothing,
    ask_for_estimates,
    list_many_games,
]


def run(folder, rounds):
    """The other room's waits in seconds, and the server's peak memory and its disk in MB."""
    with Server(folder, command=CAPPED_PARLOUR) as server:
        with another_room(server) as waits, ThreadPoolExecutor(len(SPOILERS)) as threads:
            list(threads.map(lambda spoil: spoil(server, rounds), SPOILERS))
        peak = memory_kib(server.process.pid, "VmHWM") * 1024
    return waits, peak // 10**6, server.database.stat().st_size // 10**6


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        waits, memory, disk = run(folder, int(sys.argv[1]) if sys.argv[1:] else 10_000)
    print(f"The other room made {2 * len(waits)} moves; the slowest two took {max(waits):.2f} s.")
    print(f"Peak memory {memory} MB of {MEMORY_CAP // 10**6}, and {disk} MB on disk.")
