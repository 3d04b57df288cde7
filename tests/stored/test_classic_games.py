"""Games of Classic go on from any step at which version 0.2.0 has stored them.

`classic-steps.json.gz` has states from random games of that version, under random house rules.
"""

import gzip
import json
from pathlib import Path
from random import Random

import msgspec
import pytest

from parlour.games.interface import Actor, Context, TimeUp
from parlour.games.werewolf.timed.game import Classic
from parlour.games.werewolf.timed.state import TimedState
from parlour.storage import formats
from parlour.storage.upgrades import setups
from tests.kits import KITS

STORED = json.loads(gzip.decompress((Path(__file__).parent / "classic-steps.json.gz").read_bytes()))
STEPS = ["reveal", "wolves", "seer", "witch", "hunch", "discussion", "vote", "shot", "over"]
GAME = Classic()


def upgraded(old):
    origin = "classic" if old["settings"]["idleTurns"] == 20 else "page"
    room = {"game": "classic", "policy": {"origin": origin}, "settings": {}}
    _, state = formats.upgraded(1, json.dumps(room).encode(), json.dumps(old).encode())
    return msgspec.json.decode(state, type=TimedState)


def stored_at(step):
    found = [old for old in STORED if old.get("step", "reveal") == step]
    assert found
    return found


@pytest.mark.parametrize("step", STEPS)
def test_everybody_knows_what_they_knew_and_the_game_can_be_finished(step):
    random = Random(step)
    for old in stored_at(step):
        state, context = upgraded(old), Context(0, str)
        for seat, player in zip(old["seats"], old["village"]["players"], strict=True):
            card = GAME.view(state, seat).me.card
            visions = [[c.turn, *c.players, c.role] for c in card.clues if c.topic == "vision"]
            known = [[*seen.values()] for seen in old.get("visions", [])]
            assert (card.role, visions) == (player["role"], known * (card.role == "seer"))
            assert any(clue.topic == "pack" for clue in card.clues) == (card.role == "werewolf")
        assert GAME.view(state, None).timer == msgspec.convert(old["timer"], type(state.timer))
        while not state.village.victory:
            views = ((seat, GAME.view(state, seat)) for seat in state.seats)
            moves = [
                (s, m) for s, view in views for m in KITS["classic"].awaited_moves(view, s, random)
            ]
            if moves and state.timer.paused != "requested":
                seat, move = random.choice(moves)
                GAME.apply(state, Actor(seat), move, context)
            else:
                state.timer.resume(0)
                GAME.notify(state, TimeUp(), context)
        assert context.warnings == []


def test_a_wolfs_pick_and_a_vote_still_count():
    for step in "wolves", "vote":
        for old in stored_at(step):
            state = upgraded(old)
            cast = [[int(by), at] for by, at in old.get("answers", {}).items() if at is not None]
            wolf = GAME.view(state, state.seats[state.village.wolves()[0].position])
            shown = wolf.me.pack_marks if step == "wolves" else wolf.ballots
            assert [[each.voter, each.candidate] for each in shown] == sorted(cast)


def test_a_saved_set_up_keeps_its_house_rules():
    timers = {"reveal": 90, "wolves": 30, "discussion": 15, "vote": None, "shot": 45}
    old = {"timers": timers, "packChat": True, "mayAbstain": False, "everyonePicks": True}
    new = msgspec.convert(setups.upgraded("classic", old), GAME.settings_type)
    assert (new.reveal_seconds, new.beat_seconds, new.discussion_seconds) == (90, 30, 30)
    assert (new.options.vote_seconds, new.on_a_call, new.may_abstain) == (None, True, False)
    assert (new.casting, new.night, new.bots) == ("classic", "together", "talking")
