"""A game master's own roles in their library."""

from collections.abc import Sequence
from typing import Any

from msgspec import convert, json, structs, to_builtins

from parlour.games.blobs import Blobs
from parlour.games.interface import Entrant, Refusal
from parlour.games.keeping import Keepable, numbered_names
from parlour.games.werewolf.engine.village import LONGEST_ROLE_NAME, OwnRole
from parlour.games.werewolf.master.settings import MOST_OWN_ROLES, MasterSettings

Facts = dict[str, Any]
"""The fields of an `OwnRole`, but for its name."""


class KeptRoles(Keepable[MasterSettings, Facts]):
    kind = "role"
    contents_type = Facts
    longest_name = LONGEST_ROLE_NAME

    def in_room(self, settings: MasterSettings, blobs: Blobs) -> dict[str, Facts]:
        return {role.name: _facts(role) for role in settings.own_roles}

    def checked(self, written: bytes) -> Facts:
        return _facts(_role("any", json.decode(written, type=Facts)))

    def bring(
        self,
        name: str,
        contents: Facts,
        settings: MasterSettings,
        entrants: Sequence[Entrant],
        blobs: Blobs,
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
