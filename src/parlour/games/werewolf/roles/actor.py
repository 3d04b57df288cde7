"""The actor may borrow one of his cards each night, until the next nightfall."""

from parlour.games.interface import Refusal
from parlour.games.werewolf.powers import (
    Decision,
    Effect,
    Offer,
    Power,
    able,
)
from parlour.games.werewolf.terms import (
    Call,
    Cause,
    MarkName,
    Role,
)
from parlour.games.werewolf.village import Player, Village


def has_a_part_left(village: Village) -> bool:
    return bool(village.able(Role.ACTOR) and village.spare_cards(Role.ACTOR))


def offer_cards(village: Village, offer: Offer) -> None:
    offer.form, offer.cards, offer.may_pass = "card", village.spare_cards(Role.ACTOR), True


def check_card(village: Village, decision: Decision) -> None:
    if decision.card not in (None, *village.spare_cards(Role.ACTOR)):
        raise Refusal("no-such-card")


def act(village: Village, decision: Decision) -> Effect | None:
    if decision.card is None:
        return None
    card, (actor,) = village.cards[decision.card], village.able(Role.ACTOR)
    card.used, actor.role, actor.fresh_in = True, card.role, village.turn
    actor.add(MarkName.ACTING, Cause.ACTOR)
    return Effect(role=card.role)


def leaves_the_stage(player: Player) -> None:
    if player.has(MarkName.ACTING):
        player.role, player.revealed = Role.ACTOR, False
        player.remove(MarkName.ACTING)
        player.marks = [mark for mark in player.marks if mark.cause is not Cause.FOX]


def is_himself_again(village: Village) -> None:
    for actor in village.marked(MarkName.ACTING):
        leaves_the_stage(actor)


def is_powerless_as_wolf(village: Village) -> None:
    if village.cards and village.options.actor_powerless_as_wolf:
        for wolf in village.wolves():
            is_actor = wolf.role is Role.ACTOR or wolf.has(MarkName.ACTING)
            if is_actor and not any(mark.cause is Cause.TURNED for mark in wolf.marks):
                wolf.add(MarkName.POWERLESS, Cause.TURNED)


ACT = Power(
    call=Call.ACT,
    actors=able(Role.ACTOR),
    apply=act,
    wakes=has_a_part_left,
    rebuilds_night=True,
    extras=frozenset({"card"}),
    offers=[offer_cards],
    checks=[check_card],
)
