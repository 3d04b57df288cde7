import json
import re
import socket
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from click.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from parlour.cli import main
from parlour.clock import DAY
from parlour.server.housekeeping import sweep
from parlour.storage.database import Database
from tests.api.test_assistant_api import Master
from tests.support import bari
from tests.support.house import bearer
from tests.support.remote import ClassicTable
from tests.support.server import Server
from tests.support.sockets import Host, open_socket, receive
from tests.system.test_cli import error_of


@pytest.mark.slow
def test_a_stopped_server_closes_its_sockets_and_keeps_the_moves_in_flight(tmp_path):
    with Server(tmp_path) as server:
        with Host(server) as host:
            for number in range(200):
                host.send("say", channel="room", text=str(number))
            replies = [host.reply()]
            server.stop()
            with pytest.raises(ConnectionClosed):
                while True:
                    replies.append(host.reply())
        assert server.process.returncode == 0
        left = {file.name: file.stat().st_size > 0 for file in tmp_path.glob("parlour.db*")}
        assert left == {"parlour.db": True, "parlour.db-lock": False}
        server.start()
        with host:
            kept = [entry["event"].get("text") for entry in host.first_update["log"]]
            server.stop()
            with pytest.raises(ConnectionClosed) as closing_frame:
                host.reply()
    assert closing_frame.value.rcvd.code == 1012
    assert {reply["type"] for reply in replies} == {"accepted"}
    assert len(kept) >= len(replies)
    assert kept == [str(number) for number in range(len(kept))]
    assert server.log.read_text() == ""


def listening_ports(process):
    """Read from the process's own table of sockets."""
    own = set()
    for file in Path(f"/proc/{process.pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            own.add(str(file.readlink()))
    rows = map(str.split, Path(f"/proc/{process.pid}/net/tcp").read_text().splitlines()[1:])
    return {int(r[1][-4:], 16) for r in rows if r[3] == "0A" and f"socket:[{r[9]}]" in own}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_there_are_no_metrics_by_default(tmp_path):
    with Server(tmp_path) as server:
        assert listening_ports(server.process) == {server.port}


@pytest.mark.slow
@pytest.mark.parametrize("log_format", ["text", "json"])
def test_logs_and_metrics_tell_no_secret(tmp_path, log_format):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with Server(tmp_path, "--log-format", log_format, "--metrics-port", str(port)) as server:
        table = ClassicTable(server)
        table.play_until_the_witch()
        token = table.seer.http.headers["Authorization"].split()[1]
        with socket.create_connection(("127.0.0.1", server.port)) as broken:
            broken.sendall(f"NOT HTTP {token}\r\n\r\n".encode())
            assert broken.recv(12) == b"HTTP/1.1 400"
        with open_socket(server, "/lobby") as lobby:
            lobby.send(json.dumps(["HOST", "taboo", bari.PARAMETERS | {"numTeams": 1}]))
            path = "/" + receive(lobby, lambda frame: frame[0] == "HOST-OKAY")[1]
        with open_socket(server, path) as ann, open_socket(server, path) as bob:
            card = live_card(ann, bob)
            metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        assert httpx.get(f"{server.url}/metrics", trust_env=False).status_code == 404
    assert "parlour_rooms 2.0" in metrics
    assert re.search(r'parlour_commands_total\{fate="stored"\} [1-9]', metrics)
    (line,) = server.log.read_text().splitlines()
    if log_format == "json":
        assert json.loads(line).keys() == {"time", "level", "logger", "message"}
    assert "Invalid HTTP request" in line
    told = line + re.sub(r"(?m)^#.*", "", metrics)
    for secret in token, "moonlit", "werewolf", "seer", "witch", "player0", card:
        assert not re.search(rf"(?i)\b{re.escape(secret)}\b", told)


def live_card(ann, bob):
    players = {"ann": ann, "bob": bob}
    for name, wire in players.items():
        wire.send(json.dumps(["JOIN", name, 1]))
        receive(wire, lambda frame: frame[0] == "JOIN-OKAY")
    for wire in players.values():
        wire.send('["READY"]')
    giver = players[receive(ann, lambda frame: frame[0] == "WAIT-FOR-KICKOFF")[2]]
    giver.send('["KICKOFF"]')
    return receive(giver, lambda frame: isinstance(frame[-1], dict) and "secret" in frame[-1])[-1][
        "secret"
    ]


def test_a_crash_is_logged_in_the_chosen_format_without_its_text():
    crash = "from parlour.server.logs import *; start_logging('json'); raise KeyError('se' + 'er')"
    ended = subprocess.run([sys.executable, "-c", crash], capture_output=True, text=True)
    assert ended.returncode == 1
    assert json.loads(ended.stderr)["traceback"].endswith("KeyError")
    assert "seer" not in ended.stderr


def back_up(database_url, copy):
    return CliRunner().invoke(main, ["backup", str(copy), "--database", database_url])


@pytest.mark.slow
def test_a_backup_of_a_running_game_plays_on(tmp_path):
    copy = tmp_path / "copy.db"
    with Server(tmp_path) as server:
        table = ClassicTable(server)
        table.play_until_the_witch()
        assert back_up(server.database_url, copy).exit_code == 0
        assert stat.S_IMODE(copy.stat().st_mode) == 0o600
        assert table.play_to_the_end() == "VILLAGE"
        assert "File exists" in back_up(server.database_url, copy).output
        server.stop()
        server.database_url = f"sqlite:///{copy}"
        server.start()
        assert table.state(table.witch)["currentPhase"] == "NIGHT_WITCH"
        assert table.play_to_the_end() == "VILLAGE"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///{}/missing.db", "there is no database"),
        ("sqlite:///{}/notes.txt", "file is not a database"),
        ("postgresql://127.0.0.1/parlour", "pg_dump"),
    ],
)
def test_a_failed_backup_gets_one_line_and_leaves_no_file(tmp_path, url, cause):
    (tmp_path / "notes.txt").write_text("shopping list\n" * 20)
    result = back_up(url.format(tmp_path), tmp_path / "copy.db")
    (line,) = result.output.splitlines()
    assert result.exit_code == 1 and cause in line
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]


async def test_abandoned_guest_rooms_and_old_tokens_expire_but_no_accounts_game(house):
    account = {"username": "ann", "email": "ann@example.com", "password": "moonlit"}
    token = (await house.http.post("/api/auth/register", json=account)).json()["token"]
    lobby = (await house.http.post("/api/lobbies", headers=bearer(token))).json()["lobbyCode"]
    master = await Master.sign_up(house)
    await master.create()
    abandoned, joined, moved, lately_used = [(await house.party(["Bob"]))[0] for _ in range(4)]
    await (await house.phone(joined.code, token)).do("join", name="Ann")
    await moved.do("offer-link", seat=moved.you, token="k" * 20)
    await (await house.phone(moved.code, token)).do("follow-link", token="k" * 20)
    bari_code = (await bari.host(house)).removeprefix("/")
    house.clock.now += 2 * DAY
    await lately_used.do("lock", locked=True)

    await house.crash_and_restart(seconds_down=89 * DAY // 1000)
    fresh_token = await house.guest()
    for _ in "revoke", "delete":
        await sweep(house.database, house.clock(), keep_days=90)

    for code in lobby, master.game["_id"], joined.code, moved.code, lately_used.code:
        assert await house.rooms.by_code(code), code
    for code in abandoned.code, bari_code:
        assert not await house.rooms.by_code(code)
    with house.database.engine.connect() as connection:
        realms = connection.exec_driver_sql("SELECT realm FROM users").scalars().all()
        tokens = connection.exec_driver_sql("SELECT count(*) FROM tokens").scalar()
    # Those left are the fresh guest, and the two who still have a seat.
    assert (sorted(realms), tokens) == (["assistant", "classic", *["guest"] * 3], 3)
    assert await house.services.accounts.tokens.authenticate(fresh_token)


def test_a_database_from_a_newer_parlour_is_refused_untouched(tmp_path, database_url):
    Database.open(database_url).close()
    with closing(sqlite3.connect(tmp_path / "parlour.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'from the future'")
    before = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    assert "newer version of Parlour" in error_of("--port", "0", "--database", database_url)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("database", "redis", "cause"),
    [
        ("sqlite:///{folder}/parlour.db", "redis://127.0.0.1:{port}", "needs a postgresql://"),
        ("postgresql://127.0.0.1:{port}/parlour", "127.0.0.1:{port}", "redis://HOST:PORT"),
        ("postgresql://127.0.0.1:{port}/parlour", "redis://127.0.0.1:port", "redis://HOST:PORT"),
        ("postgresql://127.0.0.1:{port}/parlour", "redis://:hunter2@[", "redis://HOST:PORT"),
        ("postgresql://ann:hunter2@127.0.0.1:{port}/parlour", None, "Connection refused"),
        ("postgresql://ann:hunter2@127.0.0.1:port/parlour", None, "postgresql://HOST:PORT/NAME"),
        ("mysql://ann:hunter2@127.0.0.1:{port}/parlour", None, "postgresql://HOST/NAME"),
    ],
)
def test_a_bad_address_gets_one_line_without_its_password(tmp_path, database, redis, cause):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        options = ["--database", database, *(["--redis", redis] if redis else [])]
        port = not_listening.getsockname()[1]
        line = error_of("--port", "0", *(o.format(folder=tmp_path, port=port) for o in options))
    assert cause in line and "hunter2" not in line
