"""Dealing the cards."""

from collections.abc import Sequence

from msgspec import structs

from parlour.games.chance import Chance
from parlour.games.interface import Context, SeatId
from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.knowledge import introduction
from parlour.games.werewolf.knowledge.timed_view import Step
from parlour.games.werewolf.timed import flow, steps
from parlour.games.werewolf.timed.settings import TimedSettings
from parlour.games.werewolf.timed.state import RulesetName, TimedState, rules_for


def deal(
    ruleset: RulesetName,
    settings: TimedSettings,
    seats: list[SeatId],
    bots: list[int],
    context: Context,
    roles: Sequence[Role] = (),
    *,
    is_anyone_new: bool = True,
) -> TimedState:
    """Without `roles`, the cast is shuffled."""
    chance = Chance(context.new_seed())
    if not roles:
        settings = setup.with_cast_drawn(settings, len(seats), f"{chance.seed}/cast", {})
        chance.draw().shuffle(roles := setup.cast_to_deal(settings, len(seats)))
        if settings.solo_role and settings.solo_role in roles:
            (person,) = set(range(len(seats))).difference(bots)
            roles.remove(settings.solo_role)
            roles.insert(person, settings.solo_role)
    village = setup.seat_village(settings, seats, roles, chance, rules_for(ruleset, settings))
    # A question that is left out gives a secret away.
    village.options = structs.replace(settings.options, skip_idle_calls=settings.ends_calls_early)
    village.ends_when_decided = settings.ends_when_decided
    village.holds_burials |= settings.options.hide_cast
    game = TimedState(settings, seats, village, Step("reveal", []), bots, ruleset)
    steps.open_reveal(game, context)
    if not settings.confirm_roles:
        flow.close_step(game, context)
    elif settings.introduction:
        public_roles = None if settings.options.hide_cast else roles
        game.introduction = introduction.begin(
            game.timer, public_roles, context.now, is_anyone_new=is_anyone_new
        )
    return game
