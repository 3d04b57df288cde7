"""A game of each kind, driven only over the wire, so that every later version can run this.

`start` makes a few moves and gives what a client would keep. `look` gives the facts that a client
sees, and `finish` plays on to the end and gives the winner.
"""

import secrets

from tests.support.house import Wire, bearer, settle
from tests.support.regulars import Person, guest

DECK = "".join(f"word{number},hint{number}\n" for number in range(40))


class PageGame:
    names = ["Ann", "Bob", "Zoë", "李雷", "Eve"]
    settings = None

    async def start(self, house):
        phones = await house.party(self.names, self.game, self.settings)
        await phones[0].do("say", channel="room", text="Good luck")
        await self.prepare(house, phones[0])
        await phones[0].do("start")
        for _ in range(2):
            await self.step(phones)
        assert not phones[0].room["over"]
        return {"code": phones[0].code, "tokens": [phone.token for phone in phones]}

    async def prepare(self, house, host):
        pass

    async def look(self, house, kept):
        phones = await self._phones(house, kept)
        return {
            "names": [seat["name"] for seat in phones[0].room["seats"]],
            "wins": [seat["wins"] for seat in phones[0].room["seats"]],
            "log": [entry["event"]["type"] for entry in phones[0].log],
            "cards": [self.card(phone.view) for phone in phones],
        }

    async def finish(self, house, kept):
        phones = await self._phones(house, kept)
        for _ in range(200):
            if phones[0].room["over"]:
                return [seat["name"] for seat in phones[0].room["seats"] if seat["games"]]
            await self.step(phones)
        raise AssertionError("the game does not end")

    async def _phones(self, house, kept):
        return [await house.phone(kept["code"], token) for token in kept["tokens"]]


class Classic(PageGame):
    game = "classic"

    def card(self, view):
        return view["me"]["card"]["role"]

    async def step(self, phones):
        """Everybody votes for the first who is alive. The wolves eat the last."""
        host, step = phones[0], phones[0].view["step"]
        for phone in phones:
            if step["kind"] == "ballot":
                await phone.try_move("answer", picks=step["tiles"][:1])
            elif step["kind"] == "beat":
                await phone.try_move("pick", index=0, tile=step["tiles"][-1])
        if not host.room["over"] and host.view["step"] == step:
            await host.do("skip-step", match=host.room["match"], step=host.room["step"])


class Unmoderated(PageGame):
    game, names = "millers-hollow", ["Ann"]

    async def prepare(self, house, host):
        for number in range(8):
            await host.do("add-bot", name=f"Bot {number}")

    def card(self, view):
        return view["me"]["card"]["role"]

    async def step(self, phones):
        (host,) = phones
        # Any answer keeps the game awake, and some would be refused.
        await host.try_move("answer", picks=[None] * (host.view["step"]["picks"] or 0))
        await host.try_move("pick", index=0, tile=None)
        if not host.room["over"]:
            await host.do("skip-step", match=host.room["match"], step=host.room["step"])


class GameMaster(PageGame):
    game = "game-master"
    settings = {
        "casting": "custom",
        "cast": {"werewolf": 1, "seer": 1},
        "options": {"hasSheriff": False},
    }

    def card(self, view):
        return view["me"] and view["me"]["role"]

    async def step(self, phones):
        console = phones[0].view["console"]
        if (offer := console["offer"]) is None:
            await phones[0].move("deal", prompt=console["prompt"])
            return
        target = offer["targets"][0]
        decision = {"targets": [{"player": target}]}
        if offer["form"] == "ballots":
            decision = {"totals": [{"candidate": target, "votes": 1}]}
        await phones[0].move("decide", prompt=console["prompt"], decision=decision)


class Taboo(PageGame):
    game, settings = "taboo", {"decks": ["ours"]}

    async def prepare(self, house, host):
        url = f"/api/live/rooms/{host.code}/uploads?name=ours"
        await house.http.post(url, content=DECK, headers=bearer(host.token))
        await settle()

    def card(self, view):
        return [view["me"]["team"], view["me"]["part"], view["cardsLeft"]]

    async def step(self, phones):
        giver = next(phone for phone in phones if phone.you == phone.view["giver"])
        if giver.view["stage"] == "playing" and giver.view["word"] > 2:
            await phones[0].do("skip-step", match=giver.room["match"], step=giver.room["step"])
            return
        moves = {"offered": "kickoff", "playing": "complete", "review": "end-review"}
        await giver.move(
            moves[giver.view["stage"]], turn=giver.view["turn"], word=giver.view["word"]
        )


class Impostor(PageGame):
    game = "impostor"

    def card(self, view):
        return view["me"]["card"]

    async def step(self, phones):
        await phones[0].do("skip-step", match=phones[0].room["match"], step=phones[0].room["step"])


class ClassicLobby:
    async def start(self, house):
        kept = {"tokens": []}
        for name in (secrets.token_hex(4) for _ in range(4)):
            account = {"username": name, "email": f"{name}@example.com", "password": "moonlit"}
            reply = await house.http.post("/api/auth/register", json=account)
            kept["tokens"].append(reply.json()["token"])
            kept["name"] = name
        host, *others = kept["tokens"]
        code = (await _call(house, "POST /api/lobbies", host, {}))["lobbyCode"]
        for token in others:
            await _call(house, f"POST /api/lobbies/{code}/join", token)
            await _call(house, f"POST /api/lobbies/{code}/ready", token)
        game = await _call(house, f"POST /api/lobbies/{code}/start", host)
        kept["game"] = f"/api/games/{game['id']}"
        roles = await self._by_role(house, kept)
        await self._vote(house, kept, roles["WEREWOLF"], roles["HUNTER"])
        return kept

    async def look(self, house, kept):
        login = {"usernameOrEmail": kept["name"], "password": "moonlit"}
        token = (await _call(house, "POST /api/auth/login", "", login))["token"]
        state = await _call(house, f"GET {kept['game']}/state", token)
        chat = await _call(house, f"GET {kept['game']}/chat", token)
        return [state["currentPhase"], state["ownRole"], [line["id"] for line in chat]]

    async def finish(self, house, kept):
        roles, game = await self._by_role(house, kept), kept["game"]
        for role in "SEER", "WITCH":
            await _call(house, f"POST {game}/actions/skip", roles[role]["token"])
        shot = {"actionType": "HUNTER_SHOOT", "targetPlayerId": roles["WEREWOLF"]["id"]}
        await _call(house, f"POST {game}/actions/power", roles["HUNTER"]["token"], shot)
        return (await _call(house, f"GET {game}/state", kept["tokens"][0]))["winnerFaction"]

    async def _by_role(self, house, kept):
        roles = {}
        for seat, token in enumerate(kept["tokens"]):
            state = await _call(house, f"GET {kept['game']}/state", token)
            roles[state["ownRole"]] = {"token": token, "id": state["players"][seat]["playerId"]}
        return roles

    async def _vote(self, house, kept, voter, target):
        body = {"targetPlayerId": target["id"]}
        await _call(house, f"POST {kept['game']}/actions/vote", voter["token"], body)


class AssistantGame:
    async def start(self, house):
        account = {"email": f"{secrets.token_hex(4)}@example.com", "password": "moonlit"}
        await _call(house, "POST /api/assistant/users", "", account)
        token = (await _call(house, "POST /api/assistant/users/login", "", account))["token"]
        roles = ["werewolf", "villager", "villager", "villager"]
        players = [{"name": f"Player {seat}", "role": role} for seat, role in enumerate(roles)]
        body = {"players": players, "options": {"roles": {"sheriff": {"isEnabled": False}}}}
        game = await _call(house, "POST /api/assistant/games", token, body)
        kept = {"token": token, "game": f"/api/assistant/games/{game['_id']}"}
        kept["players"] = [player["_id"] for player in game["players"]]
        play = {
            "source": "werewolves",
            "action": "eat",
            "targets": [{"player": kept["players"][1]}],
        }
        await _call(house, f"POST {kept['game']}/play", token, play)
        return kept

    async def look(self, house, kept):
        history = await _call(house, f"GET {kept['game']}/history", kept["token"])
        return [
            [entry["_id"], [dead["name"] for dead in entry["deadPlayers"]]] for entry in history
        ]

    async def finish(self, house, kept):
        votes = [{"from": kept["players"][2], "for": kept["players"][0]}]
        play = {"source": "all", "action": "vote", "votes": votes}
        return (await _call(house, f"POST {kept['game']}/play", kept["token"], play))["won"]["by"]


class BariRoom:
    async def start(self, house):
        lobby = Wire(house, "/lobby")
        parameters = {"numTeams": 1, "turnDurationSec": 30, "wordSets": ["kids"], "numTurns": 1}
        lobby.send(["HOST", "taboo", parameters])
        kept = {"path": f"/{(await _hear(lobby, 'HOST-OKAY'))[1]}"}
        ann, bob = [await self._join(house, kept, name) for name in ("ann", "bob")]
        for wire in ann, bob:
            wire.send(["READY"])
        await _hear(ann, "WAIT-FOR-KICKOFF")
        ann.send(["KICKOFF"])
        ann.send(["COMPLETED", 1, 1])
        await _hear(ann, "SCORE")
        for wire in lobby, ann, bob:
            await wire.close()
        return kept

    async def look(self, house, kept):
        ann = await self._join(house, kept, "ann")
        await ann.close()
        return [frame for frame in ann.frames if '"secret"' in frame and "utcTimeout" not in frame]

    async def finish(self, house, kept):
        ann = await self._join(house, kept, "ann")
        ann.send(["COMPLETED", 1, 2])
        await _hear(ann, "SCORE")
        await house.wait(30)
        return (await _hear(ann, "GAME-OVER"))[1]

    async def _join(self, house, kept, name):
        wire = Wire(house, kept["path"])
        wire.send(["JOIN", name, 0, {"token": name * 8}])
        await _hear(wire, "JOIN-OKAY")
        return wire


async def _hear(wire, name):
    return await wire.next(lambda message: message[0] == name)


class Library:
    """It is no game, but a release stores it too."""

    async def start(self, house):
        person = await guest(house)
        room = await person.open_room("impostor")
        await person.upload(
            room, "Ours", b"word,category\nkite,Toys\nball,Toys\nStra\xc3\x9fe,Town"
        )
        await room.do(
            "configure", game="impostor", settings={"decks": ["Ours"], "typesClues": True}
        )
        await room.do("add-seat", name="Zoë")
        await person.save(room, "deck", "Ours", source="Ours")
        await person.save(room, "setup", "Office")
        await person.save(room, "players", "Class")
        return {"token": person.token}

    async def look(self, house, kept):
        return (await Person(house, kept["token"]).call("GET", "/library/file"))["items"]

    async def finish(self, house, kept):
        room = await (person := Person(house, kept["token"])).open_room("taboo")
        await person.use(room, "Office")
        return room.room["preview"]["cards"] == 3 and room.room["onACall"]


async def _call(house, call, token, body=None):
    reply = await house.http.request(*call.split(), json=body, headers=bearer(token))
    return reply.raise_for_status().json() if reply.content else None


KINDS = {
    kind.__name__: kind()
    for kind in (
        BariRoom,
        Classic,
        Unmoderated,
        GameMaster,
        Taboo,
        Impostor,
        ClassicLobby,
        AssistantGame,
        Library,
    )
}
