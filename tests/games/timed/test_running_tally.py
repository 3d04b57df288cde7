"""The tally that is shown during a vote."""

from collections import Counter
from random import Random

from parlour.games.interface import TimeUp
from parlour.games.werewolf.knowledge.news import Bulletin
from parlour.games.werewolf.timed.events import ElectionTied
from tests.kits.timed import MillersHollowKit
from tests.support.table import villagers
from tests.support.timed import sofa

FOLK = villagers("Ann", "Ben", "Cy", "Di", "Eve")


def running(s):
    view = s.view()
    totals = {s.names[tally.candidate]: tally.votes for tally in view.tallies}
    return totals, [(extra.by, s.names[extra.candidate], extra.votes) for extra in view.extra_votes]


def vote_with_ann_as_sheriff_and_ben_marked(**rules):
    s = sofa(has_sheriff=True, Wes="werewolf", Ray="raven", **FOLK, **rules)
    s.play(Cy="Ann")
    s.play(Ray="Ben")
    s.skip_to("ballot")
    return s


def test_the_sheriffs_second_vote_and_the_ravens_votes_are_counted_at_once():
    s = vote_with_ann_as_sheriff_and_ben_marked()
    assert running(s) == ({"Ben": 2}, [("raven", "Ben", 2)])
    s.answer("Ann", "Cy")
    s.answer("Di", "Cy")
    assert running(s) == ({"Cy": 3, "Ben": 2}, [("sheriff", "Cy", 1), ("raven", "Ben", 2)])


def test_the_ravens_votes_do_not_count_again_in_a_run_off():
    s = vote_with_ann_as_sheriff_and_ben_marked(sheriff_settles_ties=False)
    s.play(Ann="Cy")
    assert s.step.is_run_off
    s.answer("Ann", "Cy")
    assert running(s) == ({"Cy": 2}, [("sheriff", "Cy", 1)])


def test_the_ravens_votes_do_not_count_in_an_election():
    s = sofa(has_sheriff=True, election_phase="day", Wes="werewolf", Ray="raven", **FOLK)
    s.play(Ray="Ben")
    s.skip_to("ballot")
    assert (s.step.call, running(s)) == ("elect", ({}, []))
    s.play(Cy="Ann")
    s.skip_to("ballot")
    assert running(s) == ({"Ben": 2}, [("raven", "Ben", 2)])


def test_secret_ballots_stay_out_of_the_tally():
    s = vote_with_ann_as_sheriff_and_ben_marked(open_ballots=False)
    s.answer("Ann", "Cy")
    s.answer("Di", "Cy")
    assert running(s) == ({"Ben": 2}, [("raven", "Ben", 2)])
    s.play()
    [result] = [bulletin for bulletin in s.events(Bulletin) if bulletin.call == "vote"]
    assert (s.dead, result.extra_votes) == (["Cy"], [])


def test_the_last_running_tally_is_the_results_in_random_games():
    seen = Counter()
    for seed in range(25):
        for call, last, result in votes_of_a_random_game(Random(seed)):
            assert last.tallies == result.tallies, f"seed {seed}"
            assert last.extra_votes == getattr(result, "extra_votes", []), f"seed {seed}"
            seen.update([call, *(extra.by for extra in last.extra_votes)])
    assert seen.keys() >= {"elect", "vote", "run-off", "judge-vote", "sheriff", "raven"}


def votes_of_a_random_game(random):
    s = sofa(
        has_sheriff=True,
        election_phase=random.choice(["night", "day"]),
        sheriff_votes_twice=random.random() < 0.8,
        sheriff_settles_ties=random.random() < 0.3,
        raven_penalty=random.randint(1, 3),
        **{"Wes": "werewolf", "Ray": "raven", "Jay": "stuttering-judge", "Ida": "idiot"},
        **FOLK,
    )
    kit = MillersHollowKit("together")
    while not s.state.village.victory and s.state.village.turn <= 3:
        # One player stays silent, so that the last tally can be seen before the step closes.
        prompt, asked = s.state.prompt, s.step.asked
        for seat in random.sample(asked, len(asked) - 1):
            view = s.view(seat)
            moves = kit.optional_moves(view, seat, random) + kit.awaited_moves(view, seat, random)
            for move in moves if s.state.prompt == prompt else []:
                s.do(seat, move)
        if s.state.prompt == prompt:
            last, known = s.view(), len(s.events(Bulletin | ElectionTied))
            s.notify(TimeUp())
            if last.step.kind == "ballot":
                yield last.step.call, last, s.events(Bulletin | ElectionTied)[known]
