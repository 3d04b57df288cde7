"""A game ends early only if wolves who stick together would win it anyway."""

from random import Random

import msgspec
import pytest

from parlour.games.ballots import Ballot
from parlour.games.chance import Chance
from parlour.games.werewolf import engine
from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.engine.plays import Decision
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW
from tests.support.table import random_decision, random_settings
from tests.support.timed import sofa


def last_two(other, **rules):
    s = sofa(Wes="werewolf", Sue=other, Ann="villager", Ben="villager", **rules)
    while "hunt" not in s.asks("Wes"):
        s.play()
    s.play(Wes="Ann")
    s.skip_to("ballot")
    s.play(Wes="Ben")
    while s.step.kind == "burial":
        s.play()
    assert s.dead == ["Ann", "Ben"]
    return s.view().square.victory


def test_a_wolf_and_a_seer_do_not_sit_through_the_ties():
    victory = last_two("seer")
    assert (victory.by, victory.players, victory.is_early) == ("werewolves", [0], True)
    assert last_two("seer", ends_when_decided=False) is None


@pytest.mark.parametrize("role", ["witch", "hunter", "raven", "scapegoat", "cupid"])
def test_a_role_that_could_turn_the_game_plays_on(role):
    assert last_two(role) is None


@pytest.mark.parametrize("rule", ["hide_cast", "dead_have_a_last_vote"])
def test_when_in_doubt_the_game_plays_on(rule):
    assert last_two("seer", **{rule: True}) is None


def test_a_hunter_who_is_secretly_dead_keeps_the_game_going():
    s = sofa(Wes="werewolf", Sue="seer", Ann="hunter", Ben="villager", reveal_on_death=False)
    s.play(Wes="Ann")
    s.skip_to("ballot")
    s.play(Wes="Ben")
    assert s.view().square.victory is None


def with_the_wolves_together(village, random):
    offer = engine.offer(village, MILLERS_HOLLOW)
    decision = random_decision(offer, random)
    wolves = [wolf.position for wolf in village.wolves()]
    prey = [at for at in offer.targets if at not in wolves][:1]
    if offer.form == "ballots" and offer.call is not Call.ELECT:
        others = [b for b in (decision.ballots if decision else []) if b.voter not in wolves]
        own = [Ballot(wolf, at) for wolf in wolves if wolf in offer.voters for at in prey]
        return Decision(ballots=others + own, another_vote=bool(decision and decision.another_vote))
    is_theirs = offer.call in (Call.HUNT, Call.SETTLE) and set(offer.actors) <= set(wolves)
    return Decision.of(*prey) if is_theirs and prey else decision


@pytest.mark.slow
def test_from_every_early_end_the_wolves_win_every_play_out():
    early_ends = 0
    for seed in range(4000):
        random = Random(seed)
        seats = range(random.randint(4, 12))
        settings = random_settings(seats, random)
        settings.options.hide_cast, settings.options.reveal_on_death = False, True
        settings = setup.with_cast_drawn(settings, len(seats), str(random.random()), {})
        random.shuffle(roles := setup.cast_to_deal(settings, len(seats)))
        village = setup.seat_village(settings, seats, roles, Chance(str(seed)))
        village.ends_when_decided = True
        while not village.victory:
            engine.play(
                village,
                MILLERS_HOLLOW,
                random_decision(engine.offer(village, MILLERS_HOLLOW), random),
            )
        if not village.victory.is_early:
            continue
        early_ends += 1
        for _ in range(10):
            rest = village.copy()
            rest.victory, rest.ends_when_decided = None, False
            while not rest.victory:
                engine.play(rest, MILLERS_HOLLOW, with_the_wolves_together(rest, random))
            assert rest.victory == msgspec.structs.replace(village.victory, is_early=False), seed
    assert early_ends > 100
