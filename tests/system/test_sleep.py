"""A real server that is frozen, as under a laptop's lid."""

import signal
import time

import pytest

from tests.browser.puppets import Troupe
from tests.support.server import Server

FROZEN_SECONDS = 3


@pytest.mark.slow
def test_a_frozen_server_gives_the_time_back(tmp_path):
    with Server(tmp_path) as server, Troupe(server, "classic", 4) as troupe:
        before = troupe.host.view["timer"]["endsAt"]
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(FROZEN_SECONDS)
        server.process.send_signal(signal.SIGCONT)
        troupe.host.play("answer")
        assert troupe.host.view["timer"]["endsAt"] >= before + 1000 * FROZEN_SECONDS
