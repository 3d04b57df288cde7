"""How quiet bots play."""

import pytest

from parlour.games.interface import TimeUp
from parlour.games.werewolf.bots import quiet as bots
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.roles.pack import PackVoted
from tests.support.table import villagers
from tests.support.timed import sofa

FOLK = villagers("Ann", "Ben", "Cy", "Di", "Eve")
SEEDS = list("abcdefgh")


def ballots(s):
    cast = (ballot for outcome in s.events(Outcome) for ballot in outcome.decision.ballots)
    return [tuple(s.named([ballot.voter, ballot.candidate])) for ballot in cast]


@pytest.mark.parametrize("seed", SEEDS)
def test_wolves_spare_each_other_whatever_the_crowd_says(seed):
    pack = {"Wes": "werewolf", "Wil": "werewolf"}
    s = sofa(seed=seed, bots=pack, wolves_may_eat_wolves=True, **pack, **FOLK)
    s.skip_to("ballot")
    s.play(**{name: "Wil" for name in FOLK if name not in s.dead})
    assert {s.names[ballot.candidate] for ballot in s.events(PackVoted)[0].ballots} < set(FOLK)
    assert dict(ballots(s))["Wes"] in FOLK


def test_a_wolf_follows_a_persons_mark():
    s = sofa(bots=["Wil"], Wes="werewolf", Wil="werewolf", **FOLK)
    s.play(Wes="Cy")
    assert s.named(ballot.candidate for ballot in s.events(PackVoted)[0].ballots) == ["Cy", "Cy"]


def test_a_seer_votes_on_what_she_saw():
    roles_seen = set()
    for seed in range(20):
        s = sofa(seed=str(seed), bots=["Sue"], Wes="werewolf", Wil="werewolf", Sue="seer", **FOLK)
        s.skip_to("ballot")
        s.play()
        (vision,) = s.clues("Sue", "vision")
        accuses = dict(ballots(s))["Sue"] in s.named(vision.players)
        assert accuses == (vision.role == "werewolf")
        roles_seen.add(vision.role)
    assert roles_seen == {"werewolf", "villager"}


@pytest.mark.parametrize("talks", [False, True])
def test_a_bot_is_given_only_what_a_person_in_its_seat_would_see(monkeypatch, talks):
    cast = {"Wes": "werewolf", "Wil": "werewolf", "Sue": "seer", "Ida": "witch", **FOLK}
    s, served = sofa(bots=cast, talks=talks, has_sheriff=True, **cast), set()
    answer = bots.QuietBot.answer

    def checked(bot):
        assert bot.view == s.view(bot.position)
        served.add(bot.me.card.role)
        return answer(bot)

    monkeypatch.setattr(bots.QuietBot, "answer", checked)
    while not s.state.village.victory:
        s.game.notify(s.state, TimeUp(), s.context)
    assert served == set(cast.values())
