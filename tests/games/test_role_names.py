"""A role's facts stand in its module, so that adding one does not mean editing every mode."""

import ast
import re
from pathlib import Path

from parlour.games import werewolf
from parlour.games.werewolf.engine.terms import Role

PACKAGE = Path(werewolf.__file__).parent
FOLDERS = "master", "timed", "bots", "knowledge", "casting"
MODES = [file for folder in FOLDERS for file in PACKAGE.glob(f"{folder}/**/*.py")]
PLAIN_ROLES = {Role.VILLAGER, Role.WEREWOLF}

EXCEPTIONS = {
    # The house rule `wait_for_hunter`.
    **{f"timed/{name}.py": {Role.HUNTER} for name in ("settings", "state", "game")},
    # The casts that the lobby suggests.
    "casting/suggestions.py": set(Role),
    # How one role can pass to another player, which the village has to allow for.
    "knowledge/public_cast.py": {Role.ACTOR, Role.SERVANT, Role.ANGEL, Role.VILE_FATHER},
    # The manipulator's two groups are chosen in the lobby.
    "casting/setup.py": {Role.MANIPULATOR},
    "casting/composition.py": {Role.MANIPULATOR},
    # A correction cannot make up the manipulator's groups.
    "master/correcting.py": {Role.MANIPULATOR},
    # Released names on the wire: `thiefCards`, `actorCards` and `angel-vote`.
    "casting/reference.py": {Role.THIEF, Role.ACTOR},
    "timed/steps.py": {Role.ANGEL},
}


def roles_named_in(source):
    """In names and values. Comments and docstrings may speak of any role."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    # Whoever makes a move is an actor too.
    code = re.sub(r"(?<!roles import )\b[Aa]ctor\b", "", ast.unparse(tree))
    words = re.sub("[^a-z]+", "_", re.sub("(?<=[a-z])(?=[A-Z])", "_", code).lower())
    return {role for role in Role if f"_{role.name.lower()}_" in f"_{words}_"} - PLAIN_ROLES


def test_the_modes_name_no_role_but_for_the_exceptions():
    found = {}
    for file in MODES:
        name = file.relative_to(PACKAGE).as_posix()
        place = next((place for place in EXCEPTIONS if name.startswith(place)), name)
        if roles := roles_named_in(file.read_text("utf-8")):
            found.setdefault(place, set()).update(roles)
    assert found.keys() == EXCEPTIONS.keys()
    assert {place: roles for place, roles in found.items() if roles - EXCEPTIONS[place]} == {}


def test_a_role_is_found_however_it_is_written():
    source = """
from parlour.games.werewolf.roles import actor
def play(actor: Actor):
    "The guard is only mentioned here."
    return Role.WILD_CHILD, GirlPeeked, LittleGirlPeeked, "bear-tamer", options.raven_penalty
"""
    named = {Role.ACTOR, Role.WILD_CHILD, Role.LITTLE_GIRL, Role.BEAR_TAMER, Role.RAVEN}
    assert roles_named_in(source) == named
