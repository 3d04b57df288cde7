"""Parlour plays the games recorded from the original server, and gives the same at every step."""

import asyncio
from urllib.parse import parse_qsl

import pytest

from parlour.games.werewolf.rulesets import WOLF_ROLES
from tests.support.recordings import Transcript, by_path, recorded_games, with_ids

BASE = "/api/assistant"
BATCHES = 5
STRANGERS_TOKENS = {"nobody": None, "bad-token": "not.a.token"}


@pytest.mark.parametrize("batch", range(BATCHES))
async def test_recorded_games_play_the_same(house, records, batch):
    """The games of a batch run side by side, so that they share their writes to the disk."""
    replays = [Replay(house, record).run() for record in records[batch::BATCHES]]
    for result in await asyncio.gather(*replays, return_exceptions=True):
        if result:
            raise result


@pytest.fixture(scope="module")
def records():
    records = recorded_games()
    assert sum(len(record["steps"]) for record in records) == 6875
    return records


class Replay:
    def __init__(self, house, record):
        self._house, self._record = house, record
        self._accounts, self._games = {}, []

    async def run(self):
        state = {}
        for number, step in enumerate(self._record["steps"]):
            where = f"{self._record['id']}, step {number}: {step['call']} {step.get('body', '')}"
            status, reply = await self._send(step)
            assert status == step["expect"]["http"], f"{where} gave {status}: {reply}"
            if "changes" in step:
                state |= step["changes"]
                if step["call"] != "POST /games":
                    self._games.pop()
                self._games.append(reply)
                facts = Transcript(reply).of_game()
                expected = dict.fromkeys(facts) | state
            else:
                facts = self._facts_of(step["call"], reply) if status == 200 else reply or {}
                facts["http"] = status
                expected = step["expect"]
            wrong = {
                path: {"recorded": value, "given": facts.get(path)}
                for path, value in expected.items()
                if value is not facts.get(path) and not _is_same(value, facts.get(path))
            }
            assert not wrong, f"{where} gave {wrong}"

    async def _send(self, step):
        (method, path), body = step["call"].split(" "), step.get("body")
        if "{game}" in path:
            game = self._games[-1]
            path, body = path.replace("{game}", game["_id"]), with_ids(body, game)
        elif path.startswith("/users"):
            owner = await self._account("owner")
            path = path.replace("{user}", owner["id"])
            body = body and {field: text.format(**owner) for field, text in body.items()}
        if (sender := step.get("as", "owner")) in STRANGERS_TOKENS:
            token = STRANGERS_TOKENS[sender]
        else:
            token = (await self._account(sender))["token"]
        return await self._house.call(method, BASE + path, body, token)

    async def _account(self, name):
        if name not in self._accounts:
            login = {"email": f"{name}.{self._record['id']}@example.com", "password": "moonlit"}
            _, user = await self._house.call("POST", f"{BASE}/users", login)
            _, signed_in = await self._house.call("POST", f"{BASE}/users/login", login)
            self._accounts[name] = login | {"id": user["_id"], "token": signed_in["token"]}
        return self._accounts[name]

    def _facts_of(self, call, body):
        """What is recorded of a reply that is not a game."""
        path, _, query = call.partition("?")
        match path.split("/")[1:]:
            case ["roles"]:
                return {k: v for role in body for k, v in by_path(role["name"], role).items()}
            case ["users", *_]:
                return {f"has.{key}": key in body for key in ("_id", "email", "password", "token")}
            case ["games", "repartition"]:
                return _facts_of_a_deal(body["players"], query)
            case ["games", _, "history"]:
                transcript, facts = Transcript(self._games[-1]), {"length": len(body)}
                for number, entry in enumerate(body):
                    facts |= transcript.of_history_entry(f"[{number}]", entry)
                return facts
            case ["games"]:
                listed = {
                    game["_id"]: {"status": game.get("status"), "has players": "players" in game}
                    for game in body
                }
                return {"listed": [listed.get(game["_id"]) for game in self._games]}
        return {}


def _is_same(one, other):
    """Python holds 1 and `True` equal, and JSON does not."""
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def _facts_of_a_deal(players, query):
    roles = [player["role"] for player in players]
    forbidden = {role for key, role in parse_qsl(query) if key.startswith("forbidden-roles")}
    return {
        "players[*].name": [player["name"] for player in players],
        "werewolves dealt": sum(role in WOLF_ROLES for role in roles),
        "forbidden roles dealt": sorted(forbidden.intersection(roles)),
    }
