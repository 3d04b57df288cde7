import pytest

from tests.support.table import table, villagers

FOLK = villagers("Ann", "Ben", "Cy", "Di")


def with_servant(**others):
    return table(**{"Sue": "devoted-servant", "Wes": "werewolf"} | others, **FOLK)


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
