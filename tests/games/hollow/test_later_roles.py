import pytest

from tests.support.table import table, villagers

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def with_actor(*cards, **others):
    return table(actor_has=cards, **{"Art": "actor", "Wes": "werewolf"} | others, **FOLK)


def with_servant(**others):
    return table(**{"Sue": "devoted-servant", "Wes": "werewolf"} | others, **FOLK)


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


def test_reveals_and_effects_wait_for_the_burial():
    t = with_servant(Hal="hunter")
    t.pack.eats("Hal")
    assert (t["Hal"].revealed, t.queue) == (False, ["bury"])
    t.village.buries()
    assert (t["Hal"].revealed, t.queue) == (True, ["shoot", "vote"])
    t.hunter.shoots("Wes")
    assert t.winners is None
    t.village.buries()
    assert t.winners[0] == "villagers"


def test_the_servant_takes_a_role_and_its_death_has_no_effect():
    t = with_servant(Hal="hunter")
    t.pack.eats("Hal")
    t.servant.replaces("Hal")
    assert (t["Sue"].role, t["Sue"].revealed, t.queue) == ("hunter", False, ["vote"])
    assert (t["Hal"].role, [m.name for m in t["Hal"].marks]) == ("devoted-servant", ["stolen-role"])


def test_the_servant_keeps_the_pack_alive_by_taking_the_last_wolfs_role():
    t = with_servant()
    t.skip_to("vote")
    t.village.condemns("Wes")
    t.servant.replaces("Wes")
    assert (t["Sue"].side, t["Wes"].side, t.queue) == ("werewolves", "villagers", ["hunt"])


def test_an_infected_servant_stays_a_wolf():
    t = with_servant(Wes="vile-father-of-wolves")
    t.pack.infects("Sue")
    t.village.condemns("Ann")
    t.servant.replaces("Ann")
    assert (t["Sue"].role, t["Sue"].side) == ("villager", "werewolves")


def test_a_servant_in_love_takes_no_role_and_each_link_of_a_chain_is_buried():
    t = with_servant(Cal="cupid")
    t.cupid.pairs("Sue", "Ann")
    t.lovers.meet()
    t.pack.eats("Ann")
    assert t.refusal(t.servant.replaces, "Ann") == "wrong-target-count"
    t.village.buries()
    assert (t.deaths, t.queue) == ([("Sue", "cupid")], ["bury"])


@pytest.mark.parametrize(("role", "day"), [("hunter", ["delegate", "vote"]), ("idiot", ["vote"])])
def test_a_servant_who_is_sheriff_delegates_unless_she_becomes_the_idiot(role, day):
    t = with_servant(has_sheriff=True, Max=role)
    t.village.elects("Sue")
    t.pack.eats("Max")
    t.servant.replaces("Max")
    assert t.queue == day


def test_the_servant_gets_fresh_potions_and_shakes_off_the_charm():
    t = with_servant(Ida="witch", Pip="pied-piper")
    t.pack.eats("Ann")
    t.witch.heals("Ann")
    t.pied_piper.charms("Sue", "Ben")
    t.charmed.meet()
    t.village.condemns("Ida")
    t.servant.replaces("Ida")
    t.pack.eats("Cy")
    assert (t.named(t.offer.healable), t.marked("charmed")) == (["Cy"], ["Ben"])


def test_the_servant_chooses_a_new_model():
    t = with_servant(Kit="wild-child")
    t.wild_child.worships("Ann")
    t.pack.eats("Kit")
    t.servant.replaces("Kit")
    t.village.passes()
    t.wild_child.worships("Ben")
    assert t.marked("worshiped") == ["Ben"]


@pytest.mark.parametrize("seating", [("ancient", "hunter"), ("hunter", "ancient")])
def test_the_revenge_silences_a_hunter_buried_with_the_ancient(seating):
    t = with_servant(Ida="witch", **{role.title(): role for role in seating})
    t.pack.eats("Hunter")
    t.witch.poisons("Ancient")
    t.village.buries()
    assert t.queue == ["vote"]


def test_a_thief_who_takes_the_servant_can_serve():
    t = table(thief_has=["devoted-servant", "seer"], Tia="thief", Wes="werewolf", **FOLK)
    t.thief.takes("devoted-servant")
    t.pack.eats("Ann")
    t.servant.replaces("Ann")
    assert t["Tia"].role == "villager"


def test_the_manipulator_wins_before_the_village_does():
    t = table(group=["Wes", "Ann"], Max="prejudiced-manipulator", Wes="werewolf", **FOLK)
    t.pack.eats("Ann")
    t.village.condemns("Wes")
    assert t.winners == ("prejudiced-manipulator", ["Max"])


@pytest.mark.parametrize("is_strict", [True, False])
def test_an_infected_manipulator_is_powerless_by_option(is_strict):
    cast = {"Max": "prejudiced-manipulator", "Vic": "vile-father-of-wolves", **FOLK}
    t = table(manipulator_powerless_as_wolf=is_strict, group=["Ann", "Ben"], **cast)
    t.pack.infects("Max")
    t.village.condemns("Ann")
    t.pack.eats("Ben")
    assert t.winners == (None if is_strict else ("prejudiced-manipulator", ["Max"]))
