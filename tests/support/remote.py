"""Clients of a real server."""

import io
import re

import httpx
from openpyxl import Workbook

from tests.browser.puppets import Troupe
from tests.support.house import bearer


class ClassicPlayer:
    def __init__(self, server, name):
        self.http = httpx.Client(base_url=f"{server.url}/api", trust_env=False, timeout=30)
        account = {"username": name, "email": f"{name}@example.com", "password": "moonlit"}
        self.http.headers.update(bearer(self.post("/auth/register", account)["token"]))

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def post(self, path, body=None):
        reply = self.http.post(path, json=body).raise_for_status()
        return reply.json() if reply.content else None


class ClassicTable:
    """Four accounts in a started game, found by role."""

    def __init__(self, server):
        self.players = host, *others = [ClassicPlayer(server, f"player{n}") for n in range(4)]
        self.lobby = f"/lobbies/{host.post('/lobbies', {})['lobbyCode']}"
        for player in others:
            player.post(f"{self.lobby}/join")
            player.post(f"{self.lobby}/ready")
        self.game = f"/games/{host.post(f'{self.lobby}/start')['id']}"
        for seat, player in enumerate(self.players):
            state = self.state(player)
            player.id = state["players"][seat]["playerId"]
            setattr(self, state["ownRole"].lower(), player)

    def state(self, player):
        return player.get(f"{self.game}/state")

    def vote(self, voter, target):
        voter.post(f"{self.game}/actions/vote", {"targetPlayerId": target.id})

    def use(self, player, power, target):
        player.post(
            f"{self.game}/actions/power", {"actionType": power, "targetPlayerId": target.id}
        )

    def play_until_the_witch(self):
        self.vote(self.werewolf, self.hunter)
        self.use(self.seer, "SEER_INSPECT", self.werewolf)

    def play_to_the_end(self):
        self.use(self.witch, "WITCH_HEAL", self.hunter)
        self.seer.post(f"{self.game}/transition-to-voting")
        for player in self.players:
            self.vote(player, self.werewolf)
        return self.state(self.seer)["winnerFaction"]


def _decks():
    card = ["Käse", "milk", "mouse", "yellow", "holes", "cheddar"]
    workbook, sheet = Workbook(), io.BytesIO()
    workbook.active.append(card)
    workbook.save(sheet)
    return {"text": ",".join(card).encode(), "sheet": sheet.getvalue()}


def use_every_part(server):
    """What a bundle or an installed copy could lack: the page, decks, a game, the workers."""
    with httpx.Client(base_url=server.url, trust_env=False, timeout=90) as http:
        script = re.search(r'src="(/assets/[^"]+\.js)"', http.get("/").text)[1]
        assert http.get(script).headers["content-type"].startswith("text/javascript")
        assert http.get("/api/assistant/img/roles/seer.png").is_success
        for api in "/api", "/api/assistant", "/api/live":
            assert http.get(f"{api}/openapi.json").json()["paths"]
        with Troupe(server, "taboo", 4) as troupe:
            assert troupe.host.view["stage"] == "offered"
        with Troupe(server, "taboo", 2, starts=False) as troupe:
            path, host = f"/api/live/rooms/{troupe.code}/uploads", bearer(troupe.host.token)
            for name, deck in _decks().items():
                http.post(
                    path, params={"name": name}, content=deck, headers=host
                ).raise_for_status()
                assert "Käse" in http.get(path, params={"name": name}, headers=host).text
        with Troupe(server, "millers-hollow", 6, starts=False) as troupe:
            path = f"/api/live/rooms/{troupe.code}/estimate"
            estimate = http.get(path, headers=bearer(troupe.host.token)).raise_for_status().json()
    assert sum(estimate["wins"].values()) == estimate["games"] > 100
    table = ClassicTable(server)
    table.play_until_the_witch()
    assert table.play_to_the_end() == "VILLAGE"
    return estimate
