"""Classic with a chosen deal."""

from parlour.games.werewolf.classic.game import Classic, start_with
from parlour.games.werewolf.engine.terms import Role


class DealtClassic(Classic):
    def __init__(self, roles):
        self.roles = [Role(role) for role in roles]

    def start(self, settings, entrants, context):
        return start_with(settings, [entrant.seat for entrant in entrants], self.roles, context)


async def classic_night(house, settings=None, **roles):
    """Phones by name, in the first night of a game with these roles."""
    house.rooms.environment.games["classic"] = DealtClassic(roles.values())
    rules = {"confirmRoles": False, "hunch": False, "everyonePicks": False, "packChat": True}
    phones = await house.party(list(roles), settings=rules | (settings or {}))
    await phones[0].do("start")
    return phones
