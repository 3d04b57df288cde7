"""Two worlds that differ only in a secret, through the whole app: its sockets, chat and timing."""

from tests.support.house import House
from tests.support.timed import Dealt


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
        await house.wait(121)
        if wolves_talk:
            await wolf.do("say", channel="wolves", text="Eve is too quiet")
            await seer.move("pick", index=0, tile=0)
        await house.wait(1)
        await wolf.move("pick", index=0, tile=1)
        for seconds in 29, 43, 30:
            await phones[0].reload()
            await house.wait(seconds)
        await phones[1].reload()
        assert not watcher.view["square"]["players"][1]["alive"]
        return [list(phone.frames) for phone in (phones[0], phones[1], watcher, phones[2])]


async def test_the_sockets_of_the_host_the_dead_and_a_watcher_carry_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr("parlour.api.live.rooms.new_code", lambda: "BCDFG")
    *one, wolf = await frames_of_a_night(tmp_path / "one", ["werewolf", "seer", "witch"], False)
    *other, seer = await frames_of_a_night(tmp_path / "other", ["seer", "witch", "werewolf"], True)
    assert one == other
    assert wolf != seer
