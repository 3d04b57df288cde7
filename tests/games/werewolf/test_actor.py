import pytest

from tests.support.table import table, villagers

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def with_actor(*cards, **others):
    return table(actor_has=cards, **{"Art": "actor", "Wes": "werewolf"} | others, **FOLK)


def test_the_actor_plays_each_card_for_one_turn():
    t = with_actor("seer")
    t.actor.takes("seer")
    t.seer.looks_at("Wes")
    t.pack.eats("Ann")
    assert (t["Art"].role, t.marked("acting")) == ("seer", ["Art"])
    t.village.passes()
    assert (t["Art"].role, t.marked("acting"), t.queue) == ("actor", [], ["hunt"])


def test_the_actor_wakes_a_first_night_role_on_a_later_night():
    t = with_actor("cupid", "seer")
    t.actor.passes()
    t.skip_to("act")
    t.actor.takes("cupid")
    assert (t.now, t.queue) == ("night 2", ["pair", "meet-lovers", "hunt"])
    t.skip_to("act")
    assert t.refusal(t.actor.takes, "cupid") == "no-such-card"


def test_the_actor_gets_over_the_foxs_miss_but_not_the_ancients_revenge():
    t = with_actor("fox", "seer", "guard", Abe="ancient")
    t.actor.takes("fox")
    t.fox.sniffs("Ben")
    assert t.marked("powerless") == ["Art"]
    t.skip_to("act")
    t.actor.takes("seer")
    t.skip_to("vote")
    t.village.condemns("Abe")
    assert (t["Art"].is_able, t.queue) == (False, ["hunt"])


def test_an_actor_pardoned_as_the_idiot_is_hidden_again_at_nightfall():
    t = with_actor("idiot")
    t.actor.takes("idiot")
    t.pack.eats("Ann")
    t.village.condemns("Art")
    assert (t["Art"].alive, t["Art"].revealed, t.marked("cant-vote")) == (True, False, ["Art"])


def test_a_model_who_dies_after_the_show_does_not_turn_the_actor():
    t = with_actor("wild-child")
    t.actor.takes("wild-child")
    t.wild_child.worships("Ben")
    t.pack.eats("Ann")
    t.village.passes()
    t.pack.eats("Ben")
    assert t["Art"].side == "villagers"


@pytest.mark.parametrize(("is_strict", "night"), [(True, ["hunt"]), (False, ["act", "hunt"])])
def test_an_actor_who_becomes_a_wolf_is_powerless_by_option(is_strict, night):
    t = with_actor("dog-wolf", "seer", actor_powerless_as_wolf=is_strict)
    t.actor.takes("dog-wolf")
    t.dog_wolf.joins("werewolves")
    t.pack.eats("Ann")
    t.village.passes()
    assert (t["Art"].side, t.queue) == ("werewolves", night)
