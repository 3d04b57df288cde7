"""The actor may borrow one of his cards each night, until the next nightfall."""

from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.cards import NEW_ROLE, Hand, RoleCard, choosing_a_card
from parlour.games.werewolf.engine.clues import NoteTopics
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Player, Village

MOST_CARDS = 5


def is_never_borrowed(card: RoleCard) -> bool:
    is_no_power = card.is_wolf or card.is_plain or card.role in (Role.SERVANT, Role.MANIPULATOR)
    return is_no_power or bool(card.fewest or card.hand)


def check_hand(size: int, options: Options) -> Refusal | None:
    return None if 1 <= size <= MOST_CARDS else Refusal("actor-card-count", most=MOST_CARDS)


def has_a_part_left(village: Village) -> bool:
    return bool(village.able(Role.ACTOR) and village.spare_cards(Role.ACTOR))


def act(village: Village, play: Outcome) -> None:
    if play.decision.card is not None:
        card, actor = village.cards[play.decision.card], village.able(Role.ACTOR)[0]
        card.used, actor.role, actor.fresh_in = True, card.role, village.turn
        actor.add(MarkName.ACTING, Cause.ACTOR)
        play.role = card.role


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


NOTES: NoteTopics = {"acting": lambda me: me.player.alive and me.player.has(MarkName.ACTING)}

ACT = choosing_a_card(Power(call=Call.ACT, source=Role.ACTOR, apply=act, wakes=has_a_part_left))

CARD = RoleCard(
    Role.ACTOR,
    "villager",
    "Borrows one of his spare cards for a turn.",
    best_from=8,
    hand=Hand(is_never_borrowed, check_hand),
    clues=NEW_ROLE,
)
