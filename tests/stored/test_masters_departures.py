"""A game with a game master, stored while a departure was a step that took effect at once."""

import json

from parlour.games.werewolf.engine.village import OwnRole
from parlour.games.werewolf.master.commands import Deal, UndoDeal
from parlour.games.werewolf.master.state import GameMasterState
from parlour.rooms.core.codec import decode, encode
from parlour.storage import formats
from tests.support.mastering import MastersTable

ROOM = b'{"game": "game-master", "settings": {}}'


def upgraded(old_state):
    _, state = formats.upgraded(3, ROOM, json.dumps(old_state).encode())
    return decode(state, GameMasterState)


def test_those_who_had_left_are_still_known_to_be_gone():
    t = MastersTable("werewolf", *["villager"] * 5)
    t.take_out(2)
    old = json.loads(t.stored) | {"departures": {"4": 0}}
    del old["gone"]
    assert upgraded(old).gone == [4, 2]


def test_a_cast_that_was_drawn_without_the_own_roles_is_dealt_without_them():
    t = MastersTable("werewolf", "seer", "witch", "hunter")
    t.order(UndoDeal)
    old = json.loads(t.stored)
    old["undealt"]["settings"] |= {
        "casting": "random",
        "ownRoles": [json.loads(encode(OwnRole("Vet")))],
    }
    t.state = upgraded(old)
    t.order(Deal)
    assert [player.own_role for player in t.players] == [None] * 4
