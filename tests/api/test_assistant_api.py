"""The Assistant API, in what recorded games cannot show: access, races, limits and errors."""

import asyncio

import jwt
import pytest

from tests.support.house import House, bearer

BASE = "/api/assistant"
CAST = {"Wes": "werewolf", "Val": "villager", "Vic": "villager", "Viv": "villager"}
OPTIONS = {"roles": {"sheriff": {"isEnabled": "false"}}}
OPERATOR = ("root", "pässword")
NOTHING = "f" * 24


@pytest.fixture
async def house(database_url):
    async with House(database_url, operator=":".join(OPERATOR)) as house:
        yield house


class Master:
    @classmethod
    async def sign_up(cls, house, email="ann@example.com", password="moonlit"):
        self, account = cls(), {"email": email, "password": password}
        self.house = house
        self.user = (await house.http.post(f"{BASE}/users", json=account)).json()
        self.token = (await house.http.post(f"{BASE}/users/login", json=account)).json()["token"]
        return self

    async def call(self, method, path, body=None):
        headers = bearer(self.token)
        return (
            await self.house.http.request(method, BASE + path, json=body, headers=headers)
        ).json()

    async def create(self, cast=CAST, **fields):
        players = [{"name": name, "role": role} for name, role in cast.items()]
        self.game = await self.call(
            "POST", "/games", {"players": players, "options": OPTIONS} | fields
        )
        return self.game

    def id_of(self, seat):
        return self.game["players"][seat]["_id"]

    async def on_game(self, method, path="", body=None):
        return await self.call(method, f"/games/{self.game['_id']}{path}", body)

    async def eat(self, seat, **fields):
        play = {"source": "werewolves", "action": "eat", "targets": [{"player": self.id_of(seat)}]}
        return await self.on_game("POST", "/play", play | fields)

    async def vote(self, voter, candidate, **fields):
        votes = [{"from": self.id_of(voter), "for": self.id_of(candidate)}]
        play = {"source": "all", "action": "vote", "votes": votes}
        return await self.on_game("POST", "/play", play | fields)


@pytest.fixture
async def ann(house):
    return await Master.sign_up(house)


async def test_the_operators_login_is_refused_until_configured(tmp_path):
    async with House(f"sqlite:///{tmp_path}/other.db") as house:
        for auth in ("root", "secret"), ("", ""):
            reply = await house.http.get(f"{BASE}/users", auth=auth)
            assert (reply.status_code, reply.text) == (401, "Unauthorized")


async def test_guessing_the_operators_password_is_limited(database_url):
    async with House(database_url, operator="root:pw", rate_limits=True) as house:
        guesses = [("root", "pw")] * 12 + [("root", "no")] * 10 + [("root", "pw")]
        replies = [await house.http.get(f"{BASE}/users", auth=auth) for auth in guesses]
    assert [reply.status_code for reply in replies] == [200] * 12 + [401] * 10 + [429]


async def test_the_operator_reads_everything_and_changes_nothing(house, ann):
    path = f"{BASE}/games/{(await ann.create())['_id']}"
    assert (await house.http.get(path, auth=OPERATOR)).json() == ann.game
    assert (await house.http.get(f"{BASE}/games", auth=OPERATOR)).json() == [ann.game]
    assert (await house.http.patch(f"{path}/reset", auth=OPERATOR)).text == "Unauthorized"


async def test_tokens_belong_to_one_installation_outlive_a_restart_and_expire(tmp_path, house, ann):
    assert jwt.decode(ann.token, options={"verify_signature": False})["userId"] == ann.user["_id"]
    async with House(f"sqlite:///{tmp_path}/other.db") as other:
        await Master.sign_up(other)
        assert (await other.http.get(f"{BASE}/games", headers=bearer(ann.token))).status_code == 401
    await house.crash_and_restart(seconds_down=364 * 86400)
    assert await ann.call("GET", f"/users/{ann.user['_id']}") == ann.user
    await house.wait(86400)
    assert (await house.http.get(f"{BASE}/games", headers=bearer(ann.token))).status_code == 401


async def test_no_route_returns_a_password_hash(house, ann):
    reply = await house.http.get(f"{BASE}/users?fields=password,email", auth=OPERATOR)
    assert reply.json() == [{"_id": ann.user["_id"], "email": "ann@example.com"}]


async def test_simultaneous_copies_of_a_play_count_once(ann):
    await ann.create()
    replies = await asyncio.gather(*(ann.eat(1) for _ in range(4)))
    assert sorted(reply.get("type", "") for reply in replies) == ["", *["BAD_PLAY_SOURCE"] * 3]
    assert [entry["tick"] for entry in await ann.on_game("GET", "/history")] == [1]


async def test_simultaneous_creations_make_one_game(ann):
    replies = await asyncio.gather(*(ann.create() for _ in range(4)))
    assert sorted(reply.get("code", 0) for reply in replies) == [0, 11, 11, 11]
    assert len(await ann.call("GET", "/games")) == 1


async def test_reset_gives_the_thiefs_card_back(house, ann):
    cards = [{"role": role, "for": "thief"} for role in ("seer", "witch")]
    created = await ann.create(CAST | {"Viv": "thief"}, additionalCards=cards)
    steal = {
        "source": "thief",
        "action": "choose-card",
        "card": created["additionalCards"][0]["_id"],
    }
    assert (await ann.on_game("POST", "/play", steal))["additionalCards"][0]["isUsed"]
    assert await ann.on_game("PATCH", "/reset") == created
    await house.crash_and_restart()
    assert await ann.on_game("GET") == created


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("<b></b>", "BAD_REQUEST"),
        ("<b>Wes</b>", "PLAYERS_NAME_NOT_UNIQUE"),
        (" I <3 u ", "I &lt;3 u"),
    ],
)
async def test_tags_are_removed_before_names_are_checked(ann, name, result):
    reply = await ann.create({name: "villager"} | CAST)
    assert (reply.get("type") or reply["players"][0]["name"]) == result


async def test_unused_votes_and_targets_are_checked_for_shape_and_then_ignored(ann):
    await ann.create(CAST | {"Van": "villager"})
    assert (await ann.eat(1, votes=[{"from": "x"}]))["type"] == "BAD_REQUEST"
    eaten = await ann.eat(1, votes=[{"from": NOTHING, "for": NOTHING}])
    assert "votes" not in eaten["history"][0]["play"]
    voted = await ann.vote(0, 2, targets=[{"player": NOTHING}])
    assert [t["player"]["name"] for t in voted["history"][0]["play"]["targets"]] == ["Vic"]


async def test_extra_fields_do_not_become_game_state(ann):
    extra = {"isAlive": False, "attributes": [{"name": "sheriff", "source": "all"}]}
    game = await ann.create(players=[{"name": n, "role": r, **extra} for n, r in CAST.items()])
    assert [(p["isAlive"], p["attributes"]) for p in game["players"]] == [(True, [])] * 4


async def test_a_finished_game_cannot_be_cancelled(ann):
    await ann.create()
    await ann.eat(1)
    done = await ann.vote(2, 0)
    assert done["status"] == "done"
    assert await ann.on_game("PATCH", body={"status": "canceled"}) == done


async def test_the_history_limit_applies_to_each_game(ann):
    for _ in range(3):
        await ann.create()
        await ann.eat(1)
        await ann.vote(2, 0)
    games = await ann.call("GET", "/games?history-limit=1&status=done")
    assert [[entry["tick"] for entry in game["history"]] for game in games] == [[2]] * 3


async def test_history_keeps_players_as_each_play_left_them_after_a_restart(house, ann):
    await ann.create()
    entries = [(await ann.eat(1))["history"][0], (await ann.vote(2, 0))["history"][0]]
    await house.crash_and_restart()
    assert await ann.on_game("GET", "/history") == entries
    assert entries[0]["play"]["source"]["players"][0]["isAlive"]


@pytest.mark.parametrize("path", [f"/users/{NOTHING}", f"/games/{NOTHING}", "/no-such-route"])
async def test_what_does_not_exist_is_not_found(house, path):
    reply = await house.http.get(BASE + path, auth=OPERATOR)
    assert (reply.status_code, reply.json()["type"]) == (404, "NOT_FOUND")


async def test_the_request_limit_is_per_user_and_configurable(database_url):
    async with House(database_url, rate_limits=True, rates={"assistant": "5/hour"}) as house:
        ann, bob = await Master.sign_up(house), await Master.sign_up(house, "bob@example.com")
        replies = [await ann.call("GET", "/games") for _ in range(6)]
        assert (replies[:5], replies[5]["type"]) == ([[]] * 5, "TOO_MANY_REQUESTS")
        assert await bob.call("GET", "/games") == []


async def test_errors_echo_neither_passwords_nor_exceptions(house, ann, monkeypatch):
    account = {"email": "ann@example.com", "password": "hunter2" * 10}
    reply = await house.http.post(f"{BASE}/users/login", json=account)
    assert (reply.status_code, "hunter2" in reply.text) == (400, False)
    monkeypatch.setattr(house.rooms, "by_code", lambda code: {}["inner workings"])
    reply = await ann.call("GET", f"/games/{NOTHING}")
    assert (reply["code"], "inner" in reply["data"]) == (5, False)


async def test_every_character_of_a_long_password_counts(house):
    await Master.sign_up(house, password="🐺" * 50)
    wrong = {"email": "ann@example.com", "password": "🐺" * 49 + "🦊"}
    assert (await house.http.post(f"{BASE}/users/login", json=wrong)).json()["code"] == 7


@pytest.mark.parametrize(
    ("provider", "field", "code"), [("facebook", "accessToken", 70), ("google", "idToken", 75)]
)
async def test_social_sign_in_is_declined(house, provider, field, code):
    reply = await house.http.post(f"{BASE}/users/login/{provider}", json={field: "token"})
    assert (reply.status_code, reply.json()["code"]) == (400, code)


async def test_only_27_roles_are_offered_and_the_page_cannot_reach_a_game(house, ann):
    assert len(await ann.call("GET", "/roles")) == 27
    assert (await ann.create(CAST | {"Viv": "devoted-servant"}))["type"] == "BAD_REQUEST"
    game = await ann.create()
    assert (await house.http.get(f"/api/live/rooms/{game['_id']}")).status_code == 404


async def test_any_origin_may_patch(house):
    asked = {
        "Origin": "https://client.example",
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    preflight = await house.http.options(f"{BASE}/games/{NOTHING}", headers=asked)
    assert "PATCH" in preflight.headers["access-control-allow-methods"]
    refusal = await house.http.get(f"{BASE}/games", headers={"Origin": asked["Origin"]})
    assert refusal.headers["access-control-allow-origin"] == "*"


async def test_openapi_lists_every_route(house):
    paths = (await house.http.get(f"{BASE}/openapi.json")).json()["paths"]
    assert sum(map(len, paths.values())) == 17
