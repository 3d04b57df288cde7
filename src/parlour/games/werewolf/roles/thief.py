"""The thief may swap his role for a spare card."""

from collections.abc import Mapping

from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.cards import NEW_ROLE, Hand, RoleCard, choosing_a_card
from parlour.games.werewolf.engine.clues import RumourTopic
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.plays import Decision, Outcome
from parlour.games.werewolf.engine.powers import TURN_ONE, Power
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.engine.village import Village


def stealing(cards: Mapping[Role, RoleCard]) -> Power:
    def must_steal(village: Village) -> bool:
        hand = [cards[village.cards[index].role] for index in village.spare_cards(Role.THIEF)]
        are_all_wolves = bool(hand) and all(card.is_wolf for card in hand)
        return village.options.thief_must_take_wolf and are_all_wolves

    def refuse_to_pass(village: Village, decision: Decision) -> None:
        if decision.card is None and must_steal(village):
            raise Refusal("thief-must-steal")

    def steal(village: Village, play: Outcome) -> None:
        if play.decision.card is not None:
            card, thief = village.cards[play.decision.card], village.able(Role.THIEF)[0]
            card.used, thief.role, thief.side = True, card.role, cards[card.role].side
            play.role = card.role

    power = Power(
        call=Call.STEAL,
        source=Role.THIEF,
        apply=steal,
        calendar=TURN_ONE,
        checks=[refuse_to_pass],
        news=RumourTopic("thief-card", card_is_heard, "finding"),
    )
    return choosing_a_card(power, must_choose=must_steal)


def card_is_heard(village: Village, outcome: Outcome) -> bool:
    return village.options.reveal_thief_card and outcome.role is not None


def is_never_stolen(card: RoleCard) -> bool:
    return bool(card.fewest) or card.role in (Role.ACTOR, Role.MANIPULATOR)


def sees_his_cards(village: Village) -> bool:
    """With a secret cast, he sees them only when it is his turn."""
    return Call.STEAL in (village.queue[:1] if village.options.hide_cast else village.queue)


def check_hand(size: int, options: Options) -> Refusal | None:
    expected = options.thief_cards
    return None if size == expected else Refusal("thief-card-count", expected=expected)


CARD = RoleCard(
    Role.THIEF,
    "ambiguous",
    "May swap his role for a spare card on the first night.",
    hand=Hand(is_never_stolen, check_hand, sees_his_cards),
    clues=NEW_ROLE,
)
