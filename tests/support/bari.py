"""Clients of the bari protocol, in a `House`."""

import json

from tests.support.house import Wire, settle

PARAMETERS = {"numTeams": 2, "turnDurationSec": 30, "wordSets": ["kids"], "numTurns": 1}


class Client(Wire):
    def __init__(self, house, path):
        super().__init__(house, path)
        self._told = 0

    async def news(self):
        """All that has come since the last call. An unknown message's ERROR marks the end."""
        await settle()
        self.send(["?"])
        await self.next(lambda frame: frame[0] == "ERROR")
        told, self._told = self._told, len(self.frames)
        return [json.loads(text) for text in self.frames[told:-1]]

    async def ask(self, *request):
        """Gives the messages that follow the request."""
        await self.news()
        self.send(list(request))
        return await self.news()


def names(messages):
    return [message[0] for message in messages]


async def host(house, **parameters):
    """Gives the new room's path."""
    lobby = Client(house, "/lobby")
    name, code = (await lobby.ask("HOST", "taboo", PARAMETERS | parameters))[-1]
    assert name == "HOST-OKAY"
    await lobby.close()
    return f"/{code}"


async def join(house, path, name, team=0, *options):
    client = Client(house, path)
    assert names(await client.ask("JOIN", name, team, *options))[-1] == "JOIN-OKAY"
    client.name = name
    return client


async def started(house, **parameters):
    """The path, and then the giver, the guesser and the two rivals of the first turn."""
    path = await host(house, **parameters)
    ann, bob, cy, di = clients = [await join(house, path, n) for n in ("ann", "bob", "cy", "di")]
    for client in clients:
        offer = (await client.ask("READY"))[-1]
    return (path, ann, cy, bob, di) if offer[2] == "ann" else (path, bob, di, ann, cy)
