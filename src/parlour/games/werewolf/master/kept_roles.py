"""A game master's own roles in their library."""

from collections.abc import Sequence
from typing import Any

from msgspec import convert, structs, to_builtins

from parlour.games.interface import Entrant, Refusal, Shelf
from parlour.games.keeping import Keepable, numbered_names
from parlour.games.werewolf.engine.village import LONGEST_ROLE_NAME, OwnRole
from parlour.games.werewolf.master.settings import MOST_OWN_ROLES, MasterSettings

Facts = dict[str, Any]
"""The fields of an `OwnRole`, but for its name."""


class KeptRoles(Keepable[MasterSettings, Facts]):
    kind = "role"
    contents_type = Facts
    longest_name = LONGEST_ROLE_NAME

    def names(self, settings: MasterSettings, shelf: Shelf) -> list[str]:
        return [role.name for role in settings.own_roles]

    def copy(self, name: str, settings: MasterSettings, shelf: Shelf) -> Facts:
        return next(_facts(role) for role in settings.own_roles if role.name == name)

    def checked(self, contents: Facts) -> Facts:
        return _facts(_role("any", contents))

    def bring(
        self,
        name: str,
        contents: Facts,
        settings: MasterSettings,
        entrants: Sequence[Entrant],
        shelf: Shelf,
    ) -> MasterSettings:
        roles = {role.name: role for role in settings.own_roles}
        name = next(
            each
            for each in numbered_names(name, self.longest_name)
            if each not in roles or _facts(roles[each]) == contents
        )
        roles[name] = _role(name, contents)
        if len(roles) > MOST_OWN_ROLES:
            raise Refusal("too-many-own-roles", most=MOST_OWN_ROLES)
        return structs.replace(settings, own_roles=list(roles.values()))


def _role(name: str, facts: Facts) -> OwnRole:
    return convert(facts | {"name": name}, OwnRole)


def _facts(role: OwnRole) -> Facts:
    return {key: value for key, value in to_builtins(role).items() if key != "name"}
