"""Work that `python -m benchmarks.routes` has shown to grow. It is counted here, not timed."""

from unittest.mock import Mock

import pytest

from parlour.api.classic import messages
from parlour.games.taboo import views as taboo_views
from parlour.games.werewolf.master import views as master_views
from parlour.rooms.core import names
from tests.api.test_classic_api import lobby_of
from tests.support import regulars

NAMES = [f"Player {n}" for n in range(8)]


@pytest.fixture
def spy(monkeypatch):
    def on(module, name):
        monkeypatch.setattr(module, name, watched := Mock(wraps=getattr(module, name)))
        return watched

    return on


async def test_polling_the_classic_chat_reads_only_the_new_lines(house, spy):
    code, (ann, *_) = await lobby_of(house, ["ann"])
    chat, decode = f"/lobbies/{code}/chat", spy(messages, "decode")
    for count in range(1, 11):
        await ann.post(chat, {"content": "Hello"})
        assert len((await ann.get(chat)).json()) == decode.call_count == count


async def test_a_classic_chat_that_was_polled_all_game_reads_as_one_that_was_not(house):
    code, accounts = await lobby_of(house, ["ann", "bob", "cy", "di"])
    game = f"/games/{(await accounts[0].post(f'/lobbies/{code}/start')).json()['id']}"
    states = [(await account.get(f"{game}/state")).json() for account in accounts]
    roles = [state["ownRole"] for state in states]
    by_role = dict(zip(roles, accounts, strict=True))
    ids = dict(zip(roles, (player["playerId"] for player in states[0]["players"]), strict=True))
    for role, path, body in (
        ("WEREWOLF", "chat", {"content": "I am hungry"}),
        ("WEREWOLF", "actions/vote", {"targetPlayerId": ids["WITCH"]}),
        ("SEER", "actions/skip", None),
        (
            "WITCH",
            "actions/power",
            {"actionType": "WITCH_POISON", "targetPlayerId": ids["WEREWOLF"]},
        ),
    ):
        (await by_role[role].post(f"{game}/{path}", body)).raise_for_status()
        polled = (await by_role["WEREWOLF"].get(f"{game}/chat")).json()
    assert polled[-1]["content"] == "The village wins!"
    await house.crash_and_restart()
    assert (await by_role["WEREWOLF"].get(f"{game}/chat")).json() == polled


async def test_taboo_works_out_the_next_giver_once_for_all_phones(house, spy):
    host, *_ = await house.party(NAMES, "taboo")
    next_giver = spy(taboo_views, "_next_giver")
    await host.do("start")
    assert next_giver.call_count == 1


async def test_a_game_masters_village_is_drawn_once_for_all_phones(house, spy):
    master, *_ = await regulars.club(house, NAMES)
    square = spy(master_views, "square")
    await regulars.deal(master)
    assert square.call_count == 1


async def test_a_new_name_does_not_make_the_room_spell_out_every_plain_one(house, spy):
    host, *_ = await house.party(NAMES)
    unicodedata = spy(names, "unicodedata")
    assert await host.attempt("add-seat", name="PLAYER  3") == "name-taken"
    assert unicodedata.normalize.call_count == 0
    assert await host.attempt("add-seat", name="Pla\u200byer 3") == "name-taken"
