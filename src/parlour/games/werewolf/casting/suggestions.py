"""The casts that the lobby suggests for each head count, tuned by `benchmarks/balance.py`."""

from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import Card

_CORE = "seer witch hunter guard cupid"
_LARGE = f"{_CORE} idiot fox little-girl"
_HUGE = f"{_LARGE} ancient villager-villager"

# The werewolves, and the roles beside them, from this head count up. Villagers fill other seats.
_CASTS = {
    4: (1, "seer"),
    5: (1, "seer cupid"),
    6: (2, "seer witch"),
    10: (2, "seer guard cupid"),
    11: (2, "seer witch cupid"),
    12: (3, _CORE),
    13: (3, f"{_CORE} idiot"),
    15: (3, f"{_CORE} fox"),
    16: (3, _LARGE),
    18: (4, _HUGE),
    19: (4, f"{_HUGE} rusty-sword-knight"),
    20: (4, f"{_HUGE} rusty-sword-knight bear-tamer two-sisters two-sisters"),
}
_PLAYERS_PER_FURTHER_WOLF = 7

# The same for a first game, where there is a seer and at most one more role.
_SIMPLE_CASTS = {
    4: (1, ""),
    6: (2, "guard"),
    7: (2, "witch"),
    10: (2, "guard"),
    20: (3, "guard"),
    30: (4, "guard"),
}
_THIEF_CARDS = [Role.VILLAGER, Role.WEREWOLF]
_ACTOR_CHOICES = [Role.SEER, Role.GUARD, Role.HUNTER, Role.FOX, Role.RAVEN, Role.WITCH]
_ACTOR_CARDS = 3


def suggested_cast(players: int) -> list[Role]:
    wolves, others = _row_for(players, _CASTS)
    wolves += round(max(0, players - max(_CASTS)) / _PLAYERS_PER_FURTHER_WOLF)
    roles = [Role.WEREWOLF] * wolves + [Role(name) for name in others.split()]
    return roles + [Role.VILLAGER] * (players - len(roles))


def simple_cast(players: int) -> list[Role]:
    wolves, other = _row_for(players, _SIMPLE_CASTS)
    roles = [Role.WEREWOLF] * wolves + [Role.SEER, *map(Role, other.split())]
    return roles + [Role.VILLAGER] * (players - len(roles))


def classic_cast(players: int) -> list[Role]:
    roles = [Role.WEREWOLF] * (players // 4) + [Role.SEER, Role.WITCH, Role.HUNTER]
    return roles + [Role.VILLAGER] * (players - len(roles))


BY_HEAD_COUNT = {"suggested": suggested_cast, "simple": simple_cast, "classic": classic_cast}


def suggested_cards(roles: list[Role]) -> list[Card]:
    unused = [role for role in _ACTOR_CHOICES if role not in roles]
    hands = {Role.THIEF: _THIEF_CARDS, Role.ACTOR: unused[:_ACTOR_CARDS]}
    return [Card(role, owner) for owner, hand in hands.items() if owner in roles for role in hand]


def _row_for(players: int, casts: dict[int, tuple[int, str]]) -> tuple[int, str]:
    return casts[max(size for size in casts if size <= players)]
