"""What is wrong with a cast."""

from collections import Counter
from collections.abc import Iterator, Sequence

from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import Card
from parlour.games.werewolf.rulesets import CARDS, WOLF_ROLES

FEWEST_PLAYERS, MOST_PLAYERS = 4, 40
SMALLEST_GROUP = 2
HANDS = {role: card.hand for role, card in CARDS.items() if card.hand}


def possible_cards(owner: Role) -> list[Role]:
    return [role for role in Role if not HANDS[owner].never_has(CARDS[role]) and role is not owner]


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
    for role, card in CARDS.items():
        if counts[role] > card.most:
            yield Refusal("too-many-of-role", role=role, most=card.most)
        if card.fewest and 0 < counts[role] < card.fewest:
            yield Refusal("too-few-of-role", role=role, fewest=card.fewest)


def card_problems(
    roles: Sequence[Role], cards: Sequence[Card], options: Options
) -> Iterator[Refusal]:
    sizes = Counter(card.owner for card in cards)
    for owner in sizes:
        if owner not in roles or owner not in HANDS:
            yield Refusal("cards-without-owner", role=owner)
    for owner, hand in HANDS.items():
        if owner in roles and (problem := hand.check_size(sizes[owner], options)):
            yield problem
    in_play = Counter([*roles, *(card.role for card in cards)])
    for card in cards:
        if card.owner in HANDS and HANDS[card.owner].never_has(CARDS[card.role]):
            yield Refusal("forbidden-card", role=card.role)
        elif in_play[card.role] > CARDS[card.role].most:
            yield Refusal("too-many-of-role", role=card.role, most=CARDS[card.role].most)


def group_problems(roles: Sequence[Role], first_group: Sequence[int]) -> Iterator[Refusal]:
    smaller_group = min(len(first_group), len(roles) - len(first_group))
    if Role.MANIPULATOR in roles and smaller_group < SMALLEST_GROUP:
        yield Refusal("group-too-small", fewest=SMALLEST_GROUP)
