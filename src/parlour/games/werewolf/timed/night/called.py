"""A night with closed eyes, in which one role wakes at a time.

Who is called, and for how long, follows from public facts alone. So a role that is secretly dead,
spent or absent is called like any other.
"""

from collections.abc import Iterator

from parlour.games.interface import Context
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.questions import Questions
from parlour.games.werewolf.engine.rules import Ruleset
from parlour.games.werewolf.engine.terms import Call, Group
from parlour.games.werewolf.engine.village import Village
from parlour.games.werewolf.knowledge.public_cast import PublicCast
from parlour.games.werewolf.knowledge.timed_view import Called, Step
from parlour.games.werewolf.timed import steps
from parlour.games.werewolf.timed.night import questions
from parlour.games.werewolf.timed.night.narrator import SECONDS_TO_CLOSE_EYES
from parlour.games.werewolf.timed.settings import USUAL_BEAT_SECONDS, TimedSettings
from parlour.games.werewolf.timed.state import TimedState

_SECONDS: dict[str, tuple[int, int]] = {Group.WEREWOLVES: (30, 22), Group.ALL: (7, 7)}
_SECONDS_FOR_A_ROLE = 15, 11
"""At the usual pace, and the least in which the narrator can say it all.

A call is never untimed, since only an answer could end it.
"""


def plan(game: TimedState) -> None:
    game.calls = list(_calls(game.village, game.rules))


def seconds_of_the_night(village: Village, rules: Ruleset, settings: TimedSettings) -> int:
    calls = (_seconds(called, settings) for called in _calls(village, rules))
    return SECONDS_TO_CLOSE_EYES + sum(calls)


def must_wait(game: TimedState, call: Call) -> bool:
    """A play waits for its picks. One that has none is made first, so that its call has news."""
    order = [power.call for power in game.rules.night]
    return any(
        order.index(called.call) < order.index(call) + bool(_power_of(game, called))
        for called in game.calls[game.beats_played :]
    )


def open_beat(game: TimedState, context: Context) -> bool:
    """Says whether it has, or has passed over a role with nothing to do."""
    called = game.calls[game.beats_played]
    if called.who == Group.WEREWOLVES:
        steps.introduce_pack(game)
    power, asked = _power_of(game, called), questions_for(game, called)
    if game.settings.calls_end_when_answered and not any(asked.values() if power else [asked]):
        game.beats_played += 1
        return False
    step = Step("beat", game.living(), beat=game.beats_played + 1, beats=len(game.calls))
    step.called = called
    if power:
        step.picks, step.is_lettered = power.picks_wanted(game.village), power.beat.is_lettered
        step.tiles = PublicCast(game.village).letters() if step.is_lettered else game.living()
    steps.open_step(game, step, _seconds(called, game.settings), context, asked)
    return True


def questions_for(game: TimedState, called: Called) -> Questions:
    """With an entry for everybody who wakes, even if there is nothing to ask them."""
    if called.who == Group.ALL:
        return {player: [] for player in game.living()}
    power = _power_of(game, called)
    awake = (power or game.rules.powers[called.call]).actors(game.village)
    is_due = power and awake and game.village.queue[0] is called.call
    asked = questions.for_powers(game, [power]) if power and is_due else {}
    return {
        player.position: [each for each in asked.get(player.position, []) if each.allowed]
        for player in awake
    }


def _seconds(called: Called, settings: TimedSettings) -> int:
    usual, least = _SECONDS.get(called.who, _SECONDS_FOR_A_ROLE)
    pace = settings.at_night(settings.beat_seconds or USUAL_BEAT_SECONDS) / USUAL_BEAT_SECONDS
    return max(least, round(usual * pace))


def _calls(village: Village, rules: Ruleset) -> Iterator[Called]:
    cast, options = PublicCast(village), village.options
    for play in rules.night:
        for power in play, *(aside for aside in rules.asides if aside.call is play.call):
            is_expected = power.source is Group.WEREWOLVES or cast.may_be_played_tonight(power)
            if power.is_public or power.needs_open_eyes or not is_expected:
                continue
            if power.has_picks(options) or (power.clues and not power.is_unexpected):
                yield Called(power.call, power.source)
            if power.is_unexpected:
                yield Called(power.call, Group.ALL)


def _power_of(game: TimedState, called: Called) -> Power | None:
    """The one for which picks are made in this call."""
    options = game.village.options
    for power in game.rules.powers[called.call], *game.rules.asides:
        if (power.call, power.source) == (called.call, called.who) and power.has_picks(options):
            return power
    return None
