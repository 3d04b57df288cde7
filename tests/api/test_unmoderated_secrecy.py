"""Two worlds that differ only in what a viewer may not know must send them the same bytes."""

from collections import Counter

import pytest

from parlour.games.interface import EVERYONE
from parlour.games.werewolf.hollow import public_cast
from parlour.games.werewolf.hollow.unmoderated import flow, questions, views
from parlour.games.werewolf.terms import Role
from tests.support.house import House
from tests.support.two_worlds import Leak, Pair
from tests.support.unmoderated import Dealt

PAIRS = list(enumerate(list(Role) * 4))


@pytest.mark.slow
def test_no_viewer_can_tell_two_worlds_apart():
    pairs = [Pair(seed, role).play() for seed, role in PAIRS]
    compared, steps = sum((pair.compared for pair in pairs), Counter()), sum(p.steps for p in pairs)
    assert sum(bool(pair.moved) for pair in pairs) > 0.9 * len(pairs)
    assert compared["watcher"] > 0.5 * steps
    assert compared["player"] > 0.4 * 3 * steps
    assert {kind for kind in [*Role, "dead", "host"] if compared[kind] < 5} == set()


def show_who_has_answered(monkeypatch):
    monkeypatch.setattr(views, "_PUBLICLY_ANSWERED", (*views._PUBLICLY_ANSWERED, "beat"))


def drop_the_beats_of_the_secretly_dead(monkeypatch):
    def leaky(village):
        return {player.role for player in village.players if not player.alive}

    monkeypatch.setattr(public_cast, "roles_known_dead", leaky)


def publish_the_packs_votes(monkeypatch):
    monkeypatch.setattr(questions, "STORY", EVERYONE)


def publish_every_play(monkeypatch):
    monkeypatch.setattr(flow, "STORY", EVERYONE)


def show_the_packs_marks_to_any_power(monkeypatch):
    monkeypatch.setattr(views, "_is_hunting", bool)


@pytest.mark.parametrize(
    "plant",
    [
        show_who_has_answered,
        drop_the_beats_of_the_secretly_dead,
        publish_the_packs_votes,
        publish_every_play,
        show_the_packs_marks_to_any_power,
    ],
)
def test_a_planted_leak_is_found(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(Leak):
        for seed, role in PAIRS:
            Pair(seed, role).play()


async def frames_of_a_night(folder, hidden_roles, wolves_talk):
    """Ben is the host, and Eve is eaten."""
    folder.mkdir()
    async with House(f"sqlite:///{folder}/parlour.db") as house:
        house.rooms.environment.games["millers-hollow"] = Dealt(["villager"] * 2 + hidden_roles)
        settings = {
            "casting": "custom",
            "cast": {"werewolf": 1, "seer": 1, "witch": 1},
            "options": {"hasSheriff": False, "seerIsTalkative": False},
            "onACall": True,
        }
        phones = await house.party(["Ben", "Eve", "Cy", "Di", "Fay"], "millers-hollow", settings)
        watcher = await house.phone("BCDFG")
        wolf, seer = (phones[2 + hidden_roles.index(role)] for role in ("werewolf", "seer"))
        await phones[0].do("start")
        await house.wait(60)
        if wolves_talk:
            await wolf.do("say", channel="wolves", text="Eve is too quiet")
            await seer.move("answer", picks=[0])
        await house.wait(1)
        await wolf.move("answer", picks=[1])
        for seconds in 19, 28, 20:
            await phones[0].reload()
            await house.wait(seconds)
        await phones[1].reload()
        assert not watcher.view["square"]["players"][1]["alive"]
        return [list(phone.frames) for phone in (phones[0], phones[1], watcher, phones[2])]


async def test_the_sockets_of_the_host_the_dead_and_a_watcher_carry_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr("parlour.api.live.routes.new_code", lambda: "BCDFG")
    *one, wolf = await frames_of_a_night(tmp_path / "one", ["werewolf", "seer", "witch"], False)
    *other, seer = await frames_of_a_night(tmp_path / "other", ["seer", "witch", "werewolf"], True)
    assert one == other
    assert wolf != seer
