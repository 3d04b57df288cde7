"""Bad input on every protocol, while another room plays: `python -m benchmarks.bad_input`.

The memory cap is RLIMIT_DATA, which counts writable memory, threads' stacks included. RLIMIT_AS
would also count the 64 MB that glibc reserves for each thread's heap and never touches. Linux only.
"""

import json
import re
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed

from tests.support.bari import PARAMETERS
from tests.support.house import bearer
from tests.support.remote import ClassicPlayer
from tests.support.server import Server
from tests.support.sockets import DeafClient, Host, http_client, new_guest, open_socket, receive

MEMORY_CAP = 512 * 10**6
CAPPED_PARLOUR = [
    sys.executable,
    "-c",
    f"import resource; resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY_CAP},) * 2);"
    "from parlour.cli import main; main()",
]
MEGABYTE = b"x" * 10**6
NO_MASK = bytes(4)
HUGE_FRAME_HEADER = b"\x81\xff" + (10**8).to_bytes(8) + NO_MASK


class Outcome(NamedTuple):
    protocol: str
    case: str
    answer: str
    seconds: float


def odd_messages(with_name, with_number):
    """Each template has a `?` where the value goes."""
    return {
        "Nested 100,000 deep": with_name.replace("?", '"a","x":' + "[" * 100_000 + "]" * 100_000),
        "Nested 5,000 deep": with_name.replace("?", '"a","x":' + "[" * 5000 + "]" * 5000),
        "Lone surrogate": with_name.replace("?", r'"a\ud800"'),
        "NUL in a name": with_name.replace("?", r'"a\u0000b"'),
        "Huge integer": with_number.replace("?", "9" * 10_000),
    }


def timed(action, *arguments):
    before = time.perf_counter()
    return action(*arguments), time.perf_counter() - before


def rest_cases(server):
    with http_client(server) as http, Host(server, "taboo") as host:
        account = {"email": "ann@example.com", "password": "moonlit"}
        http.post("/api/assistant/users", json=account)
        master = bearer(http.post("/api/assistant/users/login", json=account).json()["token"])
        player = {"Authorization": ClassicPlayer(server, "ann").http.headers["Authorization"]}
        guest = bearer(host.token)

        def post(path, headers, content):
            reply = http.post(path, headers=headers, content=content)
            error = reply.json()
            reason = error.get("type") or error.get("error") or error.get("code")
            return f"{reply.status_code} {reason}"

        others = "".join(f',{{"name":"{name}","role":"villager"}}' for name in "bcd")
        game = '{"players":[{"role":"werewolf",%s}' + others + "]}"
        for protocol, headers, name_path, with_name, number_path, with_number in [
            ("Live HTTP", guest, "/api/live/rooms", '{"game":"taboo","name":?}', None, None),
            (
                "Classic",
                player,
                "/api/auth/register",
                '{"email":"a@b","password":"moonlit","username":?}',
                "/api/lobbies",
                '{"maxPlayers":?}',
            ),
            (
                "Assistant",
                master,
                "/api/assistant/games",
                game % '"name":?',
                None,
                game % '"name":"a","position":?',
            ),
        ]:
            bodies = {"100 MB": iter([MEGABYTE] * 100)}
            for case, body in (bodies | odd_messages(with_name, with_number or with_name)).items():
                path = number_path if number_path and case == "Huge integer" else name_path
                yield Outcome(protocol, case, *timed(post, path, headers, body))
        for case, body in [
            ("100 MB", iter([MEGABYTE] * 100)),
            ("Nested 100,000 deep", "1: " + "[" * 100_000 + "]" * 100_000),
            ("NUL in a name", "a\0b,wind,string\n"),
        ]:
            path = f"/api/live/rooms/{host.code}/uploads?name=Bad"
            yield Outcome("Deck upload", case, *timed(post, path, guest, body))


def pour(server, socket_path, opening, megabyte=MEGABYTE):
    """Send 100 MB by hand, since a client library would spend longer on it than the server."""
    with DeafClient(server) as client:
        if socket_path:
            client.upgrade(socket_path)
        try:
            for data in [opening, *[megabyte] * 100]:
                client.sendall(data)
        except ConnectionError:
            return "closed"
    return "taken in"


def http_cases(server):
    opening = b"GET / HTTP/1.1\r\nCookie: "
    yield Outcome("Any HTTP", "100 MB header", *timed(pour, server, None, opening))
    request = b"GET /api/assistant/roles HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"
    requests = request * (10**6 // len(request))
    yield Outcome("Any HTTP", "100 MB of requests", *timed(pour, server, None, b"", requests))
    with DeafClient(server) as deaf, http_client(server) as http:
        deaf.sendall(request * 100)
        reply, seconds = timed(http.get, "/healthz")
        yield Outcome("Any HTTP", "Never reads", f"others get {reply.status_code}", seconds)


def socket_answer(wire, text, read_reply):
    with suppress(ConnectionClosed):
        wire.send(text)
    try:
        return read_reply()
    except ConnectionClosed:
        return "closed"


def live_cases(server):
    command = '{"type":"command","id":"c","command":{"type":"rename",%s}}'
    frames = odd_messages(command % '"seat":1,"name":?', command % '"name":"a","seat":?')
    for case, text in frames.items():
        with Host(server) as host:
            answer = timed(socket_answer, host.wire, text, lambda: host.reply()["problem"]["code"])
        yield Outcome("Live socket", case, *answer)
    yield Outcome("Live socket", "100 MB", *timed(pour, server, host.path, HUGE_FRAME_HEADER))

    with Host(server) as host, DeafClient(server) as deaf, http_client(server) as http:
        deaf.upgrade(host.path)
        deaf.send_frame({"type": "hello", "token": new_guest(http)})
        deaf.send_frame({"type": "command", "id": "c", "command": {"type": "join", "name": "Bob"}})
        host.room = receive(host.wire, lambda frame: "room" in frame)["room"]
        waits = []
        while host.room["seats"][1]["online"]:
            waits.append(timed(host.say, "\x01" * 1000)[1])  # Six bytes each, as JSON.
        yield Outcome("Live socket", "Never reads", "dropped", max(waits))


def bari_cases(server):
    with open_socket(server, "/lobby") as lobby:
        lobby.send(json.dumps(["HOST", "taboo", PARAMETERS]))
        code = receive(lobby, lambda frame: frame[0] == "HOST-OKAY")[1]

    def ask(wire, text):
        return socket_answer(
            wire, text, lambda: receive(wire, lambda f: f[0].endswith(("-BAD", "ERROR")))[0]
        )

    frames = odd_messages('["JOIN",?,0]', '["JOIN","a",?]')
    frames["Nested 5,000 deep"] = '["JOIN",' + "[" * 5000 + "]" * 5000 + "]"
    for case, text in frames.items():
        with open_socket(server, f"/{code}") as wire:
            yield Outcome("bari", case, *timed(ask, wire, text))
    yield Outcome("bari", "100 MB", *timed(pour, server, f"/{code}", HUGE_FRAME_HEADER))

    with DeafClient(server) as deaf, http_client(server) as http:
        deaf.upgrade(f"/{code}")
        deaf.send_frame(["JOIN", "bob", 0])
        while not http.get("/api/live/rooms").json()[0]["online"]:
            pass
        waits, is_online = [], True
        while is_online:
            deaf.send_frame(["?"], times=500)
            reply, seconds = timed(http.get, "/api/live/rooms")
            is_online = reply.json()[0]["online"]
            waits.append(seconds)
        yield Outcome("bari", "Never reads", "dropped", max(waits))


def control_frame_cases(server):
    ping, fragment = b"\x89\xfd" + NO_MASK + b"?" * 125, b"\x00\x80" + NO_MASK
    for case, opening, frame in [
        ("100 MB of pings, never reads", b"", ping),
        ("100 MB of empty fragments", b"\x01\x80" + NO_MASK, fragment),
    ]:
        megabyte = frame * (10**6 // len(frame))
        yield Outcome("Any socket", case, *timed(pour, server, "/lobby", opening, megabyte))


@contextmanager
def another_room(server):
    """Gives the waits for the moves of a Taboo game, which is paused and resumed throughout."""
    waits, is_done = [], threading.Event()

    def play(wire):
        for request in "PAUSE", "RESUME":
            wire.send(json.dumps([request]))
            wire.send('["?"]')
            while (name := receive(wire)[0]) != "ERROR":
                assert not name.endswith("-BAD"), name

    def keep_playing(wire):
        while not is_done.wait(0.02):
            waits.append(timed(play, wire)[1])

    with open_socket(server, "/lobby") as lobby:
        lobby.send(json.dumps(["HOST", "taboo", PARAMETERS | {"numTeams": 1}]))
        path = "/" + receive(lobby, lambda frame: frame[0] == "HOST-OKAY")[1]
    with open_socket(server, path) as ann, open_socket(server, path) as bob:
        for name, wire in ("ann", ann), ("bob", bob):
            wire.send(json.dumps(["JOIN", name, 1]))
            receive(wire, lambda frame: frame[0] == "JOIN-OKAY")
        for wire in ann, bob:
            wire.send('["READY"]')
        receive(ann, lambda frame: frame[0] == "WAIT-FOR-KICKOFF")
        with ThreadPoolExecutor(1) as thread:
            playing = thread.submit(keep_playing, ann)
            try:
                yield waits
            finally:
                is_done.set()
            playing.result()


def run(folder):
    """The outcomes, and the server's peak resident and reserved memory in MB."""
    with Server(folder, command=CAPPED_PARLOUR) as server:
        with another_room(server) as waits:
            groups = rest_cases, http_cases, live_cases, bari_cases, control_frame_cases
            outcomes = [outcome for group in groups for outcome in group(server)]
        outcomes.append(Outcome("Another room", "Slowest two moves", "played", max(waits)))
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    peaks = (int(re.search(rf"{name}:\s*(\d+)", status)[1]) for name in ("VmHWM", "VmPeak"))
    return outcomes, *(kibibytes * 1024 // 10**6 for kibibytes in peaks)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        outcomes, resident, reserved = run(folder)
    print("| Protocol | Input | Answer | ms |\n|---|---|---|---|")
    for protocol, case, answer, seconds in outcomes:
        print(f"| {protocol} | {case} | {answer} | {seconds * 1000:.0f} |")
    print(f"\nPeak RSS {resident} MB, under an RLIMIT_DATA of {MEMORY_CAP // 10**6} MB.")
    print(f"Peak address space {reserved} MB.")
    sys.exit(any(outcome.seconds > 1 for outcome in outcomes))
