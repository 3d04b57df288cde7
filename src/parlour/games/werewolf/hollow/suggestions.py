"""The cast that the lobby suggests for each head count."""

from parlour.games.werewolf.terms import Role

_JOINS_AT = {
    Role.SEER: 4,
    Role.WITCH: 6,
    Role.HUNTER: 7,
    Role.CUPID: 9,
    Role.GUARD: 10,
    Role.IDIOT: 12,
    Role.ANCIENT: 14,
    Role.FOX: 16,
    Role.RAVEN: 18,
    Role.BEAR_TAMER: 20,
}


def suggested_cast(players: int) -> list[Role]:
    roles = [Role.WEREWOLF] * max(1, players // 4)
    roles += [role for role, head_count in _JOINS_AT.items() if head_count <= players]
    return roles + [Role.VILLAGER] * (players - len(roles))
