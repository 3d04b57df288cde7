"""What a player, a room or a library's item may be called."""

import re
import unicodedata

from parlour.games.interface import Refusal
from parlour.rooms.core.room import Policy

# These print as nothing although Unicode files them under letters, marks or symbols.
_BLANK_GLYPHS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180d\u2800\u3164\uffa0\ufe00-\ufe0f]"
)
_DIRECTION_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")


def checked_name(typed: str, policy: Policy) -> str:
    name = checked_title(typed, policy.max_name_length)
    if not re.fullmatch(policy.name_pattern, name):
        raise Refusal("name-not-allowed")
    return name


def checked_title(typed: str, longest: int) -> str:
    name = typed.strip()
    if not name_key(name):
        raise Refusal("name-blank")
    if len(name) > longest:
        raise Refusal("name-too-long", most=longest)
    has_controls = any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in name)
    if has_controls or _DIRECTION_OVERRIDES.search(name):
        raise Refusal("name-not-allowed")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or invisible characters."""
    if not name.isascii():  # A new name is compared with all of the room's, and this is slow.
        visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
        name = unicodedata.normalize("NFKC", _BLANK_GLYPHS.sub("", visible))
    return " ".join(name.casefold().split())
