"""What the dead do, and what happens when only bots are left."""

import pytest

from parlour.games.interface import PlayOut, Refusal
from parlour.games.werewolf.knowledge.guesses import GuessWolves
from parlour.games.werewolf.timed.moves import PredictVote
from tests.support.timed import sofa

VILLAGE = dict.fromkeys(["Wes", "Wil"], "werewolf") | dict.fromkeys("ABCDEFG", "villager")


def haunt(s, ghost, voted_out, *wolves):
    s.do(s.at(ghost), PredictVote(voted_out and s.at(voted_out)))
    s.do(s.at(ghost), GuessWolves([*map(s.at, wolves)]))


def test_the_dead_score_each_day_and_learn_it_at_the_end():
    s = sofa(**VILLAGE)
    s.play(Wes="A")
    s.skip_to("discussion")
    haunt(s, "A", "Wes", "Wes", "Wil")
    s.skip_to("ballot")
    assert s.attempt(s.at("A"), PredictVote(None)) == "not-your-turn"
    s.play(B="Wes", C="D")
    s.play(B="Wes")
    s.play(Wil="B")
    s.skip_to("discussion")
    assert not s.me("A").prediction.is_made
    haunt(s, "A", None, "Wil")
    haunt(s, "B", "Wil", "Wil", "C", "D")
    haunt(s, "Wes", "C", "Wil")
    s.skip_to("ballot")
    assert s.view(s.at("A")).ghost_scores == []
    s.play(C="Wil")
    scores = [(s.names[it.player], it.votes_right, it.points) for it in s.view().ghost_scores]
    assert scores == [("A", 1, 2 + 2 + 1), ("B", 1, 2), ("Wes", 0, 0)]
    assert ("oracle", s.at("A"), 5) in [(a.title, a.player, a.count) for a in s.view().awards]


def test_the_living_predict_nothing():
    s = sofa(**VILLAGE)
    s.skip_to("discussion")
    assert s.attempt(s.at("A"), PredictVote(None)) == "not-your-turn"


@pytest.mark.parametrize("day", ["vote", "trials"])
def test_bots_play_a_game_out_once_no_person_is_alive(day):
    s = sofa(**VILLAGE, bots=list(VILLAGE)[1:], day=day, talks=True)
    with pytest.raises(Refusal, match="people-still-play"):
        s.notify(PlayOut())
    s.state.village.players[0].alive = False
    s.state.step.asked.remove(0)
    s.state.questions.pop(0)
    s.notify(PlayOut())
    assert s.view().square.victory
