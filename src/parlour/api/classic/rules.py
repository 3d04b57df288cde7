"""The settings with which the timed game plays as this API says."""

from parlour.games.interface import Refusal
from parlour.games.structs import Message
from parlour.games.werewolf.timed.settings import Seconds, TimedSettings
from parlour.rooms.core.codec import parse


class _PhaseSeconds(Message, rename=str.upper):
    night_wolves: Seconds | None = None
    night_seer: Seconds | None = None
    night_witch: Seconds | None = None
    day_discussion: Seconds | None = None
    day_voting: Seconds | None = None


class _KnownSettings(Message):
    timers: _PhaseSeconds


def settings_for(settings_json: str) -> TimedSettings:
    """Any text is a valid `settingsJson`, so one that Parlour cannot read sets no timers."""
    try:
        seconds = parse(settings_json, _KnownSettings).timers
    except Refusal:
        seconds = _PhaseSeconds()
    return TimedSettings(
        casting="classic",
        night="called",
        calls_end_when_answered=True,
        step_seconds={
            "hunt": seconds.night_wolves,
            "look": seconds.night_seer,
            "brew": seconds.night_witch,
            "discussion": seconds.day_discussion,
            "ballot": seconds.day_voting,
        },
        confirm_roles=False,
        introduction=False,
        hunch=False,
        secret_causes=False,
        majority_opens_vote=False,
        may_abstain=False,
        wait_for_hunter=False,
        on_a_call=True,
        public_day_chat=False,
        dead_chat=False,
        bots="quiet",
        idle_turns=20,
    )
