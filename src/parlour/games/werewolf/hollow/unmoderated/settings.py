"""The house rules of a game without a game master."""

from typing import Annotated

from msgspec import Meta

from parlour.games.werewolf.hollow.setup import HollowSettings


class UnmoderatedSettings(HollowSettings):
    """A vote lasts for the option `vote_seconds`."""

    beat_seconds: Annotated[int, Meta(ge=10, le=120)] = 20
    discussion_seconds: Annotated[int, Meta(ge=30, le=1800)] = 180
    open_ballots: bool = True
    on_a_call: bool = False
    """Opens the wolves' and the lovers' chats. On one sofa, typing would give them away."""
    dead_see_roles: bool = False
    hunch: bool = False
    """Everybody names a suspect at the end of the night, and dawn announces the result."""
