"""Writes this version's fixture, once: `python -m tests.stored.record`."""

import asyncio
import gzip
import json
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.stored.games import KINDS
from tests.support.house import House

RELEASES = Path(__file__).with_name("releases")


async def record(database):
    async with House(f"sqlite:///{database}") as house:
        finished = {}
        for name, kind in KINDS.items():
            finished[name] = {"kept": await kind.start(house)}
            await kind.finish(house, finished[name]["kept"])
        running = {name: {"kept": await kind.start(house)} for name, kind in KINDS.items()}
        for games in finished, running:
            for name, game in games.items():
                game["seen"] = await KINDS[name].look(house, game["kept"])
    return {"now": house.clock.now, "finished": finished, "running": running}


def write(release):
    if release.exists():
        sys.exit(f"{release.name} is recorded already. If its test fails, fix the code instead.")
    with tempfile.TemporaryDirectory() as folder:
        games = asyncio.run(record(database := Path(folder, "parlour.db")))
        release.mkdir(parents=True)
        (release / "parlour.db.gz").write_bytes(gzip.compress(database.read_bytes()))
    (release / "games.json").write_text(json.dumps(games, indent=1, ensure_ascii=False), "utf-8")


if __name__ == "__main__":
    write(RELEASES / version("parlour"))
