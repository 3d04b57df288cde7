"""What any release has stored must open, whole, and play on."""

import gzip
import json
from pathlib import Path

import pytest

from tests.stored.games import KINDS
from tests.support.house import House

RELEASES = sorted(Path(__file__).with_name("releases").iterdir())


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_a_stored_database_opens_and_plays_on(release, tmp_path):
    games = json.loads((release / "games.json").read_text("utf-8"))
    database = tmp_path / "parlour.db"
    database.write_bytes(gzip.decompress((release / "parlour.db.gz").read_bytes()))
    house = House(f"sqlite:///{database}")
    house.clock.now = games["now"] + 1000
    async with house:
        for name, game in [*games["finished"].items(), *games["running"].items()]:
            assert await KINDS[name].look(house, game["kept"]) == game["seen"], name
        for name, game in games["running"].items():
            assert await KINDS[name].finish(house, game["kept"]), name
