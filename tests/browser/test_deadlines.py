"""The one browser test whose server keeps real time."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.puppets import Troupe
from tests.support.seeded import SEEDED_PARLOUR_WITH_DEADLINES
from tests.support.server import Server


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    with Server(tmp_path, command=SEEDED_PARLOUR_WITH_DEADLINES) as server:
        yield server


def test_a_night_in_which_nobody_moves_ends_by_its_deadlines(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    """Only the night is timed, so the game waits for a slow machine before it and after it."""
    timers = {"reveal": None, "wolves": 1, "seer": 1, "witch": 1, "discussion": None}
    phone = new_phone("Ann")
    with Troupe(server, "classic", 4, timers=timers) as troupe:
        troupe.show(phone, troupe.host)
        phone.sees_heading("Look at your card")
        for puppet in troupe.puppets:
            puppet.play("confirm-role")
        steps.read_news(phone, then="Who is a werewolf?")
        view = troupe.host.view
        assert (view["step"], view["turn"]) == ("discussion", 1)
        assert all(player["alive"] for player in view["players"])
