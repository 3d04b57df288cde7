"""Starting with no arguments, and sharing through a stand-in for cloudflared."""

import os
import signal
import socket

import httpx
import pytest

from tests.support import cloudflared
from tests.support.cloudflared import SHARING_PARLOUR
from tests.support.house import bearer
from tests.support.launch import Launched, eventually
from tests.support.server import Server

pytestmark = pytest.mark.slow
PUBLIC_URL = f"https://{cloudflared.HOSTNAME}"


def client(server, **options):
    return httpx.Client(base_url=f"{server.url}/api/live", trust_env=False, timeout=30, **options)


def new_room(http):
    token = http.post("/guests").json()["token"]
    made = http.post("/rooms", json={"name": "Ann", "game": "taboo"}, headers=bearer(token))
    return f"/rooms/{made.json()['code']}"


def test_it_takes_the_next_port_and_only_its_browser_gets_the_controls(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        with (
            Launched(tmp_path, {"PATH": str(tmp_path)}, port=busy) as server,
            client(server) as http,
        ):
            assert busy < server.port <= busy + 20
            for headers in {}, bearer("guess"), bearer(http.post("/guests").json()["token"]):
                assert http.get("/welcome", headers=headers).status_code == 401
                assert http.put("/welcome/sharing", headers=headers).status_code == 401
            http.headers.update(bearer(server.key))
            assert http.put("/welcome/sharing").json()["sharing"] == "not-installed"
            assert http.put("/welcome/address", json={"url": "http://evil"}).status_code == 400


def test_a_tunnel_is_used_and_trusted_only_while_it_lives(tmp_path):
    env = cloudflared.install(tmp_path) | {"PARLOUR_RATE": "guests=2/hour"}
    with (
        Launched(tmp_path, env, command=SHARING_PARLOUR) as server,
        client(server, headers=bearer(server.key)) as http,
    ):

        def guest_from(address):
            return http.post("/guests", headers={"X-Forwarded-For": address}).status_code

        def sharing():
            return http.get("/welcome").json()["sharing"]

        room = new_room(http)
        assert [guest_from("203.0.113.1"), guest_from("203.0.113.2")] == [200, 429]
        assert (sharing(), http.get(room).json()["isLocal"]) == ("off", True)

        assert http.put("/welcome/sharing").json()["sharing"] == "starting"
        eventually(lambda: sharing() == "open")
        invitation = http.get(room).json()
        assert (invitation["link"].startswith(PUBLIC_URL), invitation["isLocal"]) == (True, False)
        assert guest_from("203.0.113.3") == 200
        call = cloudflared.last_call(tmp_path)
        assert httpx.get(f"{call['origin']}/api/live{room}", trust_env=False).json() == invitation

        os.kill(call["pid"], signal.SIGKILL)
        eventually(lambda: sharing() == "lost")
        assert http.get(room).json()["link"].startswith(server.url)
        assert guest_from("203.0.113.4") == 429
    assert "now public" in server.log.read_text() and "tunnel is down" in server.log.read_text()


def test_a_tunnel_that_fails_leaves_the_local_network_served(tmp_path):
    env = cloudflared.install(tmp_path, fails=True)
    with Server(tmp_path, "--share", env=env) as server, client(server) as http:
        assert http.get(new_room(http)).json()["link"].startswith(server.url)
        assert http.get("/welcome", headers=bearer("None")).status_code == 401
    assert "could not open a tunnel" in server.log.read_text()


def test_share_prints_the_public_address_and_ends_its_tunnel(tmp_path):
    env = cloudflared.install(tmp_path) | {"PARLOUR_SHARE": "1"}
    with Launched(tmp_path, env, command=SHARING_PARLOUR) as server:
        greeting = [server.process.stdout.readline().decode() for _ in range(4)]
        assert greeting[0] == f"Parlour is open at {PUBLIC_URL}\n"
        assert "now public" in greeting[3]
    with pytest.raises(ProcessLookupError):
        os.kill(cloudflared.last_call(tmp_path)["pid"], 0)
