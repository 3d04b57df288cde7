"""The house rules of a timed game, under either ruleset."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from parlour.games.timer import with_time_to_type
from parlour.games.werewolf.casting.setup import CastSettings
from parlour.games.werewolf.engine.terms import Role

BotKind = Literal["quiet", "casual", "talking"]
StepName = Literal["hunt", "look", "brew", "discussion", "ballot"]
Seconds = Annotated[int, Meta(ge=1, le=3600)]
USUAL_BEAT_SECONDS = 20


class TimedSettings(CastSettings):
    """A vote lasts for the option `vote_seconds`. A step with `None` for its time is untimed."""

    night: Literal["together", "called"] = "together"
    day: Literal["vote", "trials"] = "vote"
    ends_when_decided: bool = True
    """The wolves win as soon as nothing could stop them."""
    beat_seconds: Annotated[int, Meta(ge=10, le=120)] | None = USUAL_BEAT_SECONDS
    discussion_seconds: Annotated[int, Meta(ge=30, le=1800)] | None = 180
    reveal_seconds: Annotated[int, Meta(ge=10, le=600)] | None = 60
    choice_seconds: Annotated[int, Meta(ge=10, le=600)] | None = 30
    """For a last shot, a succession, a tie-break or a ban."""
    untimed_first_night: bool = False
    introduction: bool = True
    """It is part of the step of `confirm_roles`, and so needs that rule."""
    confirm_roles: bool = True
    """Night falls only once everyone has seen their card."""
    hunch: bool = True
    """Everybody names a suspect at the end of the night, and dawn announces the result."""
    secret_causes: bool = True
    """Dawn does not say what killed the night's victims."""
    majority_opens_vote: bool = True
    """The vote opens when most of the living are ready, not when the first one is."""
    open_ballots: bool = True
    may_abstain: bool = True
    wait_for_hunter: bool = True
    """Only Classic can do without. The shot may then come at any later time."""
    on_a_call: bool = False
    """Opens the wolves' and the lovers' chats. On one sofa, typing would give them away."""
    public_day_chat: bool = True
    """Anyone can read the day chat at any time. Otherwise only the living can, by day."""
    dead_chat: bool = True
    dead_see_roles: bool = False
    bots: BotKind = "talking"
    solo_role: Role | None = None
    """For a person who plays with bots alone. With more people, it counts for nothing."""
    idle_turns: Annotated[int, Meta(ge=1, le=20)] = 1
    """A player counts as gone after this many whole turns without an answer."""
    calls_end_when_answered: bool = False
    """And a role with nothing to do is not called. Both show what a fixed length would hide."""
    step_seconds: dict[StepName, Seconds | None] = {}
    """Exact times, in place of those above, for the phases of the classic API."""

    @property
    def is_cast_drawn(self) -> bool:
        """The host plays, and could work out a hidden cast that follows from the head count."""
        return super().is_cast_drawn or (self.options.hide_cast and self.casting != "custom")

    @property
    def is_drawn_in_the_lobby(self) -> bool:
        return super().is_drawn_in_the_lobby and not self.options.hide_cast

    @property
    def wanted_role(self) -> Role | None:
        return self.solo_role

    def at_night(self, seconds: int) -> int:
        return with_time_to_type(seconds) if self.on_a_call else seconds

    @property
    def ends_calls_early(self) -> bool:
        return self.night == "called" and self.calls_end_when_answered


def _first_game(settings: TimedSettings) -> TimedSettings:
    options = structs.replace(settings.options, has_sheriff=False, hide_cast=False)
    return structs.replace(
        settings, casting="simple", options=options, untimed_first_night=True, introduction=True
    )


def _full_game(settings: TimedSettings) -> TimedSettings:
    casting = "suggested" if settings.casting == "simple" else settings.casting
    options = structs.replace(settings.options, has_sheriff=True)
    return structs.replace(settings, casting=casting, options=options, untimed_first_night=False)


def club_night(settings: TimedSettings) -> TimedSettings:
    return structs.replace(settings, night="called", day="trials")


PRESETS = {"first-game": _first_game, "full-game": _full_game}
