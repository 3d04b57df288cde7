import socket
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from parlour.cli import main, running
from parlour.reach.addresses import Reach
from parlour.reach.network import addresses_for_guests, is_local
from parlour.settings import Settings
from parlour.storage import sole_use
from parlour.storage.database import Database


def error_of(*options, **env):
    result = CliRunner().invoke(main, ["serve", "--host", "127.0.0.1", *options], env=env)
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


def test_a_port_in_use_gets_one_line(database_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        line = error_of("--database", database_url, PARLOUR_PORT=port)
    assert line == f"Error: Cannot listen on 127.0.0.1 port {port}: Address already in use."


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///{}/missing/parlour.db", "No such file or directory"),
        ("sqlite:///{}/notes.txt", "file is not a database"),
        ("sqlite:///{}", "Is a directory"),
        ("parlour.db", "sqlite:///FILE"),
        ("sqlite://", "sqlite:///FILE"),
    ],
)
def test_a_database_that_cannot_be_opened_gets_one_line(tmp_path, url, cause):
    notes = tmp_path / "notes.txt"
    notes.write_text("shopping list\n" * 20)
    line = error_of("--port", "0", "--database", url.format(tmp_path))
    assert line.startswith("Error: Cannot open the database: ")
    assert cause in line
    assert notes.read_text() == "shopping list\n" * 20


def test_an_old_sqlite_gets_one_line(database_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert "needs 3.35 or later" in error_of("--port", "0", "--database", database_url)


def test_sqlite_asks_a_mac_for_a_full_fsync(database_url):
    with closing(Database.open(database_url)) as database, database.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@pytest.mark.parametrize("kind", ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def test_a_second_lone_server_on_one_database_gets_one_line(
    database_url, kind, request, monkeypatch
):
    monkeypatch.setattr(sole_use, "_PATIENCE_SECONDS", 0.1)
    url = request.getfixturevalue("postgres").new_database() if kind == "postgres" else database_url
    with closing(Database.open(url)) as database:
        with sole_use.sole_use(url, database.engine):
            assert "another Parlour is running" in error_of("--port", "0", "--database", url)
        monkeypatch.undo()
        with sole_use.sole_use(url, database.engine):
            pass


def test_sharing_without_cloudflared_says_how_to_get_it(database_url, tmp_path):
    line = error_of("--share", "--database", database_url, PATH=str(tmp_path))
    assert "winget install" in line and "brew install" in line


def test_a_terminal_gets_a_qr_code_in_colours_of_its_own(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    running._print_invitation(Reach(Settings("", host="127.0.0.1")))
    rows = [row for row in capsys.readouterr().out.splitlines() if "█" in row or "▀" in row]
    assert len(rows) > 10 and all(row.startswith("\x1b[97m\x1b[40m") for row in rows)


@pytest.mark.parametrize(
    ("best", "other"),
    [
        (("wlan0", "10.0.0.23"), ("docker0", "172.17.0.1")),
        (("wlan0", "10.0.0.23"), ("tun0", "10.8.0.2")),
        (("Intel(R) Wi-Fi 6 AX201", "10.0.0.23"), ("WireGuard Tunnel", "192.168.9.2")),
        (("Intel(R) Wi-Fi 6 AX201", "172.16.4.4"), ("TAP-Windows Adapter V9", "10.8.0.2")),
        (("Realtek PCIe GbE", "10.0.0.23"), ("Cisco AnyConnect Secure Mobility", "192.168.9.2")),
        (("Intel(R) Wi-Fi 6 AX201", "172.20.10.2"), ("Realtek PCIe GbE", "10.1.2.3")),
    ],
)
def test_guests_are_sent_to_the_real_network(best, other):
    adapters = [("lo", "127.0.0.1"), other, best, ("wlan0", "fd00::7")]
    assert addresses_for_guests("0.0.0.0", adapters) == [best[1], other[1]]


def test_the_address_for_guests_is_one_that_the_server_listens_on():
    adapters = [("lo", "127.0.0.1"), ("lo", "::1"), ("en0", "fe80::1"), ("en0", "10.0.0.2")]
    assert addresses_for_guests("::", [*adapters, ("en0", "fd00::7")]) == ["[fd00::7]"]
    assert addresses_for_guests("::", adapters) == ["[::1]"]
    assert addresses_for_guests("0.0.0.0", adapters[:1]) == ["127.0.0.1"]


def test_a_link_is_local_unless_the_internet_can_reach_it():
    hosts = ["192.168.1.20", "laptop", "laptop.local", "fd00::7", "games.example.org"]
    assert [is_local(host) for host in hosts] == [True, True, True, True, False]
