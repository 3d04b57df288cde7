"""The thief may swap his role for a spare card."""

from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.calendars import TURN_ONE
from parlour.games.werewolf.engine.cards import Hand, RoleCard
from parlour.games.werewolf.engine.clues import Rumour
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.notes import Notes, Reader
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.powers import Effect, Power
from parlour.games.werewolf.engine.spare_cards import cards_left, choosing_a_card
from parlour.games.werewolf.engine.terms import SIBLING_ROLES, WOLF_ROLES, Call, Role, starting_side
from parlour.games.werewolf.engine.village import Village


def _must_steal(village: Village) -> bool:
    cards = [village.cards[index] for index in village.spare_cards(Role.THIEF)]
    are_all_wolves = bool(cards) and all(card.role in WOLF_ROLES for card in cards)
    return village.options.thief_must_take_wolf and are_all_wolves


def refuse_to_pass(village: Village, decision: Decision) -> None:
    if decision.card is None and _must_steal(village):
        raise Refusal("thief-must-steal")


def steal(village: Village, decision: Decision) -> Effect | None:
    if decision.card is None:
        return None
    card, thief = village.cards[decision.card], village.able(Role.THIEF)[0]
    card.used, thief.role, thief.side = True, card.role, starting_side(card.role)
    return Effect(role=card.role)


def card_is_heard(village: Village, outcome: Outcome) -> Rumour | None:
    is_heard = village.options.reveal_thief_card and outcome.role
    return Rumour(outcome.turn, "thief-card", outcome.role) if is_heard else None


def note_cards(reader: Reader) -> Notes:
    """With a secret cast, he sees them only when it is his turn."""
    village = reader.village
    if Call.STEAL in (village.queue[:1] if village.options.hide_cast else village.queue):
        yield cards_left(village, Role.THIEF)


def check_hand(size: int, options: Options) -> Refusal | None:
    expected = options.thief_cards
    return None if size == expected else Refusal("thief-card-count", expected=expected)


STEAL = choosing_a_card(
    Power(
        call=Call.STEAL,
        source=Role.THIEF,
        apply=steal,
        calendar=TURN_ONE,
        checks=[refuse_to_pass],
        news=card_is_heard,
    ),
    must_choose=_must_steal,
)

CARD = RoleCard(
    Role.THIEF,
    "ambiguous",
    "May swap his role for a spare card on the first night.",
    hand=Hand(SIBLING_ROLES | {Role.ACTOR, Role.MANIPULATOR}, check_hand),
    notes=note_cards,
)
