"""Two real nodes behind the Caddyfile that Parlour ships, over TLS."""

import json
import ssl
import time
from contextlib import ExitStack

import httpx
import psycopg
import pytest
from websockets.sync.client import connect

from tests.support.cluster import Cluster
from tests.support.house import bearer
from tests.support.services import Caddy
from tests.support.sockets import new_guest, receive

pytestmark = [pytest.mark.postgres, pytest.mark.redis, pytest.mark.caddy]


class Site:
    def __init__(self, cluster, caddy, stack):
        self.cluster, self._caddy, self._stack = cluster, caddy, stack
        self._tls = caddy.trusting_context()
        # The socket client reads and writes on two threads, which TLS 1.3's late tickets can stall.
        self._tls.maximum_version = ssl.TLSVersion.TLSv1_2
        client = httpx.Client(base_url=caddy.url, verify=self._tls, trust_env=False, timeout=30)
        self.http = stack.enter_context(client)

    def open_room(self):
        token = new_guest(self.http)
        wanted = {"name": "Host", "game": "classic"}
        code = self.http.post("/api/live/rooms", json=wanted, headers=bearer(token)).json()["code"]
        return code, token

    def sit_down(self, code, name, token=None):
        url = f"{self._caddy.url.replace('http', 'ws')}/api/live/rooms/{code}/socket"
        wire = self._stack.enter_context(connect(url, ssl=self._tls, proxy=None, close_timeout=0))
        wire.send(json.dumps({"type": "hello", "token": token or new_guest(self.http)}))
        do(wire, "join", name=name)
        return wire

    def nodes_of(self, code):
        with psycopg.connect(self.cluster.database_url) as database:
            [room] = database.execute("SELECT room FROM rooms WHERE code = %s", [code]).fetchone()
        return {node for seat in json.loads(room)["seats"] for node in seat.get("sockets", ())}


def do(wire, type, **fields):
    frame = {"type": "command", "id": str(time.monotonic_ns()), "command": {"type": type, **fields}}
    wire.send(json.dumps(frame))
    assert receive(wire, lambda frame: frame["type"] != "update")["type"] == "accepted"


def until(condition):
    for _ in range(300):
        if condition():
            return
        time.sleep(0.1)
    raise TimeoutError


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster(folder, "--trusted-proxy", "127.0.0.1"))
        caddy = stack.enter_context(Caddy([node.port for node in cluster.nodes], tls=True))
        yield Site(cluster, caddy, stack)


def test_each_room_keeps_to_one_node_and_the_rooms_use_both(site):
    used = set()
    for _ in range(20):
        code, token = site.open_room()
        for name, own in ("Host", token), ("Ben", None), ("Cy", None):
            site.sit_down(code, name, own)
        [node] = site.nodes_of(code)
        used.add(node)
    assert len(used) == 2


def test_a_room_plays_on_when_its_node_dies_and_returns(site):
    code, token = site.open_room()
    for number, node in enumerate(site.cluster.nodes):
        node.kill()
        host = site.sit_down(code, "Host", token)
        do(host, "say", channel="room", text="Still here")
        node.start()
        time.sleep(2.5)  # Until Caddy has checked its health again.
        guest = site.sit_down(code, f"Guest {number}")
        do(host, "say", channel="room", text=f"Hello {number}")
        receive(guest, lambda frame, n=number: f"Hello {n}" in json.dumps(frame))


@pytest.mark.page
def test_with_the_database_down_the_page_is_served_and_the_api_says_why(site):
    site.cluster.postgres.crash()
    try:
        until(lambda: site.http.get("/healthz").elapsed.total_seconds() > 0.9)
        assert "<title>" in site.http.get("/").raise_for_status().text
        refused = site.http.post("/api/live/account", json={"name": "Ann", "password": "moonlit"})
        assert (refused.status_code, refused.json()["code"]) == (503, "storage-unavailable")
    finally:
        site.cluster.postgres.start()
    site.sit_down(*site.open_room()[:1], "Ben")
