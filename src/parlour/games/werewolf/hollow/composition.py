"""What is wrong with a cast."""

from collections import Counter
from collections.abc import Iterator, Sequence

from parlour.games.interface import Refusal
from parlour.games.werewolf.hollow.cards import FACTS, FEWEST_PLAYERS, MOST_PLAYERS
from parlour.games.werewolf.options import Options
from parlour.games.werewolf.terms import LATER_ROLES, SIBLING_ROLES, WOLF_ROLES, Role
from parlour.games.werewolf.village import Card

MOST_ACTOR_CARDS = 5
SMALLEST_GROUP = 2

_NEVER_A_CARD = {
    Role.THIEF: SIBLING_ROLES | {Role.ACTOR, Role.MANIPULATOR},
    Role.ACTOR: SIBLING_ROLES
    | WOLF_ROLES
    | LATER_ROLES
    | {Role.VILLAGER, Role.VILLAGER_VILLAGER, Role.THIEF},
}


def possible_cards(owner: Role) -> list[Role]:
    return [role for role in Role if role not in _NEVER_A_CARD[owner] and role is not owner]


def head_count_problems(players: int) -> Iterator[Refusal]:
    if players < FEWEST_PLAYERS:
        yield Refusal("too-few-players", fewest=FEWEST_PLAYERS)
    if players > MOST_PLAYERS:
        yield Refusal("too-many-players", most=MOST_PLAYERS)


def role_problems(roles: Sequence[Role]) -> Iterator[Refusal]:
    counts = Counter(roles)
    if not counts.keys() & WOLF_ROLES:
        yield Refusal("no-wolf")
    if not counts.keys() - WOLF_ROLES:
        yield Refusal("no-villager")
    for role, facts in FACTS.items():
        if counts[role] > facts.most:
            yield Refusal("too-many-of-role", role=role, most=facts.most)
        if facts.fewest and 0 < counts[role] < facts.fewest:
            yield Refusal("too-few-of-role", role=role, fewest=facts.fewest)


def card_problems(
    roles: Sequence[Role], cards: Sequence[Card], options: Options
) -> Iterator[Refusal]:
    hands = Counter(card.owner for card in cards)
    for owner in hands:
        if owner not in roles or owner not in _NEVER_A_CARD:
            yield Refusal("cards-without-owner", role=owner)
    if Role.THIEF in roles and hands[Role.THIEF] != options.thief_cards:
        yield Refusal("thief-card-count", expected=options.thief_cards)
    if Role.ACTOR in roles and not 1 <= hands[Role.ACTOR] <= MOST_ACTOR_CARDS:
        yield Refusal("actor-card-count", most=MOST_ACTOR_CARDS)
    in_play = Counter([*roles, *(card.role for card in cards)])
    for card in cards:
        if card.role in _NEVER_A_CARD.get(card.owner, ()):
            yield Refusal("forbidden-card", role=card.role)
        elif in_play[card.role] > FACTS[card.role].most:
            yield Refusal("too-many-of-role", role=card.role, most=FACTS[card.role].most)


def group_problems(roles: Sequence[Role], first_group: Sequence[int]) -> Iterator[Refusal]:
    smaller_group = min(len(first_group), len(roles) - len(first_group))
    if Role.MANIPULATOR in roles and smaller_group < SMALLEST_GROUP:
        yield Refusal("group-too-small", fewest=SMALLEST_GROUP)
