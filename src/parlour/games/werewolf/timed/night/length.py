"""How long a called night will be, for the lobby."""

from collections.abc import Sequence

from msgspec import UNSET, UnsetType, structs

from parlour.games.chance import Chance
from parlour.games.interface import SeatId
from parlour.games.structs import Message
from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.casting.setup import CastPreview
from parlour.games.werewolf.casting.suggestions import BY_HEAD_COUNT
from parlour.games.werewolf.timed.night import called
from parlour.games.werewolf.timed.settings import TimedSettings
from parlour.games.werewolf.timed.state import RulesetName, rules_for


class NightSeconds(Message):
    first: int
    second: int
    """If no role has been seen to die."""


class TimedPreview(CastPreview):
    night_seconds: NightSeconds | UnsetType = UNSET
    """For a called night, once it is known who will be called."""


def preview(
    ruleset: RulesetName, settings: TimedSettings, seats: Sequence[SeatId], cast: CastPreview
) -> TimedPreview:
    shown = TimedPreview(*structs.astuple(cast))
    if settings.night != "called" or cast.problems:
        return shown
    # With a hidden cast every role is called, so any cast will do.
    roles = setup.planned_cast(settings, len(seats))
    if settings.options.hide_cast:
        roles = roles or BY_HEAD_COUNT["simple"](len(seats))
    if roles:
        rules = rules_for(ruleset, settings)
        village = setup.seat_village(settings, seats, roles, Chance(""), rules)
        first = called.seconds_of_the_night(village, rules, settings)
        village.turn += 1
        second = called.seconds_of_the_night(village, rules, settings)
        shown.night_seconds = NightSeconds(first, second)
    return shown
