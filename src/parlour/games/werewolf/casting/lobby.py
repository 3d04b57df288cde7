"""What a room sees of Werewolf before it starts, in either mode."""

from collections.abc import Sequence

from msgspec import structs

from parlour.games import interface
from parlour.games.abilities import WithSecretSettings
from parlour.games.interface import Context, Entrant, Move, SeatId, State
from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.casting.composition import FEWEST_PLAYERS
from parlour.games.werewolf.casting.past_casts import PastCasts
from parlour.games.werewolf.casting.reference import reference
from parlour.games.werewolf.casting.setup import AnySettings, CastPreview


class WithCast(interface.Game[AnySettings, State, Move], WithSecretSettings[AnySettings]):
    points_for_a_win = 3
    reference = reference()

    def players(self, entrants: Sequence[Entrant]) -> list[SeatId]:
        return [entrant.seat for entrant in entrants]

    def public_settings(self, settings: AnySettings) -> AnySettings:
        if settings.options.hide_cast:
            return structs.replace(settings, casting="random", cast={}, cards=[], draw=0)
        return settings

    def for_any_room(self, settings: AnySettings) -> AnySettings:
        return structs.replace(settings, first_group=None)

    def preview(
        self, settings: AnySettings, entrants: Sequence[Entrant], context: Context
    ) -> CastPreview:
        planned = self.as_planned(settings, entrants, context)
        shown = setup.preview(planned, self.players(entrants))
        if shown.cast and settings.is_drawn_in_the_lobby:
            shown.new_roles = PastCasts.on(context.shelf).never_dealt(shown.cast)
        return shown

    def check(self, settings: AnySettings, entrants: Sequence[Entrant], context: Context) -> None:
        planned = self.as_planned(settings, entrants, context)
        for problem in setup.problems(planned, self.players(entrants)):
            raise problem

    def as_planned(
        self, settings: AnySettings, entrants: Sequence[Entrant], context: Context
    ) -> AnySettings:
        """With the surprise that the lobby shows. Each game that starts brings another."""
        if not settings.is_drawn_in_the_lobby:
            return settings
        past, players = PastCasts.on(context.shelf), len(self.players(entrants))
        if players < FEWEST_PLAYERS:
            return structs.replace(settings, casting="random")
        seed = f"{context.room_code}/{past.games}/{settings.draw}"
        return setup.with_cast_drawn(settings, players, seed, past.games_since())

    def as_dealt(
        self, settings: AnySettings, entrants: Sequence[Entrant], context: Context
    ) -> AnySettings:
        """With its cast settled, which the room then remembers."""
        past, players = PastCasts.on(context.shelf), len(self.players(entrants))
        settings = self.as_planned(settings, entrants, context)
        if settings.is_cast_drawn:
            seed = context.new_seed()
            settings = setup.with_cast_drawn(settings, players, seed, past.games_since())
        past.add(setup.cast_to_deal(settings, players), context.shelf)
        return settings
