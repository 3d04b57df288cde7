"""The clock of a night with closed eyes, which cannot go on without its voice.

A call is the last `timer.length` of its step. In any time before that, everybody closes their eyes
and no phone shows anything.
"""

from parlour.games.interface import Millis, MoreTime, NarratorChanged, Notice, PauseChanged
from parlour.games.werewolf.timed.state import TimedState

SECONDS_TO_CLOSE_EYES = 7
"""The page's `closedEyes.ts` has the same number."""


def obey(game: TimedState, notice: Notice, now: Millis) -> None:
    """Call it before the timer itself hears of the notice."""
    timer = game.timer
    match notice:
        case NarratorChanged(is_present=True):
            game.narrator = "here"
        case NarratorChanged() if game.narrator == "here":
            game.narrator = "gone"
        case PauseChanged(paused=False) if timer.paused == "narrator":
            game.narrator = "none"
            _start_the_call_again(game)
        case PauseChanged(paused=False) if timer.paused == "requested":
            _start_the_call_again(game)
        case MoreTime(extra, is_from_host=True) if game.are_eyes_closed and timer.length:
            timer.length += extra


def wait_if_gone(game: TimedState, now: Millis) -> None:
    """Stop the clock of a call that has lost its narrator, and start it once it need not wait."""
    must_wait = game.narrator == "gone" and game.are_eyes_closed
    if must_wait and not game.timer.paused:
        game.timer.pause(now, "narrator")
    elif not must_wait and game.timer.paused == "narrator":
        _start_the_call_again(game)
        game.timer.resume(now)


def _start_the_call_again(game: TimedState) -> None:
    """People open their eyes in a pause."""
    timer = game.timer
    if game.are_eyes_closed and timer.length:
        timer.left = max(timer.left or 0, timer.length + 1000 * SECONDS_TO_CLOSE_EYES)
