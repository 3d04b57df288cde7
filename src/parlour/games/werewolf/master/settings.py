"""The choices for a game with a game master."""

from typing import Annotated

from msgspec import Meta

from parlour.games.werewolf.casting.setup import CastSettings
from parlour.games.werewolf.engine.village import OwnRole

MOST_OWN_ROLES = 8


class MasterSettings(CastSettings):
    own_roles: Annotated[list[OwnRole], Meta(max_length=MOST_OWN_ROLES)] = []
    """They join any cast."""
    on_a_call: bool = False

    @property
    def made_up_roles(self) -> list[OwnRole]:
        return self.own_roles
