import json
import logging
import stat
from contextlib import closing
from importlib.resources import files

import pytest

from parlour.cli.serve import serve, settings_from
from parlour.server.logs import FORMATTERS
from parlour.storage.database import Database
from tests.support.house import House, Wire, bearer
from tests.support.server import Server
from tests.support.sockets import http_client

SECRET = "the-seer-is-ann"


@pytest.mark.parametrize(
    ("origin", "is_welcome"),
    [
        ("http://parlour.test", True),
        ("http://parlour.test:8000", True),
        ("https://games.example.org", True),
        ("http://localhost:5173", True),
        ("http://localhost:5174", False),
        ("http://parlour.test.example.com", False),
        ("http://parlour.test@example.com", False),
        ("http://[", False),
        ("null", False),
        ("", False),
    ],
)
async def test_only_our_own_pages_may_open_sockets(database_url, origin, is_welcome):
    async with House(database_url, public_url="https://games.example.org") as house:
        (host,) = await house.party(["Ann"])
        live, bari = (
            Wire(house, path, headers=[(b"origin", origin.encode())])
            for path in (f"/api/live/rooms/{host.code}/socket", "/taboo:9")
        )
        live.send({"type": "hello"})
        if is_welcome:
            assert (await live.next())["type"] == "update"
            assert await bari.next() == ["ERROR", "Bad path"]
        else:
            assert (await live.next())["problem"]["code"] == "foreign-origin"
            assert await bari.next() == ["ERROR", "This page may not connect here"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "statuses"),
    [
        ([], [200, 429, 429]),
        (["--trusted-proxy", "192.0.2.0/24"], [200, 429, 429]),
        (["--trusted-proxy", "127.0.0.1"], [200, 200, 429]),
    ],
)
def test_forwarded_headers_are_believed_only_from_a_configured_proxy(tmp_path, options, statuses):
    # In the last, the client has made an address up, and the proxy has added the true one.
    chains = "203.0.113.1", "203.0.113.2", "203.0.113.3, 203.0.113.1"
    server = Server(tmp_path, "--rate", "guests=1/hour", *options, rate_limits=True)
    with server, http_client(server) as http:
        replies = [http.post("/api/live/guests", headers={"X-Forwarded-For": c}) for c in chains]
    assert [reply.status_code for reply in replies] == statuses


def test_the_limit_on_heavy_requests_is_set_by_its_name(tmp_path):
    server = Server(tmp_path, "--rate", "heavy-requests=1/hour", rate_limits=True)
    with server, http_client(server) as http:
        headers = bearer(http.post("/api/live/guests").json()["token"])
        replies = [http.get("/api/live/past-games", headers=headers) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 429]


@pytest.mark.page
@pytest.mark.parametrize("path", ["/", "/r/BCDFG"])
async def test_the_page_may_load_nothing_inline_or_from_elsewhere(house, path):
    headers = (await house.http.get(path)).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == "'self'"
    assert policy.pop("connect-src") == "'self' ws://parlour.test wss://parlour.test"
    assert set(" ".join(policy.values()).split()) <= {"'none'", "'self'", "data:", "blob:"}
    assert headers["referrer-policy"] == "no-referrer"
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.page
async def test_only_the_tv_can_be_framed_and_only_by_parlour(house):
    for path, framers in ("/r/BCDFG/tv", "'self'"), ("/r/tv", "'none'"), ("/?/r/B/tv", "'none'"):
        policy = (await house.http.get(path)).headers["content-security-policy"]
        assert f"; frame-src 'self'; frame-ancestors {framers};" in policy


@pytest.mark.page
async def test_a_host_header_cannot_add_to_the_policy(house):
    for host in "a; script-src *", "a;sandbox", "*", "[::1]:8080":
        reply = await house.http.get("/", headers={"Host": host})
        policy = reply.headers.get("content-security-policy", "")
        assert reply.status_code == 400 or policy.endswith("; connect-src 'self'")


@pytest.mark.page
async def test_the_clip_that_keeps_a_phone_awake_can_be_fetched_in_parts(house):
    [clip] = (files("parlour") / "page/assets").glob("*.mp4")
    reply = await house.http.get(f"/assets/{clip.name}", headers={"Range": "bytes=4-7"})
    assert (reply.status_code, reply.content) == (206, b"ftyp")
    assert reply.headers["content-range"] == f"bytes 4-7/{clip.stat().st_size}"


@pytest.mark.parametrize("was_readable", [False, True])
async def test_only_its_owner_can_read_the_database(tmp_path, was_readable):
    database_url = f"sqlite:///{tmp_path}/parlour.db"
    if was_readable:
        with closing(Database.open(database_url)):
            (tmp_path / "parlour.db").chmod(0o644)
    async with House(database_url) as house:
        await house.guest()
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()}
    assert modes == {f"parlour.db{ending}": 0o600 for ending in ("", "-wal", "-shm", "-lock")}


async def test_the_database_holds_no_token_or_password(tmp_path, house):
    account = {"username": "ann", "email": "ann@example.com", "password": SECRET}
    token = (await house.http.post("/api/auth/register", json=account)).json()["token"]
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"ann@example.com" in stored
    assert token.encode() not in stored and SECRET.encode() not in stored


@pytest.mark.parametrize("log_format", FORMATTERS)
async def test_a_failure_is_logged_without_what_it_quotes(house, caplog, monkeypatch, log_format):
    def fail(*_arguments):
        raise KeyError(SECRET)

    host, *_ = await house.party(["Ann", "Bob", "Cy", "Di"])
    monkeypatch.setattr(house.rooms.environment.games["classic"], "start", fail)
    monkeypatch.setattr(house.services.accounts, "verify", fail)
    caplog.handler.setFormatter(FORMATTERS[log_format]())
    assert await host.attempt("start") == "internal-error"
    reply = await house.http.post(
        "/api/auth/login", json={"usernameOrEmail": "ann", "password": SECRET}
    )
    assert reply.json() == {"error": "Internal server error"}
    # This is how asyncio reports a task that has failed unseen.
    error = KeyError(SECRET)
    logging.getLogger("asyncio").error(f"Never retrieved\nfuture: <{error!r}>", exc_info=error)
    assert caplog.text.count("KeyError") >= 3
    assert SECRET not in caplog.text and host.token not in caplog.text


def test_no_text_can_pose_as_a_log_line():
    record = logging.makeLogRecord({"msg": "one\ntwo\ud800"})
    assert FORMATTERS["text"]().format(record).endswith(r"one\ntwo\ud800")
    assert json.loads(FORMATTERS["json"]().format(record))["message"] == r"one\ntwo\ud800"


def test_an_origin_may_be_written_with_a_slash_as_a_browser_shows_it():
    arguments = ["--database", "unused", "--cors-origin", "http://localhost:3000/"]
    settings = settings_from(serve.make_context("serve", arguments).params)
    assert settings.cors_origins == ("http://localhost:3000",)
