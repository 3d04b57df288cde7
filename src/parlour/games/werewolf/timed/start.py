"""Dealing the cards."""

from collections.abc import Sequence

from msgspec import structs

from parlour.games.chance import Chance
from parlour.games.interface import Context, SeatId
from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.timed import introduction, steps
from parlour.games.werewolf.timed.settings import UnmoderatedSettings
from parlour.games.werewolf.timed.state import Step, UnmoderatedState


def deal(
    settings: UnmoderatedSettings, seats: list[SeatId], bots: list[int], context: Context
) -> UnmoderatedState:
    chance = Chance(context.new_seed())
    random = chance.draw()
    roles = setup.drawn_cast(settings, len(seats), random)
    random.shuffle(roles)
    return begin(settings, seats, bots, roles, chance, context)


def begin(
    settings: UnmoderatedSettings,
    seats: list[SeatId],
    bots: list[int],
    roles: Sequence[Role],
    chance: Chance,
    context: Context,
) -> UnmoderatedState:
    village = setup.seat_village(settings, seats, roles, chance)
    village.queue.append(Call.WAKE)
    # Skipping saves no time here, and a question that is left out would give a secret away.
    village.options = structs.replace(settings.options, skip_idle_calls=False)
    village.holds_burials |= settings.options.hide_cast
    game = UnmoderatedState(settings, seats, village, Step("reveal", []), bots)
    steps.open_reveal(game, context)
    if settings.introduction:
        public_roles = None if settings.options.hide_cast else roles
        game.introduction = introduction.begin(game.timer, public_roles, context.now)
    return game
