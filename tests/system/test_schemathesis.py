"""No generated request gets a 500. `PARLOUR_FUZZ=20` tries twenty times as many."""

import re

import pytest
import requests
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.support.house import bearer
from tests.support.odd_values import EFFORT
from tests.support.remote import ClassicTable
from tests.support.server import Server
from tests.support.sockets import Host, http_client

pytestmark = pytest.mark.slow

ROLES = ["werewolf", "seer", "witch", "guard", "hunter", "cupid", "villager"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


def fuzz(server, prefix, make_real):
    """`make_real` puts real ids into a case, and gives a valid token's headers."""
    with http_client(server) as http, requests.Session() as session:
        session.trust_env = False
        schema = schemathesis.openapi.from_dict(http.get(f"{prefix}/openapi.json").json())
        for found in schema.get_all_operations():
            fuzz_operation(server, session, found.ok(), make_real)


def fuzz_operation(server, session, operation, make_real):
    cases = st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in GenerationMode))
    hashes_a_password = re.search(r"(register|login|users|account|tokens)$", operation.path)

    @settings(max_examples=(3 if hashes_a_password else 8) * EFFORT)
    @given(cases, st.integers(0, 99))
    def check(case, choice):
        headers = make_real(case, choice, keeps_ids=choice % 5 == 4)
        reply = case.call(server.url, session=session, headers=headers, timeout=20)
        assert reply.status_code < 500, server.log.read_text()
        assert reply.status_code != 404 or choice % 5 == 4 or "route" not in reply.text

    check()


def replace_ids(case, **real):
    case.path_parameters = {
        name: real.get(name, value) for name, value in (case.path_parameters or {}).items()
    }


def test_no_request_breaks_the_classic_api(server):
    table = ClassicTable(server)

    def make_real(case, choice, keeps_ids):
        if not keeps_ids:
            replace_ids(case, code=table.lobby.split("/")[-1], game_id=table.game.split("/")[-1])
            if isinstance(case.body, dict) and "targetPlayerId" in case.body and choice % 3:
                case.body["targetPlayerId"] = table.players[choice // 4 % 4].id
        return {"Authorization": table.players[choice % 4].http.headers["Authorization"]}

    fuzz(server, "/api", make_real)


def test_no_request_breaks_the_assistant_api(server):
    account = {"email": "ann@example.com", "password": "moonlit"}
    cast = {"players": [{"name": role, "role": role} for role in ROLES]}

    def running_game():
        running = http.get("/api/assistant/games?status=playing").json()
        return running[0] if running else http.post("/api/assistant/games", json=cast).json()

    def with_real_players(node, ids):
        if isinstance(node, dict):
            return {key: with_real_players(value, ids) for key, value in node.items()}
        if isinstance(node, list):
            return [with_real_players(item, ids) for item in node]
        is_id = isinstance(node, str) and re.fullmatch("[0-9a-fA-F]{24}", node)
        return ids[int(node, 16) % len(ids)] if is_id else node

    def make_real(case, choice, keeps_ids):
        if not keeps_ids:
            game = running_game()
            replace_ids(case, game_id=game["_id"], user_id=user["_id"])
            if case.path.endswith("/play") and isinstance(case.body, dict):
                case.body = with_real_players(case.body, [p["_id"] for p in game["players"]])
                waiting = game["waiting"][0]
                case.body |= {"source": waiting["for"], "action": waiting["to"]}
            elif case.path.endswith("/games") and isinstance(case.body, dict):
                http.patch(f"/api/assistant/games/{game['_id']}", json={"status": "canceled"})
                case.body |= cast if choice % 2 else {}
        return headers

    with http_client(server) as http:
        user = http.post("/api/assistant/users", json=account).json()
        headers = bearer(http.post("/api/assistant/users/login", json=account).json()["token"])
        http.headers.update(headers)
        fuzz(server, "/api/assistant", make_real)


def test_no_request_breaks_the_routes_of_the_live_protocol(server):
    host, setup = Host(server, "taboo"), {"offered": {"kind": "setup", "name": ""}, "name": "Ours"}
    with http_client(server, headers=bearer(host.token)) as http:
        [item] = http.post(f"/api/live/rooms/{host.code}/library", json=setup).json()["items"]

    def make_real(case, choice, keeps_ids):
        if not keeps_ids:
            replace_ids(case, code=host.code, name="taboo", item=item["id"])
        # Signing in would use up the host's token.
        return {} if case.path.endswith(("/account", "/tokens")) else bearer(host.token)

    fuzz(server, "/api/live", make_real)
