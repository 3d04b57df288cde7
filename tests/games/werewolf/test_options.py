import pytest

from parlour.games.chance import Chance
from parlour.games.interface import Context
from parlour.games.werewolf.knowledge import news
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW
from tests.support.table import table, villagers

FOLK = villagers("Ann", "Ben", "Cy", "Di")
either_way = pytest.mark.parametrize("is_on", [True, False])


def rumours(t):
    held = []
    news.announce(t.state, MILLERS_HOLLOW, t.last, held, Context(0, str), open_ballots=True)
    return held


@either_way
def test_only_a_days_vote_can_be_skipped(is_on):
    t = table(votes_may_be_skipped=is_on, has_sheriff=True, Wes="werewolf", Gab="angel", **FOLK)
    for call in "elect", "angel-vote":
        t.skip_to(call)
        assert t.refusal(t.village.passes) == "ballots-required"
    t.skip_to("vote")
    assert t.refusal(t.village.passes) == (None if is_on else "ballots-required")


@either_way
def test_a_lone_white_werewolf_is_left_asleep(is_on):
    t = table(skip_idle_calls=is_on, Wyn="white-werewolf", **FOLK)
    t.pack.eats("Ann")
    assert t.queue == ["vote" if is_on else "white-hunt"]


@either_way
def test_a_witch_without_potions_is_left_asleep(is_on):
    t = table(skip_idle_calls=is_on, Wes="werewolf", Ida="witch", **FOLK)
    for potion, name in (t.witch.heals, "Ann"), (t.witch.poisons, "Ben"):
        t.pack.eats("Ann")
        potion(name)
        t.village.passes()
    t.pack.eats("Cy")
    assert t.queue == ["vote" if is_on else "brew"]


@either_way
def test_the_sheriff_settles_ties(is_on):
    t = table(sheriff_settles_ties=is_on, has_sheriff=True, Wes="werewolf", **FOLK)
    t.village.elects("Di")
    t.pack.eats("Ann")
    t.village.is_split_between("Ben", "Cy")
    assert t.queue == ["settle" if is_on else "run-off"]


@either_way
def test_wolves_eat_each_other_until_one_is_left(is_on):
    t = table(wolves_may_eat_wolves=is_on, Wes="werewolf", Wil="werewolf", **FOLK)
    assert t.refusal(t.pack.eats, "Wil") == (None if is_on else "cannot-eat-wolf")
    t.skip_to("hunt")
    assert t.refusal(t.pack.eats, "Wes") == "cannot-eat-wolf"


def test_a_wolf_saved_from_the_pack_is_not_saved_from_the_white_werewolf():
    t = table(wolves_may_eat_wolves=True, Wes="werewolf", Wyn="white-werewolf", Gus="guard", **FOLK)
    t.guard.protects("Wes")
    t.pack.eats("Wes")
    t.white_werewolf.eats("Wes")
    assert t.deaths == [("Wes", "white-werewolf")]


def test_cupid_wins_with_the_lovers_and_is_not_one_of_them():
    t = table(cupid_wins_with_lovers=True, Cal="cupid", Wes="werewolf", **villagers("Ann", "Ben"))
    assert t.refusal(t.cupid.pairs, "Cal", "Ann") == "cannot-love-self"
    t.cupid.pairs("Wes", "Ann")
    t.lovers.meet()
    t.pack.eats("Ben")
    assert t.winners == ("lovers", ["Cal", "Wes", "Ann"])


@either_way
def test_lovers_learn_each_others_roles(is_on):
    t, told = table(lovers_see_roles=is_on, Cal="cupid", Wes="werewolf", **FOLK), {}
    t.cupid.pairs("Wes", "Ann")
    t.lovers.meet()
    news.record_clues(t.state, MILLERS_HOLLOW, t.last, told)
    assert [clue.role for clue in told[t["Ann"].position]] == ["werewolf" if is_on else None]


def test_the_dog_wolfs_side_is_drawn_by_lot():
    def side(seed):
        t = table(dog_wolf_side_is_random=True, Rex="dog-wolf", Wes="werewolf", **FOLK)
        t.state.chance = Chance(str(seed))
        t.dog_wolf.passes()
        return t["Rex"].side

    assert {side(seed) for seed in range(12)} == {"villagers", "werewolves"}


@either_way
def test_the_village_hears_the_thiefs_card(is_on):
    cards = ["seer", "fox"]
    t = table(reveal_thief_card=is_on, thief_has=cards, Tia="thief", Wes="werewolf", **FOLK)
    t.thief.takes("fox")
    assert [rumour.role for rumour in rumours(t)] == ["fox"] * is_on


@either_way
def test_the_village_hears_who_is_charmed(is_on):
    t = table(reveal_charmed=is_on, Pip="pied-piper", Wes="werewolf", **FOLK)
    t.pack.eats("Ann")
    t.pied_piper.charms("Cy", "Ben")
    assert [t.named(rumour.players) for rumour in rumours(t)] == [["Ben", "Cy"]] * is_on


@either_way
def test_the_village_hears_what_the_seer_saw(is_on):
    t = table(seer_is_talkative=is_on, Sue="seer", Wes="werewolf", **FOLK)
    t.seer.looks_at("Wes")
    assert [(rumour.role, rumour.players) for rumour in rumours(t)] == [("werewolf", [])] * is_on


@either_way
def test_the_village_hears_the_dog_wolfs_side(is_on):
    t = table(reveal_dog_wolf_side=is_on, Rex="dog-wolf", Wes="werewolf", **FOLK)
    t.dog_wolf.joins("werewolves")
    assert [rumour.side for rumour in rumours(t)] == ["werewolves"] * is_on


@either_way
def test_the_village_hears_that_the_wild_child_has_turned(is_on):
    t = table(
        reveal_wild_child_turning=is_on, Kit="wild-child", Wes="werewolf", Ida="witch", **FOLK
    )
    t.wild_child.worships("Ann")
    t.pack.eats("Ben")
    t.witch.poisons("Ann")
    context = Context(0, str)
    news.announce(t.state, MILLERS_HOLLOW, t.last, [], context, open_ballots=True)
    topics = [told.event.topic for told in context.emitted if hasattr(told.event, "topic")]
    assert topics == ["wild-child"] * is_on
