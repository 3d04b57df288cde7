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
    night = {"night": "called", "stepSeconds": {"hunt": 1, "look": 1, "brew": 1}}
    untimed = {"revealSeconds": None, "discussionSeconds": None}
    phone = new_phone("Ann")
    with Troupe(server, "classic", 4, **night, **untimed) as troupe:
        troupe.show(phone, troupe.host)
        phone.sees_heading("Look at your card")
        for puppet in troupe.puppets:
            puppet.answer()
        steps.read_news(phone, then="Who is a werewolf?")
        view = troupe.host.view
        assert (view["step"]["kind"], view["square"]["turn"]) == ("discussion", 1)
        assert all(player["alive"] for player in view["square"]["players"])
