import pytest

from tests.support.table import table, villagers

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def test_a_hunter_who_is_sheriff_shoots_first_only_when_eaten():
    def after(death):
        t = table(has_sheriff=True, Wes="werewolf", Hal="hunter", **FOLK)
        t.village.elects("Hal")
        t.pack.eats("Hal" if death == "eaten" else "Ann")
        if death == "condemned":
            t.village.condemns("Hal")
        return t.queue

    assert after("eaten") == ["shoot", "delegate", "vote"]
    assert after("condemned") == ["delegate", "shoot"]


def test_dawn_goes_by_seat_and_finishes_each_chain_first():
    t = table(**FOLK, Wes="werewolf", Cal="cupid", Ida="witch")
    t.cupid.pairs("Ann", "Di")
    t.lovers.meet()
    t.pack.eats("Ben")
    t.witch.poisons("Ann")
    assert t.deaths == [("Ann", "witch"), ("Di", "cupid"), ("Ben", "pack")]


def test_the_idiot_follows_the_ancient_before_his_lover_does():
    t = table(Wes="werewolf", Abe="ancient", Ivo="idiot", Cal="cupid", **FOLK)
    t.cupid.pairs("Abe", "Ann")
    t.skip_to("vote")
    t.village.condemns("Ivo")
    t.pack.eats("Abe")
    t.village.condemns("Abe")
    assert t.deaths == [("Abe", "vote"), ("Ivo", "ancient"), ("Ann", "cupid")]


def test_the_revenge_cancels_the_shot_of_a_hunter_already_dead():
    t = table(Hal="hunter", Abe="ancient", Wes="werewolf", Ida="witch", **FOLK)
    t.pack.eats("Hal")
    t.witch.poisons("Abe")
    assert t.queue == ["vote"]


def test_the_guard_cannot_save_the_little_girl():
    t = table(Gus="guard", Liv="little-girl", Wes="werewolf", **FOLK)
    t.guard.protects("Liv")
    t.pack.eats("Liv")
    assert t.deaths == [("Liv", "pack")]


def test_an_idiot_takes_the_badge_to_his_grave():
    t = table(has_sheriff=True, Wes="werewolf", Ivo="idiot", **FOLK)
    t.village.elects("Ivo")
    t.pack.eats("Ivo")
    assert t.queue == ["vote"]


def test_leaving_sets_off_nothing():
    t = table(Wes="werewolf", Hal="hunter", Cal="cupid", **FOLK)
    t.cupid.pairs("Hal", "Ann")
    t.lovers.meet()
    t.remove("Hal")
    assert (t.deaths, t.queue) == ([("Hal", "left")], ["hunt"])


def test_a_tied_election_is_refused():
    t = table(has_sheriff=True, Wes="werewolf", **FOLK)
    assert t.refusal(t.village.votes, Ann="Ben", Ben="Ann") == "tied-election"


def test_the_scapegoat_dies_for_a_tie_before_the_sheriff_is_asked():
    t = table(has_sheriff=True, Wes="werewolf", Sam="scapegoat", **FOLK)
    t.village.elects("Di")
    t.pack.eats("Ann")
    t.village.is_split_between("Ben", "Cy")
    assert (t.deaths, t.queue) == ([("Sam", "tie")], ["ban"])


def test_the_sheriffs_double_vote_ties_with_the_raven_and_he_settles_it():
    t = table(has_sheriff=True, Wes="werewolf", Rae="raven", **FOLK)
    t.village.elects("Di")
    t.raven.marks("Ben")
    t.pack.eats("Ann")
    t.village.votes(Di="Cy")
    assert t.refusal(t.sheriff.settles_on, "Wes") == "not-in-the-tie"
    t.sheriff.settles_on("Ben")
    assert t.deaths == [("Ben", "sheriff")]


def test_a_run_off_is_among_the_tied_and_a_second_tie_kills_nobody():
    t = table(Wes="werewolf", **FOLK)
    t.pack.eats("Ann")
    t.village.is_split_between("Ben", "Cy")
    assert t.refusal(t.village.votes, Di="Wes") == "not-a-candidate"
    t.village.is_split_between("Ben", "Cy")
    assert (t.deaths, t.now) == ([], "night 2")


def test_the_judges_vote_comes_last_and_outlives_him():
    t = table(Wes="werewolf", Jo="stuttering-judge", **FOLK)
    t.skip_to("vote")
    t.village.is_split_between("Jo", "Cy", another_vote=True)
    t.village.condemns("Jo")
    assert t.queue == ["judge-vote"]
    assert t.refusal(t.village.condemns, "Ann", another_vote=True) == "no-judge"


@pytest.mark.parametrize(
    ("ballots", "code"), [({"Ben": "Ben"}, "vote-for-self"), ({"Ann": "Ben"}, "cannot-vote")]
)
def test_a_bad_ballot_is_refused(ballots, code):
    t = table(Wes="werewolf", **FOLK)
    t.pack.eats("Ann")
    assert t.refusal(t.village.votes, **ballots) == code


def test_a_play_caused_by_the_disease_is_made_that_day():
    t = table(has_sheriff=True, Kay="rusty-sword-knight", Wes="werewolf", Wil="werewolf", **FOLK)
    t.village.elects("Wes")
    t.pack.eats("Kay")
    t.village.condemns("Ann")
    assert t.deaths == [("Ann", "vote"), ("Wes", "rusty-sword-knight")]
    assert t.now == "day 1"
    t.sheriff.appoints("Ben")
    assert (t.now, t.marked("sheriff")) == ("night 2", ["Ben"])


def test_no_lovers_are_called_if_cupid_dies_first():
    t = table(Wes="werewolf", Cal="cupid", Gab="angel", **FOLK)
    t.village.condemns("Cal")
    assert t.queue == ["hunt"]


def test_a_protected_wild_child_is_safe_although_his_model_dies_first():
    t = table(**FOLK, Kit="wild-child", Gus="guard", Ida="witch", Wes="werewolf")
    t.wild_child.worships("Ann")
    t.guard.protects("Kit")
    t.pack.eats("Kit")
    t.witch.poisons("Ann")
    assert (t.deaths, t["Kit"].side) == ([("Ann", "witch")], "werewolves")


def test_with_hidden_deaths_only_the_pardon_reveals():
    t = table(reveal_on_death=False, Wes="werewolf", Ivo="idiot", **FOLK)
    t.pack.eats("Ann")
    t.village.condemns("Ivo")
    assert (t["Ann"].revealed, t["Ivo"].revealed) == (False, True)
