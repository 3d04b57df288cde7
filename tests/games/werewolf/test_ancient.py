import pytest

from tests.support.table import table, villagers

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def test_a_skipped_bite_may_end_a_night_on_which_the_ancient_is_attacked():
    t = table(Wyn="white-werewolf", Abe="ancient", **FOLK)
    t.pack.eats("Abe")
    t.white_werewolf.passes()
    assert (t.now, t.deaths, t.state.memory["ancientLivesLost"]) == ("day 1", [], 1)


def test_the_vote_follows_a_shot_that_sets_off_the_revenge():
    t = table(Wes="werewolf", Hal="hunter", Abe="ancient", **FOLK)
    t.pack.eats("Hal")
    t.hunter.shoots("Abe")
    assert (t.marked("powerless"), t.queue) == (list(FOLK), ["vote"])


def test_powerless_brothers_do_not_meet():
    brothers = dict.fromkeys(["Tom", "Tim", "Ted"], "three-brothers")
    t = table(brothers_interval=1, **brothers, Wes="werewolf", Abe="ancient", **FOLK)
    t.three_brothers.meet()
    t.pack.eats("Tom")
    t.village.condemns("Abe")
    assert t.queue == ["hunt"]


def test_a_powerless_vile_father_cannot_infect():
    cards = ["vile-father-of-wolves", "seer"]
    t = table(thief_has=cards, Tia="thief", Wes="werewolf", Abe="ancient", **FOLK)
    t.thief.takes("vile-father-of-wolves")
    t.pack.eats("Ann")
    t.village.condemns("Abe")
    assert t.refusal(t.pack.infects, "Ben") == "no-vile-father"


@pytest.mark.parametrize("lives", [1, 2, 3])
def test_the_ancient_dies_of_the_bite_that_takes_his_last_life(lives):
    t = table(ancient_lives=lives, Wes="werewolf", Abe="ancient", **FOLK)
    for _ in range(lives):
        t.skip_to("hunt")
        assert t["Abe"].alive
        t.pack.eats("Abe")
    assert t.deaths == [("Abe", "pack")]


def test_the_ancient_takes_no_revenge_by_option():
    t = table(ancient_takes_revenge=False, Wes="werewolf", Abe="ancient", **FOLK)
    t.skip_to("vote")
    t.village.condemns("Abe")
    assert t.marked("powerless") == []


def test_a_pardoned_idiot_outlives_the_ancient_by_option():
    t = table(idiot_dies_with_ancient=False, Wes="werewolf", Abe="ancient", Ivo="idiot", **FOLK)
    for name in "Ivo", "Abe":
        t.skip_to("vote")
        t.village.condemns(name)
    assert t.deaths == [("Abe", "vote")]
