"""The thief may swap his role for a spare card."""

from parlour.games.interface import Refusal
from parlour.games.werewolf.powers import (
    Decision,
    Effect,
    Offer,
    Power,
    able,
    is_turn_one,
)
from parlour.games.werewolf.terms import (
    WOLF_ROLES,
    Call,
    Role,
    starting_side,
)
from parlour.games.werewolf.village import Village


def _must_steal(village: Village) -> bool:
    cards = [village.cards[index] for index in village.spare_cards(Role.THIEF)]
    return village.options.thief_must_take_wolf and all(card.role in WOLF_ROLES for card in cards)


def offer_cards(village: Village, offer: Offer) -> None:
    offer.form, offer.cards = "card", village.spare_cards(Role.THIEF)
    offer.may_pass = not _must_steal(village)


def check_card(village: Village, decision: Decision) -> None:
    if decision.card is None:
        if _must_steal(village):
            raise Refusal("thief-must-steal")
    elif decision.card not in village.spare_cards(Role.THIEF):
        raise Refusal("no-such-card")


def steal(village: Village, decision: Decision) -> Effect | None:
    if decision.card is None:
        return None
    card, (thief,) = village.cards[decision.card], village.able(Role.THIEF)
    card.used, thief.role, thief.side = True, card.role, starting_side(card.role)
    return Effect(role=card.role)


STEAL = Power(
    call=Call.STEAL,
    actors=able(Role.THIEF),
    apply=steal,
    is_due=is_turn_one,
    rebuilds_night=True,
    extras=frozenset({"card"}),
    offers=[offer_cards],
    checks=[check_card],
)
