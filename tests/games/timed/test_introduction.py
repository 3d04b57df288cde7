"""The introduction, which is the same under both rulesets."""

import pytest
from msgspec.structs import replace

from parlour.games.interface import MoreTime, PauseChanged, TimeUp
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.timed.game import Classic, MillersHollow
from parlour.games.werewolf.timed.moves import Answer, SkipIntroduction
from parlour.games.werewolf.timed.settings import TimedSettings
from tests.support.sitting import Sitting

HOST, GUEST, PLAYERS = 0, 1, 9
LENGTH = 45_000 + 3 * 8_000
"""For three special roles."""


@pytest.fixture(params=[Classic(), MillersHollow()], ids=lambda game: game.name)
def s(request):
    return Sitting(request.param, TimedSettings(casting="classic"), PLAYERS)


def test_everyone_gets_the_same_time_on_top_of_the_time_for_the_cards(s):
    told = s.view().introduction
    assert (told.timer.ends_at, told.wolves, s.view().timer.ends_at) == (LENGTH, 2, LENGTH + 60_000)
    assert all(s.view(seat).introduction == told for seat in range(PLAYERS))


def test_it_can_be_turned_off(s):
    view = Sitting(s.game, replace(s.state.settings, introduction=False), PLAYERS).view()
    assert (view.introduction, view.timer.ends_at) == (None, 60_000)


def test_only_the_host_skips_it_and_a_second_tap_does_nothing(s):
    s.context.now = 10_000
    assert s.attempt(GUEST, SkipIntroduction()) == "not-host"
    for _ in range(2):
        s.do(HOST, SkipIntroduction())
        assert (s.view().introduction, s.view().timer.ends_at) == (None, 70_000)


def test_a_late_skip_takes_no_time_from_the_cards(s):
    s.context.now = LENGTH + 5_000
    s.do(HOST, SkipIntroduction())
    assert s.view().timer.ends_at == LENGTH + 60_000


def test_skipping_the_step_ends_it_too(s):
    s.notify(TimeUp())
    before = s.view()
    s.do(HOST, SkipIntroduction())
    assert before.introduction is None
    assert s.view() == before


def test_programs_confirm_their_cards_during_it(s):
    prompt, confirm = s.view().prompt_id, Answer
    for seat in range(PLAYERS):
        s.do(seat, confirm(prompt))
    assert (s.view().prompt_id, s.view().introduction) == (prompt + 1, None)


def test_a_pause_holds_it_and_added_time_does_not_stretch_it(s):
    s.context.now = 10_000
    s.notify(PauseChanged(True, HOST))
    s.context.now = 100_000
    s.notify(MoreTime(30_000))
    s.notify(PauseChanged(False, HOST))
    ends = s.view().introduction.timer.ends_at, s.view().timer.ends_at
    assert ends == (LENGTH + 90_000, LENGTH + 180_000)


def test_it_tells_nothing_of_a_secret_cast():
    def told(wolves):
        settings = MillersHollow().settings_type()
        settings.casting, settings.cast = "custom", {Role.WEREWOLF: wolves}
        settings.options.hide_cast = True
        return Sitting(MillersHollow(), settings, PLAYERS).view().introduction

    assert told(1) == told(3)
    assert told(1).wolves is None
