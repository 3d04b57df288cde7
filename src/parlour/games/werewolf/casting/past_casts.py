"""Which roles a room has had, in any kind of Werewolf."""

from collections.abc import Iterable

from msgspec import json

from parlour.games.interface import Shelf
from parlour.games.structs import Stored
from parlour.games.werewolf.engine.terms import Role

_KEY = "past-casts"


class PastCasts(Stored):
    games: int = 0
    last_dealt: dict[Role, int] = {}
    """The number of the latest game that had each role."""

    @staticmethod
    def on(shelf: Shelf) -> "PastCasts":
        return json.decode(shelf.get(_KEY, b"{}"), type=PastCasts)

    def add(self, roles: Iterable[Role], shelf: Shelf) -> None:
        self.games += 1
        self.last_dealt |= dict.fromkeys(sorted(roles), self.games)
        shelf[_KEY] = json.encode(self)

    def games_since(self) -> dict[Role, int]:
        return {role: self.games - game for role, game in self.last_dealt.items()}

    def never_dealt(self, roles: Iterable[Role]) -> list[Role]:
        known = {*self.last_dealt, Role.VILLAGER, Role.WEREWOLF}
        return [role for role in roles if role not in known]
