"""The Assistant API. A game has 4 or 40 players, and lasts for as many nights as it can."""

from base64 import b64encode

from benchmarks.routes.stopwatch import OPERATOR

API = "/api/assistant"


async def visit(house):
    for number in range(10 * house.scale):
        user, ask = await sign_up(house, f"early{number}")
    roles = ["werewolf", *["villager"] * (4 * house.scale - 1)]
    players = [{"name": f"Player {n}", "role": role} for n, role in enumerate(roles)]
    wanted = {"players": players, "options": {"roles": {"sheriff": {"isEnabled": False}}}}
    names = "&".join(f"players[{n}][name]=P{n}" for n in range(len(players)))
    for _ in range(5 * house.scale):
        game = await ask("POST", "/games", wanted)
        await ask("PATCH", f"/games/{game['_id']}", {"status": "canceled"})
    operator = {"Authorization": f"Basic {b64encode(OPERATOR.encode()).decode()}"}
    for number in house.rounds:
        with house.timing():
            await sign_up(house, f"late{number}")
            await play(house, ask, await ask("POST", "/games", wanted))
            for path in "", "/roles", "/games", f"/games/repartition?{names}", f"/users/{user}":
                await ask("GET", path)
            (await house.http.get(f"{API}/users", headers=operator)).raise_for_status()
            for service, key in ("facebook", "accessToken"), ("google", "idToken"):
                await house.ask("POST", f"{API}/users/login/{service}", {key: "x"}, expect=[400])


async def sign_up(house, name):
    account = {"email": f"{name}@example.com", "password": "moonlit-pass"}
    user = await house.ask("POST", f"{API}/users", account)
    token = (await house.ask("POST", f"{API}/users/login", account))["token"]
    return user["_id"], lambda method, path, body=None: house.ask(method, API + path, body, token)


async def play(house, ask, game):
    path = f"/games/{game['_id']}"
    for _ in range(2 * house.scale):
        wolf, *_, victim = (player["_id"] for player in game["players"] if player["isAlive"])
        waiting = game["waiting"][0]
        eats, votes = {"targets": [{"player": victim}]}, {"votes": [{"from": wolf, "for": victim}]}
        play = {"source": waiting["for"], "action": waiting["to"]}
        game = await ask("POST", f"{path}/play", play | (eats if waiting["to"] == "eat" else votes))
    await ask("GET", path)
    await ask("GET", f"{path}/history")
    await ask("PATCH", f"{path}/reset")
    await ask("PATCH", path, {"status": "canceled"})
