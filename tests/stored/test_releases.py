"""What any release has stored must open, whole, and play on."""

import json

import pytest

from tests.stored import record
from tests.stored.games import KINDS
from tests.support.house import House
from tests.support.regulars import Person

RELEASES = sorted(record.RELEASES.iterdir())


def as_told_today(log):
    """Classic has had the events of the timed game since 0.3.0. Its games here have one night."""
    same = dict.fromkeys(["dawn-broke", "vote-counted", "shot-fired"], "bulletin")
    same["night-fell"] = "nightfall"
    if "move-made" in log:
        log[log.index("move-made")] = "pack-voted"
    unread = "cards-dealt", "move-made", "game-won", "shot-earned"
    return [same.get(event, event) for event in log if event not in unread]


def differences(recorded, seen, path):
    """Whatever has been lost or changed since the recording. A new field is not a difference."""
    match recorded, seen:
        case dict(), dict():
            for key in recorded:
                if key in seen:
                    yield from differences(recorded[key], seen[key], f"{path}.{key}")
                else:
                    yield f"{path}.{key} is gone"
        case list(), list() if len(recorded) == len(seen):
            for index, pair in enumerate(zip(recorded, seen, strict=True)):
                yield from differences(*pair, f"{path}[{index}]")
        case str(), str() if recorded.startswith('["'):  # bari's frames are recorded as text.
            yield from differences(json.loads(recorded), json.loads(seen), path)
        case _ if (type(recorded), recorded) != (type(seen), seen):
            yield f"{path} was {recorded!r} and is {seen!r}"


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_a_stored_database_opens_and_plays_on(release, install, database_url):
    games = json.loads((release / "games.json").read_text("utf-8"))
    install(release.name)
    house = House(database_url)
    house.clock.now = games["now"] + 1000
    async with house:
        for name, game in [*games["finished"].items(), *games["running"].items()]:
            seen = await KINDS[name].look(house, game["kept"])
            if name == "Classic" and release.name in ("0.1.0", "0.2.0"):
                game["seen"]["log"] = as_told_today(game["seen"]["log"])
            assert list(differences(game["seen"], seen, name)) == []
        for name, game in games["running"].items():
            assert await KINDS[name].finish(house, game["kept"]), name


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_a_stored_game_has_its_points_and_can_be_struck(release, install, database_url):
    games = json.loads((release / "games.json").read_text("utf-8"))
    install(release.name)
    house = House(database_url)
    house.clock.now = games["now"] + 1000
    async with house:
        for kind, worth in ("Classic", 3), ("Unmoderated", 3), ("GameMaster", 3), ("Taboo", 2):
            kept = games["finished"][kind]["kept"]
            host = await house.phone(kept["code"], kept["tokens"][0])
            person = Person(house, host.token)
            before = await person.season(host)
            assert before["lines"]
            for line in before["lines"]:
                that_evening = before["evenings"][0]["scores"][str(line["seat"])]
                assert line["points"] == that_evening["points"] == line["wins"] * worth
            await host.do("strike-game", id="strike", match=host.room["match"], isStruck=True)
            assert await person.season(host) == {"lines": [], "evenings": [], "earlier": []}
            await host.do("strike-game", id="count", match=host.room["match"], isStruck=False)
            assert (await person.season(host))["evenings"] == before["evenings"]
            opened, seat = await house.rooms.by_code(host.code), host.you
            await opened.execute(lambda draft, seat=seat: draft.pass_past_games(seat, seat, None))
            assert await person.call("GET", "/past-games") == []


@pytest.mark.parametrize(
    ("recorded", "seen"),
    [
        ({"a": 1}, {"a": 1, "new": 2}),
        ({"a": [{"b": {}}]}, {"a": [{"b": {"new": 2}, "new": 3}]}),
        (['["TURN",{"a":1}]'], ['["TURN",{"new":2,"a":1}]']),
    ],
)
def test_a_view_may_gain_a_field_at_any_depth(recorded, seen):
    assert list(differences(recorded, seen, "view")) == []


@pytest.mark.parametrize(
    ("recorded", "seen", "path"),
    [
        ({"a": [{"b": None}]}, {"a": [{"renamed": None}]}, "view.a[0].b"),
        ({"a": [{"b": 1}]}, {"a": [{"b": 2}]}, "view.a[0].b"),
        ({"a": 1}, {"a": True}, "view.a"),
        ({"a": {}}, {"a": None}, "view.a"),
        ([1, 2], [1], "view"),
        ([1], [1, 2], "view"),
        ([1, 2], [2, 1], "view[0]"),
        (['["TURN",{"a":1}]'], ['["TURN",{"a":2}]'], "view[0][1].a"),
    ],
)
def test_nothing_else_in_a_view_may_change(recorded, seen, path):
    assert next(differences(recorded, seen, "view")).split()[0] == path


def test_a_release_is_recorded_only_once(tmp_path):
    release = tmp_path / "1.2.3"
    record.write(release)
    files = {file.name: file.read_bytes() for file in release.iterdir()}
    with pytest.raises(SystemExit, match="is recorded already"):
        record.write(release)
    assert {file.name: file.read_bytes() for file in release.iterdir()} == files
    assert files.keys() == {"games.json", "parlour.db.gz"}
