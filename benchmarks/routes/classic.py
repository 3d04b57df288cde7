"""The classic API. A lobby holds 20 at most, so its seats grow from 6 to 20."""

from functools import partial

PASSWORD = "moonlit-pass"


async def visit(house):
    clients = [await register(house, f"player{n}") for n in range(min(6 * house.scale, 20))]
    for number in house.rounds:
        with house.timing():
            late = await register(house, f"late{number}")
            credentials = {"usernameOrEmail": f"late{number}", "password": PASSWORD}
            await late("POST", "/auth/login", credentials)
            await late("GET", "/auth/me")
            await lobby(house, clients, late, "/games/start/{}")
            await game(house, clients, await lobby(house, clients, late, "/lobbies/{}/start"))


async def register(house, name):
    body = {"username": name, "email": f"{name}@example.com", "password": PASSWORD}
    token = (await house.ask("POST", "/api/auth/register", body))["token"]
    return lambda method, path, body=None: house.ask(method, f"/api{path}", body, token)


async def lobby(house, clients, passer_by, start):
    host, *others = clients
    code = (await host("POST", "/lobbies", {"maxPlayers": 20}))["lobbyCode"]
    await passer_by("POST", f"/lobbies/{code}/join")
    await passer_by("POST", f"/lobbies/{code}/leave")
    for client in others:
        await client("POST", f"/lobbies/{code}/join")
        await client("POST", f"/lobbies/{code}/ready")
    await chat(house, host, f"/lobbies/{code}/chat")
    await host("GET", f"/lobbies/{code}/state")
    await host("POST", start.format(code))
    return await host("GET", f"/games/lobby/{code}")


async def game(house, clients, made):
    path = f"/games/{made['id']}"
    states = [await client("GET", f"{path}/state") for client in clients]
    having = partial(_having, clients, states)
    [(seer, _)], [(witch, _)], (_, victim) = having("SEER"), having("WITCH"), having("VILLAGER")[0]
    target = {"targetPlayerId": victim}
    for wolf, _ in having("WEREWOLF"):
        await wolf("POST", f"{path}/actions/vote", target)
    await seer("POST", f"{path}/actions/power", {"actionType": "SEER_INSPECT", **target})
    await seer("GET", f"{path}/inspection-result")
    await witch("GET", f"{path}/wolf-victim")
    await witch("POST", f"{path}/actions/skip")
    await chat(house, seer, f"{path}/chat")
    await seer("POST", f"{path}/transition-to-voting")


async def chat(house, client, path):
    """A client polls for what is new, after a long talk."""
    with house.untimed():
        for line in range(25 * house.scale):
            await client("POST", path, {"content": f"This is line {line} of our chat."})
        *_, last = await client("GET", path)
    await client("POST", path, {"content": "One more"})
    await client("GET", f"{path}?since={last['id']}")


def _having(clients, states, role):
    """Each client with this role, and its player's id."""
    seats = zip(clients, states, states[0]["players"], strict=True)
    return [(client, me["playerId"]) for client, state, me in seats if state["ownRole"] == role]
