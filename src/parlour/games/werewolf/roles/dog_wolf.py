"""The dog-wolf chooses his side."""

from parlour.games.interface import Refusal
from parlour.games.werewolf.powers import (
    Decision,
    Effect,
    Offer,
    Power,
    able,
    on_first_night,
)
from parlour.games.werewolf.terms import (
    Call,
    Role,
    Side,
)
from parlour.games.werewolf.village import Village


def offer_sides(village: Village, offer: Offer) -> None:
    if not village.options.dog_wolf_side_is_random:
        offer.form = "side"


def check_side(village: Village, decision: Decision) -> None:
    if decision.side is None and not village.options.dog_wolf_side_is_random:
        raise Refusal("side-required")


def choose_side(village: Village, decision: Decision) -> Effect:
    side = decision.side or Side.VILLAGERS
    if village.options.dog_wolf_side_is_random:
        side = village.chance.draw().choice(list(Side))
    if side is Side.WEREWOLVES:
        village.able(Role.DOG_WOLF)[0].side = side
    return Effect(side=side)


CHOOSE_SIDE = Power(
    call=Call.CHOOSE_SIDE,
    actors=able(Role.DOG_WOLF),
    apply=choose_side,
    wakes=on_first_night(Role.DOG_WOLF),
    extras=frozenset({"side"}),
    offers=[offer_sides],
    checks=[check_side],
)
