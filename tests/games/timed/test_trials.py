"""Nominations, speeches, the vote among the accused, and last words."""

import pytest

from parlour.games.interface import Context, SeatRemoved
from parlour.games.werewolf.knowledge.news import Bulletin
from parlour.games.werewolf.knowledge.statements import Spoke
from parlour.games.werewolf.timed import simulation
from parlour.games.werewolf.timed.events import Nominated
from parlour.games.werewolf.timed.moves import Answer, Nominate
from parlour.games.werewolf.timed.settings import TimedSettings
from tests.support.timed import sofa

VILLAGE = {"Wes": "werewolf"} | dict.fromkeys(["Ann", "Ben", "Cy", "Di", "Ed", "Flo"], "villager")


def day(**changes):
    s = sofa(**VILLAGE | {"day": "trials"} | changes)
    s.skip_to("discussion")
    return s


def nominate(s, **nominations):
    for name, nominee in nominations.items():
        s.do(s.at(name), Nominate(s.state.prompt, s.at(nominee)))


def accuse(s, nominee, *nominators):
    nominate(s, **dict.fromkeys(nominators, nominee))
    s.skip_to("discussion")


def floor(s):
    return s.names[s.step.floor.speaker], s.step.floor.purpose, s.view().timer.length


def refusal(s, **nomination):
    [(name, nominee)] = nomination.items()
    return s.attempt(s.at(name), Nominate(s.state.prompt, s.at(nominee)))


@pytest.mark.parametrize("classic", [False, True])
def test_a_trial_from_the_first_nomination_to_the_last_words(classic):
    s = day(classic=classic)
    s.done("Di")
    s.context.now = s.view().timer.ends_at - 100_000
    nominate(s, Ann="Wes")
    assert (s.step.kind, s.view().trial.accused) == ("discussion", [])
    nominate(s, Ben="Wes")
    assert floor(s) == ("Ann", "accusation", 30_000)
    s.done("Ann")
    assert floor(s) == ("Wes", "defence", 30_000)
    s.play()
    assert s.view().timer.ends_at - s.context.now == 100_000
    assert s.named(s.view().answered) == ["Di"]
    s.play()
    assert (s.step.kind, s.named(s.step.tiles)) == ("ballot", ["Wes"])
    s.play(Ann="Wes", Ben="Wes", Wes=None)
    assert floor(s) == ("Wes", "last-words", 15_000)
    assert (s.dead, s.view().square.players[0].role, s.view().votes_to_spare) == ([], None, 1)
    s.done("Wes")
    assert (s.dead, s.view().square.victory.by) == (["Wes"], "villagers")


def test_each_nominates_once_and_three_are_accused_at_most():
    s = day(Gus="villager")
    assert refusal(s, Ann="Ann") == "not-targetable"
    accuse(s, "Wes", "Ann", "Ben")
    assert refusal(s, Ann="Cy") == "nominated-already"
    assert refusal(s, Cy="Wes") == "accused-already"
    accuse(s, "Ann", "Cy", "Di")
    accuse(s, "Ben", "Ed", "Flo")
    assert (refusal(s, Gus="Cy"), s.me("Gus").nominees) == ("enough-accused", [])


def test_among_four_one_nomination_accuses():
    s = sofa(Wes="werewolf", Ann="villager", Ben="villager", Cy="villager", day="trials")
    s.skip_to("discussion")
    nominate(s, Ann="Ben")
    assert floor(s)[:2] == ("Ann", "accusation")


def test_without_trials_nobody_nominates():
    assert refusal(day(day="vote"), Ann="Wes") == "not-your-turn"


def test_with_nobody_accused_nobody_is_voted_out():
    s = day()
    nominate(s, Ann="Wes")
    s.play()
    assert (s.dead, s.view().square.phase) == ([], "night")


@pytest.mark.parametrize(("spare", "dead"), [(["Cy"], ["Ben"]), (["Cy", "Di"], [])])
def test_the_leader_needs_more_votes_than_those_to_spare(spare, dead):
    s = day(may_abstain=False)
    accuse(s, "Ben", "Ann", "Wes")
    s.skip_to("ballot")
    s.play(Ann="Ben", Wes="Ben", **dict.fromkeys(spare))
    s.skip_to("beat")
    assert s.dead == dead


def test_the_sheriff_spares_twice_and_settles_a_tie_before_the_last_words():
    s = sofa(**VILLAGE, day="trials", has_sheriff=True)
    assert s.step.kind == "candidacy"
    s.play(Di="Di", Ed="Ed", Flo=None)
    assert (s.named(s.step.tiles), s.step.is_run_off) == (["Di", "Ed"], False)
    s.play(Ann="Di")
    for votes in {"Di": None, "Ann": "Ben", "Wes": "Ben"}, {"Ann": "Ben", "Wes": "Cy"}:
        s.skip_to("discussion")
        accuse(s, "Ben", "Ann", "Wes")
        accuse(s, "Cy", "Ed", "Flo")
        s.skip_to("ballot")
        s.play(**votes)
        assert s.dead == []
    s.play(Di="Cy")
    assert floor(s)[:2] == ("Cy", "last-words")


def test_if_nobody_steps_forward_everybody_stands():
    s = sofa(**VILLAGE, day="trials", has_sheriff=True)
    s.play()
    assert s.named(s.step.tiles) == list(VILLAGE)


def test_the_ravens_mark_accuses_and_the_idiot_speaks_before_he_is_pardoned():
    s = sofa(**VILLAGE | {"Ann": "raven", "Ben": "idiot"}, day="trials")
    s.play(Ann="Ben")
    s.skip_to("ballot")
    assert s.named(s.step.tiles) == ["Ben"]
    s.play(Cy=None)
    assert floor(s)[:2] == ("Ben", "last-words")
    s.play()
    assert (s.dead, s.view().square.players[s.at("Ben")].role) == ([], "idiot")


def test_the_angels_vote_is_among_everybody():
    s = sofa(**VILLAGE | {"Ann": "angel"}, day="trials")
    assert refusal(s, Ben="Wes") == "not-your-turn"
    s.skip_to("ballot")
    assert (len(s.step.tiles), s.step.is_among_the_accused) == (len(VILLAGE), False)


def test_a_trial_goes_on_when_its_people_leave():
    s = day()
    nominate(s, Ann="Ben", Cy="Ben")
    s.notify(SeatRemoved(s.at("Ann")))
    assert floor(s)[:2] == ("Ben", "defence")
    s.notify(SeatRemoved(s.at("Ben")))
    assert (s.step.kind, s.view().trial.accused) == ("discussion", [])
    accuse(s, "Di", "Cy", "Ed")
    s.skip_to("ballot")
    s.play(Cy="Di")
    s.notify(SeatRemoved(s.at("Cy")))
    assert s.dead == ["Ann", "Ben", "Cy", "Di"]


def test_a_secret_ballot_stays_secret_during_the_last_words():
    s = day(open_ballots=False)
    accuse(s, "Ben", "Ann", "Wes")
    s.skip_to("ballot")
    s.play(Ann="Ben", Wes="Ben", Cy=None)
    assert not (s.view().ballots or s.view().spare_ballots or s.view().tallies)


def test_nobody_dies_on_a_peaceful_first_night():
    cast = VILLAGE | {"Ann": "witch", "Ben": "big-bad-wolf", "Cy": "white-werewolf"}
    for night in "together", "called":
        s = sofa(**cast, peaceful_first_night=True, night=night, bots=list(cast))
        s.skip_to("discussion")
        assert s.dead == []
        assert [note.left for note in s.me("Ann").card.notes] == [1, 1]


def test_each_of_the_dead_has_one_last_vote():
    s = sofa(**VILLAGE, dead_have_a_last_vote=True)
    s.play(Wes="Ann")
    s.skip_to("ballot")
    s.do(s.at("Ann"), Answer(s.state.prompt, []))
    s.play()
    s.skip_to("ballot")
    for name in [*list(VILLAGE)[2:], "Wes"]:
        s.answer(name, None)
    assert s.view().timer.length == 10_000
    s.answer("Ann", "Ben")
    s.skip_to("ballot")
    assert s.dead == ["Ann", "Ben"]
    assert s.named(at for at in s.step.asked if s.names[at] in s.dead) == ["Ben"]


@pytest.mark.parametrize("bots", ["talking", "quiet"])
def test_bots_hold_trials_and_vote_people_out(bots):
    events = []
    for seed in range(20):
        context = Context(0, lambda seed=seed: str(seed))
        settings = TimedSettings(day="trials", bots=bots)
        simulation.bot_game("millers-hollow", settings, list(range(10)), context)
        events += [each.event for each in context.emitted]
    votes = [e.vote for e in events if isinstance(e, Bulletin) and e.call == "vote"]
    assert votes.count("condemned") > 0.6 * len(votes)
    assert any(isinstance(event, Nominated) and event.accuses for event in events)
    assert any(isinstance(event, Spoke) for event in events) == (bots == "talking")
