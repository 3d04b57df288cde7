"""What players can say by day, and which of it is found to be a lie."""

import pytest

from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.knowledge.audiences import STORY
from parlour.games.werewolf.knowledge.statements import Citation, Lied, Spoke, Statement
from parlour.games.werewolf.timed.moves import Speak
from tests.support.table import villagers
from tests.support.timed import sofa

WES, SUE, ANN, BEN = range(4)
CAST = {"Wes": "werewolf", "Sue": "seer", **villagers("Ann", "Ben", "Cy", "Di")}


def morning():
    """Ann has been eaten, and the seer has found the wolf."""
    s = sofa(**CAST)
    s.play(Wes="Ann", Sue="Wes")
    s.skip_to("discussion")
    return s


def say(s, speaker, statement):
    return s.attempt(speaker, Speak(s.state.prompt, statement))


def vision(player, *, found_wolf, night=1):
    return Statement("report", player, power=Call.LOOK, night=night, found_wolf=found_wolf)


def test_everybody_is_offered_the_same_words():
    s = morning()
    (book,) = {repr(s.view(seat).phrasebook) for seat in [None, *range(6)]}
    assert book == repr(s.view().phrasebook)
    assert set(s.view().phrasebook.roles) == {Role.WEREWOLF, Role.SEER, Role.VILLAGER}
    assert [offered.power for offered in s.view().phrasebook.powers] == [Call.LOOK]


def test_with_a_secret_cast_any_role_can_be_claimed():
    s = sofa(hide_cast=True, **CAST)
    s.skip_to("discussion")
    assert s.view().phrasebook.roles == list(Role)


@pytest.mark.parametrize(
    ("speaker", "statement", "is_a_lie"),
    [
        (SUE, Statement("claim", role=Role.SEER), False),
        (SUE, vision(WES, found_wolf=True), False),
        (SUE, vision(WES, found_wolf=False), True),
        (SUE, vision(BEN, found_wolf=False), True),
        (SUE, Statement("claim", role=Role.VILLAGER), True),
        (WES, Statement("claim", role=Role.SEER), True),
        (WES, vision(ANN, found_wolf=False), True),
        (WES, Statement("suspect", BEN, reason="accused-me"), False),
        (WES, Statement("decline"), False),
    ],
)
def test_a_lie_is_heard_like_the_truth_and_kept_for_the_story(speaker, statement, is_a_lie):
    s = morning()
    assert say(s, speaker, statement) is None
    assert [(e.speaker, e.statement) for e in s.events(Spoke)] == [(speaker, statement)]
    audiences = [each.audience for each in s.context.emitted if isinstance(each.event, Lied)]
    assert audiences == [STORY] * is_a_lie


@pytest.mark.parametrize(
    "statement",
    [
        Statement("claim", role=Role.WITCH),
        Statement("claim"),
        Statement("claim", BEN, Role.SEER),
        Statement("suspect", ANN),
        Statement("vote", SUE),
        Statement("trust", 6),
        Statement("suspect", WES, reason="confessed"),
        Statement("suspect", WES, reason="accused-me", cites=Citation(1)),
        Statement("regret", WES),
        Statement("ask", -1),
        Statement("report", WES, power=Call.PROTECT, night=1),
        Statement("report", WES, power=Call.LOOK, night=1),
        vision(WES, found_wolf=True, night=2),
    ],
)
def test_nonsense_is_refused(statement):
    assert say(morning(), SUE, statement) == "cannot-say"


def test_only_the_living_speak_and_only_in_a_discussion():
    s = morning()
    assert say(s, ANN, Statement("suspect", WES)) == "you-are-dead"
    s.skip_to("ballot")
    assert say(s, BEN, Statement("suspect", WES)) == "not-your-turn"


def test_a_seat_has_six_statements_a_day_and_a_double_tap_costs_none():
    s = morning()
    for kind in ["suspect", "trust"] * 3:
        assert say(s, BEN, Statement(kind, WES)) is None
        assert say(s, BEN, Statement(kind, WES)) in ("said-already", "said-enough")
    assert say(s, BEN, Statement("vote", WES)) == "said-enough"
    s.skip_to("beat")
    s.skip_to("discussion")
    assert say(s, BEN, Statement("vote", WES)) is None
