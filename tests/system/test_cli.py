import socket

import pytest
from click.testing import CliRunner

from parlour.cli import main
from parlour.network import likeliest_lan_address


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


def test_guests_are_sent_to_the_real_network():
    adapters = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2")]
    assert likeliest_lan_address([*adapters, ("wlan0", "10.0.0.23")]) == "10.0.0.23"
    assert likeliest_lan_address(adapters[:1]) == "127.0.0.1"
