"""Two worlds that differ only in a secret, through the whole app: its sockets, chat and timing."""

import itertools
import random

import pytest

from tests.support.classic import classic_night, pick
from tests.support.house import House

NAMES = ["Ben", "Eve", "Fay", "Ann", "Cy", "Di", "Gus", "Hal"]
BEN, EVE, FAY = range(3)
HIDDEN = ["werewolf", "werewolf", "seer", "witch", "hunter"]
A_CALLED_NIGHT = {
    "callsEndWhenAnswered": False,
    "discussionSeconds": 60,
    "options": {"voteSeconds": 60},
}


async def frames_of_two_nights(folder, hidden_roles, wolves_talk, monkeypatch):
    """Eve is eaten, the vote ties, and then the witch saves Fay."""
    monkeypatch.setattr("parlour.api.live.rooms.new_code", lambda: "BCDFG")
    folder.mkdir()
    async with House(f"sqlite:///{folder}/parlour.db") as house:
        roles = dict(zip(NAMES, ["villager"] * 3 + list(hidden_roles), strict=True))
        phones = await classic_night(house, A_CALLED_NIGHT, **roles)
        watcher = await house.phone("BCDFG")
        wolves = [phone for phone in phones if phone.view["me"]["card"]["role"] == "werewolf"]
        seer, witch = (phones[3 + hidden_roles.index(role)] for role in ("seer", "witch"))

        async def night(victim, healed):
            await house.wait(1)
            if wolves_talk:
                await wolves[0].do("say", channel="wolves", text="Ben is too quiet")
                await pick(wolves[0], BEN)
            await phones[BEN].reload()
            assert await phones[BEN].try_move("pick", index=0, tile=3) == "not-your-turn"
            for wolf in wolves:
                await pick(wolf, victim)
            await house.wait(44)
            await pick(seer, wolves[0].view["me"]["card"]["position"])
            await house.wait(30)
            await pick(witch, healed)
            await house.wait(30)

        await night(EVE, None)
        await phones[BEN].do("say", channel="day", text="Not me")
        await house.wait(68)
        await house.wait(60)
        await night(FAY, FAY)
        await phones[BEN].reload()
        assert phones[BEN].view["square"]["turn"] == 2
        viewers = dict(zip([*NAMES, "watcher"], [*phones, watcher], strict=True))
        return {name: list(phone.frames) for name, phone in viewers.items()}


OTHER_DEALS = random.Random(2).sample(sorted(set(itertools.permutations(HIDDEN)))[1:], 6)


@pytest.mark.parametrize("other_deal", OTHER_DEALS)
async def test_a_villager_cannot_tell_who_holds_which_role(tmp_path, monkeypatch, other_deal):
    one = await frames_of_two_nights(tmp_path / "one", HIDDEN, False, monkeypatch)
    other = await frames_of_two_nights(tmp_path / "other", other_deal, True, monkeypatch)
    for viewer in "Ben", "Eve", "Fay", "watcher":  # the host, the dead, the saved, no seat
        assert one[viewer] == other[viewer]
    assert one["Ann"] != other["Ann"]
