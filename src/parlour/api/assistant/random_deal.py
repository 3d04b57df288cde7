"""A cast drawn at random."""

from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.rulesets import CARDS

_PLAYERS_FOR_ONE_MORE_WOLF = [4, 5, 12, 17, 22, 28]


@dataclass(frozen=True)
class Wishes:
    forbidden: Collection[Role] = ()
    respect_recommendations: bool = True
    prefer_powerful_villagers: bool = True
    prefer_powerful_wolves: bool = True


def random_cast(players: int, wishes: Wishes, random: Random) -> list[Role]:
    wolves = bisect_right(_PLAYERS_FOR_ONE_MORE_WOLF, players)

    def fill(places: int, plain: Role, prefer_powerful: bool) -> list[Role]:
        drawn: list[Role] = []

        def is_eligible(card: RoleCard) -> bool:
            is_too_soon = players < (card.best_from or 0)
            return (
                card.side is CARDS[plain].side
                and card.role not in wishes.forbidden
                and drawn.count(card.role) < card.most
                and not (is_too_soon and wishes.respect_recommendations)
                and not (card.role is plain and prefer_powerful)
                and len(drawn) + (card.fewest or 1) <= places
            )

        while len(drawn) < places:
            card = random.choice(list(filter(is_eligible, CARDS.values())) or [CARDS[plain]])
            drawn += [card.role] * (card.fewest or 1)
        return drawn

    roles = fill(wolves, Role.WEREWOLF, wishes.prefer_powerful_wolves)
    roles += fill(players - wolves, Role.VILLAGER, wishes.prefer_powerful_villagers)
    random.shuffle(roles)
    return roles
