"""A wrong tap before each right one changes nothing, and the card remembers what was done."""

from random import Random

import pytest

from parlour.games.interface import BotHandedBack, BotTookOver, TimeUp
from parlour.games.werewolf.casting import composition
from parlour.games.werewolf.engine.plays import Outcome, Target
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.rulesets import CARDS, MILLERS_HOLLOW
from parlour.games.werewolf.timed.game import MillersHollow
from parlour.games.werewolf.timed.moves import Pick
from tests.games.timed.test_first_game import first_game
from tests.support.sitting import Sitting
from tests.support.timed import sofa

FOLK = dict.fromkeys(["Ann", "Ben", "Cy", "Di", "Ed", "Flo"], "villager")
POWERS = [*MILLERS_HOLLOW.powers.values(), *MILLERS_HOLLOW.asides]


def village_with(role):
    cast = {f"Me{copy}": role for copy in range(CARDS[role].fewest or 1)}
    return sofa(
        hunch=True,
        thief_has=["hunter", "idiot"] if role is Role.THIEF else [],
        actor_has=["hunter", "idiot", "scapegoat"] if role is Role.ACTOR else [],
        Wes="werewolf",
        **FOLK | cast,
    )


def intended(s, name):
    """Every power is used, if possible on a different plain villager for each question."""
    tiles = []
    for pick in s.me(name).night.picks:
        allowed = [at for at in pick.question.allowed if at not in tiles] if pick.question else []
        tiles.append(min(allowed, key=lambda at: (at == s.at("Wes"), at), default=None))
    return tiles


def play_two_nights(role, slips):
    """Gives the game, and the role's picks as (turn, ask, tile)."""
    s, meant = village_with(role), []
    while s.state.village.turn < 3 and not s.state.village.victory:
        prompt, turn = s.state.prompt, s.state.village.turn
        awake = [name for name in s.names if s.me(name).night]
        for name in awake:
            sheet = s.me(name).night
            for index, tile in enumerate(intended(s, name)):
                wrong = [other for other in (*sheet.tiles, None) if other != tile]
                for tap in [slips.choice(wrong), tile] if slips else [tile]:
                    s.do(s.at(name), Pick(prompt, index, tap))
                if name == "Me0" and (question := sheet.picks[index].question):
                    meant.append((turn, question.ask, tile))
            assert s.state.prompt == prompt
            s.done(name)
        if not awake:
            s.run_out_of_time()
        assert s.state.prompt > prompt
    return s, meant


@pytest.mark.parametrize("role", Role)
def test_a_wrong_tap_before_each_right_one_gives_the_intended_result(role):
    careful, _ = play_two_nights(role, None)
    s, meant = play_two_nights(role, Random(role))
    assert (s.state, s.context.emitted) == (careful.state, careful.context.emitted)
    assert {ask for _, ask, _ in meant} >= {a for p in POWERS if p.source is role for a in p.asks}
    for turn, ask, tile in meant:
        power = s.state.rules.asks[ask]
        if ask == "peek":
            assert turn in [clue.turn for clue in s.clues("Me0", "peek")]
            continue
        plays = [o for o in s.events(Outcome) if (o.turn, o.call) == (turn, power.call)]
        deeds = [d for d in s.me("Me0").deeds if (d.turn, d.call) == (turn, power.call)]
        if power.beat.is_lettered:
            assert (deeds[0].role, deeds[0].side) == (plays[0].role, plays[0].side) != (None, None)
        elif tile is not None:
            target = Target(tile, ask == "heal", ask == "poison", ask == "infect")
            for each in [o.decision.targets for o in plays], [d.targets for d in deeds]:
                chosen = [one for targets in each for one in targets]
                assert tile in [one.player for one in chosen] if ask == "hunt" else target in chosen


def record(s, name):
    return [(d.turn, d.call, s.named(t.player for t in d.targets)) for d in s.me(name).deeds]


def test_the_card_says_what_the_role_did_and_saw_and_no_more():
    s = sofa(Wes="werewolf", Ida="witch", Gus="guard", **FOLK)
    s.play(Wes="Ann", Gus="Cy")
    s.play(Ida=("Ann", "Ben"))
    s.skip_to("beat")
    s.play(Wes="Di")
    s.skip_to("discussion")
    assert record(s, "Wes") == [(1, "hunt", ["Ann"]), (2, "hunt", ["Di"])]
    assert record(s, "Gus") == [(1, "protect", ["Cy"]), (2, "protect", [])]
    # With no potion left, she is not shown the second victim.
    assert record(s, "Ida") == [(1, "hunt", ["Ann"]), (1, "brew", ["Ann", "Ben"]), (2, "brew", [])]
    assert record(s, "Ann") == []


def test_a_witch_who_is_not_shown_the_victim_does_not_find_it_on_her_card():
    s = sofa(witch_sees_victims=False, Wes="werewolf", Ida="witch", **FOLK)
    s.play(Wes="Ann")
    s.skip_to("discussion")
    assert record(s, "Ida") == [(1, "brew", [])]


def test_only_the_father_has_his_infection_on_record():
    s = sofa(Wes="werewolf", Vic="vile-father-of-wolves", Old="ancient", **FOLK)
    s.play(Wes="Old")
    s.play(Vic="Old")
    assert s.me("Vic").deeds[-1].targets == [Target(s.at("Old"), infect=True)]
    assert [deed.targets for deed in s.me("Wes").deeds] == [[Target(s.at("Old"))]]


def test_only_the_servant_has_her_burial_on_record():
    s = sofa(Wes="werewolf", Sal="devoted-servant", **FOLK)
    s.play(Wes="Ann")
    s.skip_to("burial")
    s.play(Sal="Ann")
    assert (record(s, "Sal"), record(s, "Ben")) == ([(1, "bury", ["Ann"])], [])


def test_the_card_has_what_a_bot_did_with_it():
    s = sofa(Wes="werewolf", Gus="guard", **FOLK)
    s.notify(BotTookOver(s.at("Gus")))
    s.skip_to("discussion")
    s.notify(BotHandedBack(s.at("Gus")))
    [play] = [outcome for outcome in s.events(Outcome) if outcome.call is Call.PROTECT]
    assert play.about
    assert record(s, "Gus") == [(1, "protect", s.named(play.about))]


@pytest.mark.parametrize("players", range(composition.FEWEST_PLAYERS, composition.MOST_PLAYERS + 1))
def test_every_night_of_a_first_game_takes_at_most_ten_taps(players):
    """A browser test counts the same taps on real phones."""
    s, taps = Sitting(MillersHollow(), first_game(), players), {1: 0, 2: 0, 3: 0}
    while (view := s.view(0)).square.turn in taps:
        if sheet := view.me.night:
            # The cover, then a name and Next or Done for each pick. The hunch opens the cover.
            taps[view.square.turn] += (not sheet.is_hunch) + max(1, 2 * len(sheet.picks))
        s.notify(TimeUp())
    assert 0 < min(taps.values()) <= max(taps.values()) <= 10
