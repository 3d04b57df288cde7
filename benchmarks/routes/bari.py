"""The requests of the bari protocol, late in a turn, and with other rooms in the lobby."""

from tests.support import bari
from tests.support.house import Wire, settle


class Client(Wire):
    async def ask(self, *request):
        """Gives the messages that follow. An unknown message's ERROR marks their end."""
        stop, told = self._house.stopwatch(), []
        for message in request, ["?"]:
            if message:
                self.send(list(message))
        self._unread.clear()
        while (message := await self.next())[0] != "ERROR":
            assert not message[0].endswith("-BAD"), message
            told.append(message)
        await settle()
        stop(request[0] if request else "bari's welcome")
        return told


async def visit(house):
    for _ in range(5 * house.scale):
        await bari.host(house)
    for _ in house.rounds:
        with house.timing("lobby"):
            await house.ask("GET", "/api/live/rooms")
            await (lobby := Client(house, "/lobby")).ask()
            *_, (_, code) = await lobby.ask("HOST", "taboo", bari.PARAMETERS)
        with house.timing("Taboo"):
            await play(house, f"/{code}")
        await house.close_sockets()


async def play(house, path):
    clients = {f"p{n}": Client(house, path) for n in range(6 * house.scale)}
    teams = {}
    for name, client in clients.items():
        with house.untimed():
            await client.ask()
        *_, (_, _, teams[name]) = await client.ask("JOIN", name, 0)
    for client in clients.values():
        *_, offer = await client.ask("READY")
    giver = clients[offer[2]]
    rival = next(name for name in clients if teams[name] != teams[offer[2]])
    await giver.ask("KICKOFF")
    for word in range(1, 10 * house.scale, 2):
        await giver.ask("COMPLETED", 1, word)
        await giver.ask("DISCARD", 1, word + 1)
    await clients[rival].ask("ALERT", 1, word + 2)
    await giver.ask("ALERT-ACK", 1, word + 2, {"from": rival})
    await giver.ask("PAUSE")
    await giver.ask("RESUME")
    await Client(house, path).ask()
