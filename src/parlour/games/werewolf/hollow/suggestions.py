"""The casts that the lobby suggests for each head count, tuned by `benchmarks/balance.py`."""

from parlour.games.werewolf.terms import Role
from parlour.games.werewolf.village import Card

_CORE = "seer witch hunter guard"

# The werewolves, and the roles beside them. Villagers fill the other seats.
_CASTS = {
    4: (1, "seer"),
    5: (1, "witch"),
    6: (1, "seer"),
    7: (1, "seer cupid"),
    8: (2, f"{_CORE} rusty-sword-knight fox"),
    9: (2, f"{_CORE} rusty-sword-knight"),
    10: (2, f"{_CORE} little-girl"),
    11: (2, f"{_CORE} cupid little-girl"),
    12: (2, f"{_CORE} cupid idiot"),
    13: (2, "seer witch hunter cupid idiot"),
    14: (3, f"{_CORE} little-girl fox villager-villager"),
    15: (3, f"{_CORE} cupid little-girl villager-villager"),
    16: (3, f"{_CORE} cupid little-girl ancient idiot fox rusty-sword-knight"),
    17: (3, f"{_CORE} cupid little-girl idiot fox rusty-sword-knight"),
    18: (3, f"{_CORE} cupid little-girl idiot fox raven"),
    19: (3, f"{_CORE} cupid little-girl idiot fox raven two-sisters two-sisters"),
    20: (3, f"{_CORE} cupid little-girl idiot fox raven two-sisters two-sisters"),
}
_PLAYERS_PER_FURTHER_WOLF = 7

# For a first game: the werewolves and the one role beside the seer, from this head count up.
_SIMPLE_CASTS = {
    4: (1, ""),
    8: (1, "hunter"),
    9: (2, "witch"),
    16: (3, "witch"),
    24: (4, "witch"),
    32: (5, "witch"),
}
_THIEF_CARDS = [Role.VILLAGER, Role.WEREWOLF]
_ACTOR_CHOICES = [Role.SEER, Role.GUARD, Role.HUNTER, Role.FOX, Role.RAVEN, Role.WITCH]
_ACTOR_CARDS = 3


def suggested_cast(players: int) -> list[Role]:
    tuned_for = min(players, max(_CASTS))
    wolves, others = _CASTS[tuned_for]
    wolves += round((players - tuned_for) / _PLAYERS_PER_FURTHER_WOLF)
    roles = [Role.WEREWOLF] * wolves + [Role(name) for name in others.split()]
    return roles + [Role.VILLAGER] * (players - len(roles))


def simple_cast(players: int) -> list[Role]:
    wolves, other = _SIMPLE_CASTS[max(size for size in _SIMPLE_CASTS if size <= players)]
    roles = [Role.WEREWOLF] * wolves + [Role.SEER, *map(Role, other.split())]
    return roles + [Role.VILLAGER] * (players - len(roles))


def suggested_cards(roles: list[Role]) -> list[Card]:
    unused = [role for role in _ACTOR_CHOICES if role not in roles]
    hands = {Role.THIEF: _THIEF_CARDS, Role.ACTOR: unused[:_ACTOR_CARDS]}
    return [Card(role, owner) for owner, hand in hands.items() if owner in roles for role in hand]
