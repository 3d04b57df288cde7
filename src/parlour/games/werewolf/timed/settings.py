"""The house rules of a game without a game master."""

from typing import Annotated, Literal

from msgspec import Meta

from parlour.games.werewolf.casting.setup import HollowSettings

BotKind = Literal["quiet", "talking"]


class UnmoderatedSettings(HollowSettings):
    """A vote lasts for the option `vote_seconds`. A step with `None` for its time is untimed."""

    beat_seconds: Annotated[int, Meta(ge=10, le=120)] | None = 20
    discussion_seconds: Annotated[int, Meta(ge=30, le=1800)] | None = 180
    open_ballots: bool = True
    on_a_call: bool = False
    """Opens the wolves' and the lovers' chats. On one sofa, typing would give them away."""
    dead_see_roles: bool = False
    hunch: bool = True
    """Everybody names a suspect at the end of the night, and dawn announces the result."""
    reveal_seconds: Annotated[int, Meta(ge=10, le=600)] | None = 60
    choice_seconds: Annotated[int, Meta(ge=10, le=600)] | None = 30
    """For a last shot, a succession, a tie-break or a ban."""
    untimed_first_night: bool = False
    introduction: bool = True
    bots: BotKind = "talking"

    @property
    def is_cast_drawn(self) -> bool:
        """The host plays, and could work out a hidden cast that follows from the head count."""
        return super().is_cast_drawn or (self.options.hide_cast and self.casting != "custom")
