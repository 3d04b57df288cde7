"""Classic over the live protocol, with a chosen deal and a night that needs no waiting."""

from tests.support.timed import DealtClassic

IN_A_HURRY = {
    "confirmRoles": False,
    "night": "called",
    "callsEndWhenAnswered": True,
    "onACall": True,
    "stepSeconds": {"hunt": 45, "look": 30, "brew": 30},
}


async def classic_night(house, settings=None, **roles):
    """Phones by name, in the first night of a game with these roles."""
    house.rooms.environment.games["classic"] = DealtClassic(roles.values())
    phones = await house.party(list(roles), settings=IN_A_HURRY | (settings or {}))
    await phones[0].do("start")
    return phones


def awake(phone):
    """Who is called, or else the kind of step."""
    step = phone.view["step"]
    return step["called"]["who"] if step["called"] else step["kind"]


async def pick(phone, *tiles):
    """Any further picks are nobody."""
    for index in range(len(phone.view["me"]["night"]["picks"])):
        await phone.move("pick", index=index, tile=tiles[index] if index < len(tiles) else None)
