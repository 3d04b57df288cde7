"""From the lobby's choices to a village that is ready to play."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from random import Random
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, field, structs

from parlour.games.chance import Chance
from parlour.games.interface import Problem, Refusal, SeatId
from parlour.games.structs import Choices, Message
from parlour.games.werewolf import engine
from parlour.games.werewolf.casting import composition, surprise
from parlour.games.werewolf.casting.composition import FEWEST_PLAYERS, MOST_PLAYERS
from parlour.games.werewolf.casting.suggestions import BY_HEAD_COUNT, suggested_cards
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.rules import Ruleset
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import Card, OwnRole, Village
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW

Cast = dict[Role, Annotated[int, Meta(ge=0, le=MOST_PLAYERS)]]

_PLACES = {role: place for place, role in enumerate(Role)}


class CastSettings(Choices):
    casting: Literal["suggested", "custom", "surprise", "random", "simple", "classic"] = "suggested"
    """A surprise is shown in the lobby. `random` is the same draw, made as the game starts."""
    cast: Cast = {}
    """A custom cast. Plain villagers fill the seats that it leaves."""
    cards: Annotated[list[Card], Meta(max_length=10)] = []
    """The spare cards of a custom cast."""
    first_group: Annotated[list[SeatId], Meta(max_length=MOST_PLAYERS)] | None = None
    """For the prejudiced manipulator. By default, the first half of the seats."""
    options: Options = field(default_factory=Options)
    lovers_win_only_together: bool = True
    """Lovers from different sides win with neither."""
    draw: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    """Another number gives another surprise."""

    @property
    def is_cast_drawn(self) -> bool:
        return self.casting in ("random", "surprise")

    @property
    def is_drawn_in_the_lobby(self) -> bool:
        return self.casting == "surprise"

    @property
    def wanted_role(self) -> Role | None:
        """A drawn cast holds it."""
        return None

    @property
    def made_up_roles(self) -> list[OwnRole]:
        return []


class CastPreview(Message):
    players: int
    cast: Cast | None
    """`None` if it is hidden, or still to be drawn."""
    problems: list[Problem]
    spare_cards: list[Role] = []
    new_roles: list[Role] = []
    """Those of a surprise that this room has never had."""


AnySettings = TypeVar("AnySettings", bound=CastSettings)


def planned_cast(settings: CastSettings, players: int) -> list[Role] | None:
    if settings.casting == "custom":
        roles = [*Counter(settings.cast).elements(), *_plain_roles(settings.made_up_roles)]
        return roles + [Role.VILLAGER] * (players - len(roles))
    if settings.is_cast_drawn:
        return None
    return _with_own_roles(settings, BY_HEAD_COUNT[settings.casting], max(players, FEWEST_PLAYERS))


def with_cast_drawn(
    settings: AnySettings, players: int, seed: str, games_since: Mapping[Role, int]
) -> AnySettings:
    """A cast that is still to be drawn becomes a custom one."""

    def draw(size: int) -> list[Role]:
        wanted, has_sheriff = settings.wanted_role, settings.options.has_sheriff
        return surprise.draw(size, Random(seed), games_since, wanted, has_sheriff=has_sheriff)

    if not settings.is_cast_drawn:
        return settings
    roles = _with_own_roles(settings, draw, min(max(players, FEWEST_PLAYERS), MOST_PLAYERS))
    cast = cast_without(settings.made_up_roles, roles)
    cast.pop(Role.VILLAGER, None)
    return structs.replace(settings, casting="custom", cast=cast, cards=suggested_cards(roles))


def cast_to_deal(settings: CastSettings, players: int) -> list[Role]:
    roles = planned_cast(settings, players)
    assert roles, "`with_cast_drawn` comes first"
    return roles


def _with_own_roles(
    settings: CastSettings, cast_for: Callable[[int], list[Role]], players: int
) -> list[Role]:
    """They take the place of plain cards. If those are too few, the cast is a smaller table's."""
    wanted, roles = Counter(_plain_roles(settings.made_up_roles)), []
    smaller = (cast_for(size) for size in range(players, FEWEST_PLAYERS - 1, -1))
    for cast in chain(smaller, [[Role.WEREWOLF]]):
        if len(roles := [*cast, *(wanted - Counter(cast)).elements()]) <= players:
            break
    return roles + [Role.VILLAGER] * (players - len(roles))


def spare_cards(settings: CastSettings) -> list[Card]:
    return settings.cards if settings.casting == "custom" else []


def problems(settings: CastSettings, seats: Sequence[SeatId]) -> list[Refusal]:
    found = list(composition.head_count_problems(len(seats)))
    roles = planned_cast(settings, len(seats))
    cards = len(roles or _with_own_roles(settings, lambda size: [Role.WEREWOLF], len(seats)))
    if cards > (len(seats) if settings.casting == "custom" else max(len(seats), FEWEST_PLAYERS)):
        found.append(Refusal("more-roles-than-players", roles=cards, players=len(seats)))
    if roles:
        found += composition.role_problems(roles)
        found += composition.card_problems(roles, spare_cards(settings), settings.options)
    names = [*Role, *(role.name for role in settings.made_up_roles)]
    if len({"".join(filter(str.isalnum, name)).casefold() or name for name in names}) < len(names):
        found.append(Refusal("own-roles-share-a-name"))
    possible_roles = roles or [Role.MANIPULATOR] * len(seats)
    if len(seats) >= FEWEST_PLAYERS:
        found += composition.group_problems(possible_roles, _first_group(settings, seats))
    return found


def preview(settings: CastSettings, seats: Sequence[SeatId]) -> CastPreview:
    roles = planned_cast(settings, len(seats))
    found = [refusal.problem for refusal in problems(settings, seats)]
    cast = cast_without(settings.made_up_roles, roles) if roles else None
    return CastPreview(len(seats), cast, found, [card.role for card in spare_cards(settings)])


def cast_of(roles: Sequence[Role]) -> Cast:
    """Sorted as in the rule book, so that the order does not show who has which role."""
    return {role: roles.count(role) for role in sorted(set(roles), key=_PLACES.__getitem__)}


def cast_without(own_roles: Sequence[OwnRole], roles: Sequence[Role]) -> Cast:
    """Less the plain roles that stand for a master's own."""
    if not own_roles:
        return cast_of(roles)
    return cast_of([*(Counter(roles) - Counter(_plain_roles(own_roles))).elements()])


def _plain_roles(own_roles: Sequence[OwnRole]) -> list[Role]:
    return [role.plain_role for role in own_roles for _ in range(role.count)]


def seat_village(
    settings: CastSettings,
    seats: Sequence[SeatId],
    roles: Sequence[Role],
    chance: Chance,
    rules: Ruleset = MILLERS_HOLLOW,
) -> Village:
    village = engine.begin(rules, roles, settings.options, chance, spare_cards(settings))
    village.lovers_win_only_together = settings.lovers_win_only_together
    if Role.MANIPULATOR in roles:
        for position in _first_group(settings, seats):
            village.players[position].in_first_group = True
    return village


def _first_group(settings: CastSettings, seats: Sequence[SeatId]) -> list[int]:
    chosen = seats[: len(seats) // 2] if settings.first_group is None else settings.first_group
    return [position for position, seat in enumerate(seats) if seat in chosen]
