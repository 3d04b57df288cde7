from random import Random

import pytest

from parlour.api.assistant.random_deal import Wishes, random_cast
from parlour.games.werewolf.casting import composition, setup
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import Card
from parlour.games.werewolf.rulesets import CARDS, WOLF_ROLES


def deals(players, **wishes):
    return [random_cast(players, Wishes(**wishes), Random(seed)) for seed in range(40)]


def roles_in(casts):
    return {role for cast in casts for role in cast}


@pytest.mark.parametrize(
    ("wolves", "head_counts"),
    [(1, [4]), (2, [5, 11]), (3, [12, 16]), (4, [17, 21]), (5, [22, 27]), (6, [28, 40])],
)
def test_a_random_deal_is_a_valid_cast_with_the_right_number_of_wolves(wolves, head_counts):
    for players in head_counts:
        for cast in deals(players, respect_recommendations=False):
            assert (len(cast), sum(role in WOLF_ROLES for role in cast)) == (players, wolves)
            assert not list(composition.role_problems(cast))


def test_a_random_deal_respects_recommendations_and_prefers_powerful_roles():
    too_soon = {role for role, card in CARDS.items() if (card.best_from or 0) > 11}
    assert roles_in(deals(11)) == set(Role) - too_soon - {Role.VILLAGER}


def test_plain_roles_fill_in_when_nothing_is_eligible():
    assert roles_in(deals(20, forbidden=list(Role))) == {Role.VILLAGER, Role.WEREWOLF}


def test_siblings_are_dealt_only_where_they_all_fit():
    casts = deals(
        4,
        forbidden=set(Role) - {Role.TWO_SISTERS, Role.THREE_BROTHERS},
        respect_recommendations=False,
    )
    assert {" ".join(sorted(cast)) for cast in casts} == {
        "three-brothers three-brothers three-brothers werewolf",
        "two-sisters two-sisters villager werewolf",
    }


def test_the_suggested_cast_is_valid_for_every_head_count():
    assert not any(setup.problems(setup.CastSettings(), range(n)) for n in range(4, 41))


@pytest.mark.parametrize(
    ("roles", "cards", "code"),
    [
        ("seer", "", "no-wolf"),
        ("werewolf " * 6, "", "no-villager"),
        ("werewolf " + "villager " * 6, "", "more-roles-than-players"),
        ("werewolf seer seer", "", "too-many-of-role"),
        ("werewolf two-sisters", "", "too-few-of-role"),
        ("werewolf", "thief:seer", "cards-without-owner"),
        ("werewolf thief", "thief:seer", "thief-card-count"),
        ("werewolf thief seer", "thief:seer thief:fox", "too-many-of-role"),
        ("werewolf thief", "thief:thief thief:fox", "too-many-of-role"),
        ("werewolf thief", "thief:two-sisters thief:fox", "forbidden-card"),
        ("werewolf thief", "thief:prejudiced-manipulator thief:fox", "forbidden-card"),
        ("werewolf actor", "", "actor-card-count"),
        ("werewolf actor", "actor:werewolf", "forbidden-card"),
        ("werewolf actor", "actor:devoted-servant", "forbidden-card"),
        ("werewolf prejudiced-manipulator", "", "group-too-small"),
    ],
)
def test_a_bad_cast_names_its_problem(roles, cards, code):
    hands = [card.split(":") for card in cards.split()]
    spare = [Card(Role(role), Role(owner)) for owner, role in hands]
    settings = setup.CastSettings("custom", setup.cast_of(roles.split()), spare, first_group=[0])
    assert [problem.code for problem in setup.problems(settings, range(6))] == [code]


@pytest.mark.parametrize(("players", "code"), [(3, "too-few-players"), (41, "too-many-players")])
def test_the_head_count_is_4_to_40(players, code):
    assert [p.code for p in setup.problems(setup.CastSettings(), range(players))] == [code]
