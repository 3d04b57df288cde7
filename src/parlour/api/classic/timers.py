"""The timers that a lobby's `settingsJson` asks for."""

from parlour.games.interface import Refusal
from parlour.games.structs import Message
from parlour.games.werewolf.classic.settings import ClassicTimers, Seconds
from parlour.rooms.core.codec import parse


class _PhaseSeconds(Message, rename=str.upper):
    night_wolves: Seconds | None = None
    night_seer: Seconds | None = None
    night_witch: Seconds | None = None
    day_discussion: Seconds | None = None
    day_voting: Seconds | None = None


class _KnownSettings(Message):
    timers: _PhaseSeconds


def timers_in(settings_json: str) -> ClassicTimers | None:
    """Any text is a valid `settingsJson`, so one that Parlour cannot read sets no timers."""
    try:
        seconds = parse(settings_json, _KnownSettings).timers
    except Refusal:
        return None
    return ClassicTimers(
        wolves=seconds.night_wolves,
        seer=seconds.night_seer,
        witch=seconds.night_witch,
        discussion=seconds.day_discussion,
        vote=seconds.day_voting,
    )
