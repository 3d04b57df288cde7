"""The card step is longer only for a table at which somebody is new to Werewolf."""

from tests.support.house import Phone


async def start(host: Phone):
    """Gives the introduction's length."""
    await host.do("start")
    return host.view["introduction"]["timer"].get("length")


async def test_only_a_person_who_has_not_played_here_brings_the_extra_time(house):
    ann, *others = await house.party(["Ann", "Ben", "Cy", "Di"])
    assert await start(ann)
    while not ann.room["over"]:
        if ann.view["step"]["kind"] == "ballot" and ann.view["step"]["call"] == "vote":
            asked = ann.view["step"]["asked"]
            await [ann, *others][asked[0]].move("answer", picks=[asked[1]])
        await ann.do("skip-step", match=ann.room["match"], step=ann.room["step"])
    await ann.do("new-season")
    await ann.do("add-bot", name="Robo")
    assert not await start(ann)
    await ann.do("back-to-lobby")
    await (await house.phone(ann.code)).do("join", name="Eve")
    assert await start(ann)
