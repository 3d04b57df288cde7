"""Connections to a real server that send nothing, too little, or a needless upgrade."""

import json
import sys
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server import Server
from tests.support.sockets import DeafClient, Host, http_client, new_guest, open_socket

pytestmark = pytest.mark.slow

IMPATIENT_PARLOUR = [
    sys.executable,
    "-c",
    "from parlour.server import connections; from parlour.api.live import session;"
    "connections.SECONDS_FOR_A_REQUEST = session.SECONDS_TO_SAY_HELLO = 2;"
    "from parlour.cli import main; main()",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, "--max-sockets", "5", command=IMPATIENT_PARLOUR, rate_limits=True) as it:
        yield it


def is_closed(client):
    with suppress(ConnectionResetError):
        return client.recv(1) == b""
    return True


def test_silent_and_slow_connections_are_closed_and_a_player_is_not(server):
    slow_body = b"POST /api/live/account HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{"
    with ExitStack() as stack:
        host = stack.enter_context(Host(server))
        clients = [stack.enter_context(DeafClient(server)) for _ in range(3)]
        clients[1].sendall(b"GET / HTTP/1.1\r\nHo")
        clients[2].sendall(slow_body)
        with open_socket(server, host.path) as mute, pytest.raises(ConnectionClosed):
            mute.recv(30)
        assert all(map(is_closed, clients))
        host.say("Still here")


def test_idle_connections_make_way_for_a_guest(server):
    with ExitStack() as stack, http_client(server) as http:
        oldest, *_ = [stack.enter_context(DeafClient(server)) for _ in range(5)]
        assert new_guest(http)
        oldest.setblocking(False)
        assert is_closed(oldest)


@pytest.mark.parametrize("is_split", [False, True])
def test_a_post_that_asks_for_http_2_keeps_its_body(server, is_split):
    body = json.dumps({"name": f"Java {is_split}", "password": "moonlit"}).encode()
    head = (
        "POST /api/live/account HTTP/1.1\r\nHost: a\r\nConnection: Upgrade, HTTP2-Settings\r\n"
        f"Upgrade: h2c\r\nHTTP2-Settings: AAEAAEAA\r\nContent-Length: {len(body)}\r\n\r\n"
    ).encode()
    with DeafClient(server) as client, http_client(server) as http:
        client.sendall(head if is_split else head + body)
        http.get("/healthz")
        client.sendall(body if is_split else b"")
        assert client.recv(12) == b"HTTP/1.1 200"
