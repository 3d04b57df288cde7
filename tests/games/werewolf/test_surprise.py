"""Drawn casts, and the roles' points behind them."""

import json
from collections import Counter
from random import Random

import pytest

from benchmarks import fit_strengths
from parlour.games.interface import Context, Entrant
from parlour.games.werewolf.casting import setup, strengths, surprise
from parlour.games.werewolf.casting.past_casts import PastCasts
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import OwnRole
from parlour.games.werewolf.master.game import GameMaster
from parlour.games.werewolf.master.settings import MasterSettings
from parlour.games.werewolf.timed import simulation
from parlour.games.werewolf.timed.game import MillersHollow
from parlour.games.werewolf.timed.settings import TimedSettings

GAME, SURPRISE = MillersHollow(), TimedSettings("surprise")


def table(players, people=40):
    return [Entrant(seat, seat == 0, is_bot=seat >= people) for seat in range(players)]


def room(code="ABCD"):
    return Context(0, map(str, range(1000)).__next__, room_code=code)


def dealt(state):
    return Counter(player.role for player in state.village.players)


@pytest.mark.parametrize("players", range(4, 41))
def test_a_surprise_is_a_valid_cast_with_a_plain_villager_and_even_by_its_points(players):
    for seed in "abcde":
        drawn = setup.with_cast_drawn(SURPRISE, players, seed, {})
        roles = setup.cast_to_deal(drawn, players)
        assert setup.problems(drawn, range(players)) == []
        assert roles.count(Role.VILLAGER) >= max(1, players // 5)
        assert players == 4 or 0.44 < strengths.chances(roles)["villagers"] < 0.56


@pytest.mark.parametrize("players", [6, 9, 12])
def test_bots_find_surprises_even(players):
    games = simulation.bot_games(TimedSettings("random"), list(range(players)), 120, seed=1)
    assert 42 <= simulation.summarise(games).wins["villagers"] <= 78


def test_the_game_has_the_cast_that_the_lobby_showed_and_the_next_game_another():
    context, casts, met = room(), [], set()
    for _ in range(10):
        shown = GAME.preview(SURPRISE, table(12), context)
        assert set(shown.new_roles) == set(shown.cast) - met - {Role.VILLAGER, Role.WEREWOLF}
        assert dealt(GAME.start(SURPRISE, table(12), context)) == shown.cast not in casts
        casts.append(shown.cast)
        met |= set(shown.cast)
    assert len(met) >= 20


def test_another_draw_or_another_room_has_another_cast():
    casts = [GAME.preview(TimedSettings("surprise", draw=n), table(12), room()) for n in range(3)]
    casts.append(GAME.preview(SURPRISE, table(12), room("WXYZ")))
    assert len({repr(each.cast) for each in casts}) == 4


def test_the_roles_of_the_last_game_seldom_come_again():
    last = dict.fromkeys([Role.WITCH, Role.HUNTER, Role.GUARD, Role.CUPID], 0)

    def repeats(games_since):
        casts = (surprise.draw(12, Random(seed), games_since) for seed in range(100))
        return sum(len(last.keys() & set(cast)) for cast in casts)

    assert repeats(last) < repeats({}) / 3


def test_a_secret_cast_is_drawn_the_same_way_but_not_from_anything_public():
    secret = TimedSettings("surprise", options=Options(hide_cast=True))
    assert GAME.preview(secret, table(12), room()).cast is None
    casts = [dealt(GAME.start(secret, table(12), Context(0, lambda s=s: s))) for s in "abc"]
    assert casts[0] != casts[1] != casts[2]
    for cast in casts:
        assert 0.44 < strengths.chances([*cast.elements()])["villagers"] < 0.56


def test_a_masters_surprise_makes_room_for_own_roles_and_counts_for_the_other_mode():
    settings = MasterSettings("surprise", own_roles=[OwnRole("Baker", count=2)])
    context, game = room(), GameMaster()
    shown = game.preview(settings, table(13), context)
    assert (sum(shown.cast.values()), shown.problems) == (10, [])
    roles = Counter(game.start(settings, table(13), context).undealt.roles)
    assert roles - Counter(villager=2) == shown.cast
    assert set(PastCasts.on(context.shelf).last_dealt) == set(roles)


@pytest.mark.parametrize("role", Role)
def test_somebody_who_plays_alone_gets_any_role_that_they_ask_for(role):
    settings, alone = TimedSettings("surprise", solo_role=role), table(8, people=1)
    GAME.check(settings, alone, room())
    assert GAME.start(settings, alone, room()).village.players[0].role is role


def test_a_wish_for_a_role_does_nothing_among_people():
    settings = TimedSettings("surprise", solo_role=Role.THREE_BROTHERS)
    assert Role.THREE_BROTHERS not in dealt(GAME.start(settings, table(8, people=2), room()))


def test_a_large_tables_estimate_needs_no_games_and_follows_the_cast():
    def village(wolves):
        settings = TimedSettings("custom", {Role.WEREWOLF: wolves, Role.SEER: 1})
        estimate = GAME.estimate(settings, table(40), room())
        assert estimate.is_from_strengths
        assert sum(estimate.wins.values()) == estimate.games
        return estimate.wins["villagers"] / estimate.games

    assert village(1) > 0.5 > village(6) > village(12)


def test_the_fit_finds_what_a_role_is_worth():
    random, games = Random(0), []
    for _ in range(1500):
        role, odds = random.choice([("witch", 0.7), ("villager", 0.4)])
        winner = "villagers" if random.random() < odds else "werewolves"
        games.append({"roles": ["werewolf", role, *["villager"] * 4], "sheriff": True})
        games[-1]["winner"] = winner
    points = fit_strengths.fit(games, "villagers")
    for role, odds in (Role.WITCH, 0.7), (Role.VILLAGER, 0.4):
        found = strengths.traits([Role.WEREWOLF, role, *[Role.VILLAGER] * 4], has_sheriff=True)
        assert strengths.chance(points, found) == pytest.approx(odds, abs=0.04)


def test_the_fit_plays_casts_that_are_allowed():
    for players in 4, 7, 12:
        for seed in range(10):
            assert len(fit_strengths.play({}, (players, str(seed)))["roles"]) == players


def test_a_new_role_needs_a_new_fit():
    named = {trait.split()[0] for trait in json.loads(strengths.FILE.read_text())["villagers"]}
    assert named >= set(fit_strengths.SPECIAL)
