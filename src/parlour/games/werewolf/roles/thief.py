"""The thief may swap his role for a spare card."""

from parlour.games.interface import Refusal
from parlour.games.werewolf.calendars import TURN_ONE
from parlour.games.werewolf.cards import Hand, RoleCard
from parlour.games.werewolf.clues import Rumour, tell_new_role
from parlour.games.werewolf.decisions import Decision, Offer
from parlour.games.werewolf.options import Options
from parlour.games.werewolf.outcome import Outcome
from parlour.games.werewolf.powers import Effect, Power, able
from parlour.games.werewolf.tasks import Ask, Beat, choose_a_card
from parlour.games.werewolf.terms import SIBLING_ROLES, WOLF_ROLES, Call, Role, starting_side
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


def card_is_heard(village: Village, outcome: Outcome) -> Rumour | None:
    is_heard = village.options.reveal_thief_card and outcome.role
    return Rumour(outcome.turn, "thief-card", outcome.role) if is_heard else None


def check_hand(size: int, options: Options) -> Refusal | None:
    expected = options.thief_cards
    return None if size == expected else Refusal("thief-card-count", expected=expected)


STEAL = Power(
    call=Call.STEAL,
    source=Role.THIEF,
    actors=able(Role.THIEF),
    apply=steal,
    calendar=TURN_ONE,
    rebuilds_night=True,
    extras=frozenset({"card"}),
    offers=[offer_cards],
    checks=[check_card],
    beat=Beat.CARDS,
    tasks=[choose_a_card(Ask.STEAL, Role.THIEF, cannot_be_missed=True)],
    clues=tell_new_role,
    news=card_is_heard,
)


CARD = RoleCard(
    Role.THIEF,
    "ambiguous",
    "May swap his role for a spare card on the first night.",
    hand=Hand(SIBLING_ROLES | {Role.ACTOR, Role.MANIPULATOR}, check_hand),
)
