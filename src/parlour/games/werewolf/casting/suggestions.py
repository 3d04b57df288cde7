"""The casts that the lobby suggests for each head count, tuned by `benchmarks/balance.py`."""

from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import Card

FINDERS = Role.SEER, Role.FOX
"""Every cast has one. Without, the village would have nothing to argue about."""

_CORE = "seer witch hunter cupid"
_MIDDLE, _LARGE = f"{_CORE} little-girl idiot", f"{_CORE} guard idiot"

# The werewolves, and the roles beside them, from this head count up. Villagers fill other seats.
_CASTS = {
    4: (1, "seer"),
    5: (1, "seer cupid"),
    6: (2, "seer witch cupid"),
    7: (2, "seer hunter little-girl"),
    8: (2, "seer guard cupid"),
    9: (2, "seer hunter cupid idiot"),
    11: (3, f"{_CORE} little-girl"),
    13: (3, _MIDDLE),
    20: (4, _MIDDLE),
    24: (5, _LARGE),
    27: (6, _LARGE),
    31: (7, _LARGE),
    35: (9, _LARGE),
    40: (10, _LARGE),
}

# The same for a first game, where there is a seer and at most one more role.
_SIMPLE_CASTS = {
    4: (1, ""),
    6: (2, "guard"),
    8: (2, "hunter"),
    10: (2, "witch"),
    13: (2, "guard"),
    18: (2, "witch"),
    20: (2, "guard"),
}
_THIEF_CARDS = [Role.VILLAGER, Role.WEREWOLF]
_ACTOR_CHOICES = [Role.SEER, Role.GUARD, Role.HUNTER, Role.FOX, Role.RAVEN, Role.WITCH]
_ACTOR_CARDS = 3


def suggested_cast(players: int) -> list[Role]:
    wolves, others = _row_for(players, _CASTS)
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
