"""A game of Impostor from before matches keeps its winners, or plays on."""

import pytest
from msgspec import json

from parlour.games.impostor.state import GuessWord, ImpostorState
from parlour.games.interface import Actor, Context
from parlour.storage.formats import upgraded
from tests.kits.kit import catalogue

GAME = catalogue()["impostor"]
ROOM = b'{"game": "impostor", "settings": {}}'
STORED = {
    "settings": {"rounds": 1},
    "order": [2, 1, 3],
    "dealt": [2, 1, 3],
    "impostor": 1,
    "word": "kite",
    "hint": None,
    "choices": ["kite", "piano"],
    "toSay": [],
    "lender": 1,
    "phoneless": [],
    "timer": {},
    "ballots": [{"voter": 2, "candidate": 1}],
}


def opened(**state):
    _, stored = upgraded(4, ROOM, json.encode(STORED | state))
    return json.decode(stored, type=ImpostorState)


@pytest.mark.parametrize(
    ("result", "winners"),
    [("escaped", [1]), ("guessed", [1]), ("caught", [2, 3]), ("left", [2, 3]), ("too-few", [])],
)
def test_a_finished_game_keeps_its_winners(result, winners):
    state = opened(step="over", result=result)
    summary = GAME.summary(state)
    assert (summary.over, summary.winners, bool(summary.finishers)) == (
        True,
        winners,
        bool(winners),
    )
    assert GAME.view(state, None).played[0].word == "kite"


def test_a_caught_impostor_still_has_the_last_guess():
    state = opened(step="guess")
    GAME.apply(state, Actor(1), GuessWord(0, 1, "piano"), Context(0, str))
    assert GAME.summary(state).winners == [2]
