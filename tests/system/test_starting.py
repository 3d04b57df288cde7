"""What a host needs from a start: the link, and a port that is Parlour's alone."""

import errno
import socket

import pytest

from parlour.server import serving
from tests.support.launch import Launched


@pytest.mark.slow
def test_the_link_is_printed_even_if_the_browser_seems_to_open(tmp_path):
    with Launched(tmp_path, {"PATH": str(tmp_path)}) as server:
        server.process.terminate()
        assert server.link in server.process.stdout.read().decode().splitlines()


@pytest.fixture
def ports_are_shared(monkeypatch):
    """As on Windows and macOS, listening on every interface succeeds. Here it only seems to."""
    monkeypatch.setattr(serving.socket, "create_server", lambda *_, **__: socket.socket())


@pytest.fixture
def other_program():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


def test_a_port_that_is_held_on_loopback_is_busy(other_program, ports_are_shared):
    with pytest.raises(OSError) as refusal:
        serving.listen("0.0.0.0", other_program.getsockname()[1])
    assert refusal.value.errno == errno.EADDRINUSE


def test_the_closed_connections_of_the_last_run_leave_a_port_free(other_program, ports_are_shared):
    address = other_program.getsockname()
    with socket.create_connection(address), other_program:
        other_program.accept()[0].close()
    serving.listen("0.0.0.0", address[1]).close()
