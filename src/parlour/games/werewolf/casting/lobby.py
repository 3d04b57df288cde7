"""What a room sees of Werewolf before it starts, in either mode."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import structs

from parlour.games import interface
from parlour.games.abilities import WithSecretSettings
from parlour.games.interface import Context, Entrant, Move, SeatId, State
from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.casting.reference import reference
from parlour.games.werewolf.casting.setup import CastPreview, CastSettings

AnySettings = TypeVar("AnySettings", bound=CastSettings)


class WithCast(interface.Game[AnySettings, State, Move], WithSecretSettings[AnySettings]):
    points_for_a_win = 3
    reference = reference()

    def players(self, entrants: Sequence[Entrant]) -> list[SeatId]:
        return [entrant.seat for entrant in entrants]

    def public_settings(self, settings: AnySettings) -> AnySettings:
        if settings.options.hide_cast:
            return structs.replace(settings, casting="random", cast={}, cards=[])
        return settings

    def for_any_room(self, settings: AnySettings) -> AnySettings:
        return structs.replace(settings, first_group=None)

    def preview(
        self, settings: AnySettings, entrants: Sequence[Entrant], context: Context
    ) -> CastPreview:
        return setup.preview(settings, self.players(entrants))

    def check(self, settings: AnySettings, entrants: Sequence[Entrant], context: Context) -> None:
        for problem in setup.problems(settings, self.players(entrants)):
            raise problem
