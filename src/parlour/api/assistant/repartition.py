"""GET /games/repartition, whose query holds lists in indexed brackets."""

import re
from random import Random
from urllib.parse import parse_qsl

import msgspec
from litestar import get

from parlour.api.assistant import access, shapes
from parlour.api.assistant.creation import known_role, require_distinct
from parlour.api.assistant.random_deal import Wishes, random_cast
from parlour.api.assistant.vocabulary import ROLES
from parlour.api.rest import HttpRequest, services_of
from parlour.games.interface import Refusal
from parlour.games.werewolf.casting.composition import FEWEST_PLAYERS, MOST_PLAYERS
from parlour.games.werewolf.engine.terms import Role

_PLAYER = re.compile(r"players\[([0-9]{0,9})\]\[name\]")
_FORBIDDEN = re.compile(r"forbidden-roles(\[[0-9]*\])?")


@get("/repartition", security=access.EITHER)
async def repartition(request: HttpRequest) -> shapes.Repartition:
    """Deal roles at random, and store nothing.

    The query has `players[i][name]` for 4 to 40 names, and optionally `forbidden-roles[i]`,
    `are-recommended-min-players-respected`, `are-powerful-villager-roles-prioritized` and
    `are-powerful-werewolf-roles-prioritized`.
    """
    await access.reader(request)
    query = parse_qsl(
        request.scope["query_string"].decode(errors="replace"), keep_blank_values=True
    )
    indexed = [(int(key[1] or 0), name) for text, name in query if (key := _PLAYER.fullmatch(text))]
    names = [name.strip() for _, name in sorted(indexed, key=lambda player: player[0])]
    if not (FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS and all(names)):
        raise Refusal("bad-request", field="players")
    forbidden = {known_role(role) for key, role in query if _FORBIDDEN.fullmatch(key)}
    if forbidden & {Role.VILLAGER, Role.WEREWOLF}:
        raise Refusal("bad-request", field="forbidden-roles")
    wishes = Wishes(
        forbidden | set(Role).difference(ROLES),
        _flag(dict(query), "are-recommended-min-players-respected"),
        _flag(dict(query), "are-powerful-villager-roles-prioritized"),
        _flag(dict(query), "are-powerful-werewolf-roles-prioritized"),
    )
    require_distinct(names)
    random = Random(services_of(request).rooms.environment.new_seed())
    roles = random_cast(len(names), wishes, random)
    return shapes.Repartition(list(map(shapes.DealtPlayer, names, roles)))


def _flag(query: dict[str, str], name: str) -> bool:
    try:
        return msgspec.convert(query.get(name, True), bool, strict=False)
    except msgspec.ValidationError:
        raise Refusal("bad-request", field=name) from None
