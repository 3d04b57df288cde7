"""Sharing is safe by default. The tunnel is a stand-in, and its visitors go where it would."""

import json
import os
import signal
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests.api.test_limits import ACCOUNT
from tests.api.test_public_server import FOUR
from tests.support import bari, cloudflared
from tests.support.cloudflared import SHARING_PARLOUR
from tests.support.house import bearer
from tests.support.launch import Launched, eventually

pytestmark = pytest.mark.slow
PUBLIC_URL = f"https://{cloudflared.HOSTNAME}"
FAR = {"X-Forwarded-For": "203.0.113.7"}
ROOM = {"name": "Ann", "game": "taboo"}


class Shared(Launched):
    def __init__(self, folder, *, fails=False, **variables):
        env = cloudflared.install(folder, fails=fails) | variables
        super().__init__(folder, env, command=SHARING_PARLOUR)
        self._folder = folder

    def welcome(self, method="GET", path=""):
        with client(self.url, bearer(self.key)) as http:
            return http.request(method, f"/api/live/welcome{path}").json()

    def reaches(self, state):
        return eventually(lambda: (status := self.welcome())["sharing"] == state and status)

    def printed(self):
        self.process.terminate()
        return self.process.stdout.read().decode()

    @property
    def origin(self):
        return cloudflared.last_call(self._folder)["origin"]


def sharing(folder, **options):
    return Shared(folder, PARLOUR_SHARE="1", **options)


def client(url, headers=None):
    return httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=30)


@contextmanager
def visitor(url, headers=None):
    with client(f"{url}/api/live", headers) as http:
        http.headers.update(bearer(http.post("/guests").json()["token"]))
        yield http


def opening_a_room(url, headers=None):
    with visitor(url, headers) as http:
        reply = http.post("/rooms", json=ROOM)
        return "opened" if reply.is_success else reply.json()["code"]


def socket_to(url, path):
    return connect(url.replace("http", "ws") + path, proxy=None)


def test_through_the_tunnel_people_join_and_do_not_host(tmp_path):
    with sharing(tmp_path) as server, visitor(server.url) as near, visitor(server.origin) as far:
        assert [each.get("/server").json()["mayHost"] for each in (near, far)] == [True, False]
        for path, body in [
            ("/rooms", ROOM),
            ("/rooms", {"game": "taboo"}),
            ("/solo-games", {"name": "Ann", "game": "classic", "bots": list("BCDEF")}),
            ("/library/file", {"parlour": "library", "format": 2, "items": []}),
        ]:
            reply = far.post(path, json=body)
            assert (reply.status_code, reply.json()["code"]) == (403, "hosting-is-local")
            assert near.post(path, json=body).is_success

        with client(f"{server.origin}/api") as http:
            classic = http.post("/auth/register", json=ACCOUNT).json()["token"]
            http.post("/assistant/users", json=ACCOUNT)
            assistant = http.post("/assistant/users/login", json=ACCOUNT).json()["token"]
            for reply in (
                http.post("/lobbies", json={}, headers=bearer(classic)),
                http.post("/assistant/games", json={"players": FOUR}, headers=bearer(assistant)),
            ):
                assert reply.status_code == 403 and "own network" in reply.text
        with socket_to(server.origin, "/lobby") as lobby:
            lobby.send(json.dumps(["HOST", "taboo", bari.PARAMETERS]))
            answer = next(frame for frame in lobby if "HOST-" in frame)
            assert "HOST-BAD" in answer and "own network" in answer

        code = near.post("/rooms", json=ROOM).json()["code"]
        with socket_to(server.origin, f"/api/live/rooms/{code}/socket") as room:
            room.send(json.dumps({"type": "hello", "token": far.post("/guests").json()["token"]}))
            command = {"type": "join", "name": "Ben"}
            room.send(json.dumps({"type": "command", "id": "1", "command": command}))
            answers = (json.loads(frame)["type"] for frame in room)
            assert next(kind for kind in answers if kind != "update") == "accepted"

        status = server.welcome()
        assert (status["url"], status["hostUrl"]) == (PUBLIC_URL, server.url)
        assert f"To open a room, scan the code or go to {server.url} " in server.printed()


@pytest.mark.parametrize("variables", [{}, {"PARLOUR_TRUSTED_PROXY": "127.0.0.1"}])
def test_no_header_and_no_moment_lets_a_visitor_pass_for_local(tmp_path, variables):
    def nobody_passes():
        claims = [{"X-Forwarded-For": text} for text in ("127.0.0.1", "192.168.1.5, 203.0.113.7")]
        for headers in {}, {"Host": f"127.0.0.1:{server.port}"}, *claims:
            assert opening_a_room(server.origin, headers) == "hosting-is-local"
        if server.welcome()["sharing"] != "off":
            for headers in claims:
                assert opening_a_room(server.url, headers) == "hosting-is-local"
        assert opening_a_room(server.url) == "opened"

    with Shared(tmp_path, **variables) as server:
        cloudflared.cut_off(tmp_path)
        server.welcome("PUT", "/sharing")
        eventually((tmp_path / "called.json").exists)
        for state, is_cut_off in ("starting", False), ("open", True), ("lost", True):
            server.reaches(state)
            nobody_passes()
            cloudflared.cut_off(tmp_path, is_cut_off)
        server.welcome("DELETE", "/sharing")
        assert not cloudflared.is_running(tmp_path)
        nobody_passes()
        assert opening_a_room(server.url, FAR) == "opened"


def test_the_operator_can_let_anybody_host(tmp_path):
    with sharing(tmp_path, PARLOUR_ANYONE_CAN_HOST="1") as server:
        assert opening_a_room(server.origin, FAR) == "opened"
        assert server.welcome()["hostUrl"] == PUBLIC_URL


def test_whoever_has_the_password_can_host_through_the_tunnel(tmp_path):
    with sharing(tmp_path, PARLOUR_HOSTING_PASSWORD="sesame") as server:
        assert opening_a_room(server.origin, FAR) == "hosting-password"
        assert opening_a_room(server.origin, FAR | {"Hosting-Password": "sesame"}) == "opened"


@pytest.mark.parametrize("death", [signal.SIGKILL, signal.SIGTERM, signal.SIGHUP])
def test_the_tunnel_ends_however_parlour_dies(tmp_path, death):
    with sharing(tmp_path) as server:
        assert cloudflared.is_running(tmp_path)
        server.process.send_signal(death)
        eventually(lambda: not cloudflared.is_running(tmp_path))


def test_the_tunnel_ends_if_its_keeper_is_killed(tmp_path):
    with sharing(tmp_path) as server:
        os.kill(cloudflared.last_call(tmp_path)["parent"], signal.SIGKILL)
        server.reaches("lost")
        eventually(lambda: not cloudflared.is_running(tmp_path))


def test_it_ignores_the_users_own_configuration_and_waits_for_dns(tmp_path):
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared/config.yml").write_text("ingress:\n  - service: http_status:404\n")
    with Shared(tmp_path, TUNNEL_NAME="mine") as server:
        server.welcome("PUT", "/sharing")
        eventually(lambda: PUBLIC_URL in str(server.welcome()) + server.log.read_text())
        assert cloudflared.is_known_to_dns(tmp_path)
        assert server.origin.startswith("http://127.0.0.1:")


@pytest.mark.parametrize("error", [cloudflared.REFUSAL, cloudflared.NO_EDGE])
def test_the_last_error_is_in_the_log_the_terminal_and_the_welcome_page(tmp_path, error):
    cloudflared.cut_off(tmp_path)
    how = {"fails": True} if error == cloudflared.REFUSAL else {"READY_WITHIN": "6"}
    with sharing(tmp_path, **how) as server:
        assert server.reaches("failed")["sharingError"] == error
        assert error in server.log.read_text() and error in server.printed()


def test_a_tunnel_that_is_lost_says_why_and_comes_back(tmp_path):
    with sharing(tmp_path) as server:
        cloudflared.cut_off(tmp_path)
        assert server.reaches("lost")["url"] == server.url
        eventually(lambda: server.welcome()["sharingError"] == cloudflared.NO_EDGE)
        assert cloudflared.NO_EDGE in server.log.read_text()
        cloudflared.cut_off(tmp_path, False)
        status = server.reaches("open")
        assert (status["url"], status["sharingError"]) == (PUBLIC_URL, None)
