"""A drawn cast: even, with some plain villagers and roles that the room has not had lately."""

from collections.abc import Iterator, Mapping
from random import Random

from parlour.games.werewolf.casting import strengths
from parlour.games.werewolf.casting.suggestions import FINDERS
from parlour.games.werewolf.engine.terms import Role, Winner
from parlour.games.werewolf.rulesets import CARDS, WOLF_ROLES

_PLAYERS_FOR_A_VILLAGER, _PLAYERS_FOR_A_LONER = 5, 8
_MOST_SPECIAL_CARDS = 18
_EVEN_ENOUGH = 0.03
_LEAST_FOR_THE_WOLVES = 0.25
"""Or the game would be about those who win alone."""
_TRIES = 200
_FORGOTTEN_AFTER = 4


def draw(
    players: int,
    random: Random,
    games_since: Mapping[Role, int],
    wanted: Role | None = None,
    *,
    has_sheriff: bool = True,
) -> list[Role]:
    """The same luck gives much the same roles when one more player joins."""

    def place(role: Role) -> float:
        freshness = min(games_since.get(role, _FORGOTTEN_AFTER), _FORGOTTEN_AFTER) + 0.5
        return random.expovariate(freshness**2)

    favourites = sorted((role for role in Role if not _is_plain(role)), key=place)
    best: tuple[float, list[Role]] = (1, [])
    for attempt in range(_TRIES):
        # Each attempt passes over more of the favourites.
        order = sorted(favourites, key=lambda _: random.random() < attempt / (attempt + 10))
        special = random.randint(*special_cards(players))
        for roles in casts(players, order, special, wanted):
            odds = strengths.chances(roles, has_sheriff=has_sheriff)
            fault = abs(odds[Winner.VILLAGERS] - 0.5)
            best = min(
                best, (fault + max(0, _LEAST_FOR_THE_WOLVES - odds[Winner.WEREWOLVES]), roles)
            )
            if odds[Winner.VILLAGERS] < 0.5:
                break
        if best[0] < _EVEN_ENOUGH:
            break
    return best[1]


def special_cards(players: int) -> tuple[int, int]:
    """The fewest and the most that are neither plain villagers nor plain wolves."""
    most = min(_MOST_SPECIAL_CARDS, players * 3 // 5)
    return (2 * most + 2) // 3, most


def casts(
    players: int, order: list[Role], special: int, wanted: Role | None = None
) -> Iterator[list[Role]]:
    """With the first roles that fit, and one more wolf each time."""
    suited = [role for role in order if players >= (CARDS[role].best_from or 0)]
    finder = wanted if wanted in FINDERS else next(role for role in suited if role in FINDERS)
    chosen = [finder]
    if wanted and wanted is not finder and not _is_plain(wanted):
        chosen += [wanted] * (CARDS[wanted].fewest or 1)
    for role in suited:
        cards = [role] * (CARDS[role].fewest or 1)
        loners = sum(CARDS[each].kind == "lonely" for each in [*chosen, role])
        is_allowed = CARDS[role].kind != "lonely" or loners <= players // _PLAYERS_FOR_A_LONER
        if role not in chosen and is_allowed and len(chosen) + len(cards) <= special:
            chosen += cards
    if wanted is Role.WEREWOLF or WOLF_ROLES.isdisjoint(chosen) or players >= _PLAYERS_FOR_A_LONER:
        chosen.append(Role.WEREWOLF)
    while len(chosen) <= players:
        yield chosen + [Role.VILLAGER] * (players - len(chosen))
        chosen = [*chosen, Role.WEREWOLF]
        if players - len(chosen) < max(1, players // _PLAYERS_FOR_A_VILLAGER):
            return


def _is_plain(role: Role) -> bool:
    return role in (Role.VILLAGER, Role.WEREWOLF)
