"""A game that an earlier release stored is told on today's page."""

import gzip
import json

import pytest

from tests.stored.record import RELEASES
from tests.support.seeded import SEEDED_PARLOUR
from tests.support.server import Server

RELEASE = RELEASES / "0.2.0"


@pytest.fixture
def server(tmp_path):
    (tmp_path / "parlour.db").write_bytes(gzip.decompress((RELEASE / "parlour.db.gz").read_bytes()))
    with Server(tmp_path, command=SEEDED_PARLOUR) as server:
        yield server


def test_a_past_game_of_classic_has_its_story(new_phone):
    games = json.loads((RELEASE / "games.json").read_text("utf-8"))
    token, *_ = games["finished"]["Classic"]["kept"]["tokens"]
    phone = new_phone("Ann")
    phone.page.goto("/healthz")
    phone.page.evaluate("(token) => localStorage.setItem('parlour.token', token)", token)
    phone.page.goto("/")
    phone.tap("Past games")
    phone.page.locator("button.past-game").first.tap()
    for line in "Night 1", "wanted to attack", "The sun rises", "was voted out":
        phone.sees(line)
    phone.page.get_by_text("The sun rises").scroll_into_view_if_needed()
    phone.screenshot("stored-classic")
