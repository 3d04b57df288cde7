"""The actor may borrow one of his cards each night, until the next nightfall."""

from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.cards import Hand, RoleCard
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.notes import Note, Notes, Reader
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.powers import Effect, Power
from parlour.games.werewolf.engine.spare_cards import cards_left, choosing_a_card
from parlour.games.werewolf.engine.terms import (
    SIBLING_ROLES,
    WOLF_ROLES,
    Call,
    Cause,
    MarkName,
    Role,
)
from parlour.games.werewolf.engine.village import Player, Village

MOST_CARDS = 5
_NEVER_BORROWED = {
    *SIBLING_ROLES,
    *WOLF_ROLES,
    *(Role.VILLAGER, Role.VILLAGER_VILLAGER),
    *(Role.THIEF, Role.ACTOR, Role.SERVANT, Role.MANIPULATOR),
}


def check_hand(size: int, options: Options) -> Refusal | None:
    return None if 1 <= size <= MOST_CARDS else Refusal("actor-card-count", most=MOST_CARDS)


def has_a_part_left(village: Village) -> bool:
    return bool(village.able(Role.ACTOR) and village.spare_cards(Role.ACTOR))


def act(village: Village, decision: Decision) -> Effect | None:
    if decision.card is None:
        return None
    card, actor = village.cards[decision.card], village.able(Role.ACTOR)[0]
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


def note_cards(reader: Reader) -> Notes:
    yield cards_left(reader.village, Role.ACTOR)


def note_the_part(reader: Reader) -> Notes:
    if reader.player.alive and reader.player.has(MarkName.ACTING):
        yield Note("acting")


ACT = choosing_a_card(Power(call=Call.ACT, source=Role.ACTOR, apply=act, wakes=has_a_part_left))

CARD = RoleCard(
    Role.ACTOR,
    "villager",
    "Borrows one of his spare cards for a turn.",
    best_from=8,
    hand=Hand(_NEVER_BORROWED, check_hand),
    notes=note_cards,
)
