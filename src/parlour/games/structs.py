"""Base classes for everything that is stored or sent as JSON.

JSON has no cycles, so the garbage collector need not track them.
"""

import re

from msgspec import Struct


def kebab_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


class Message(Struct, rename="camel", gc=False):
    """Every field is always written."""


class Choices(Message, forbid_unknown_fields=True):
    """What a host sets. A misspelt key is refused, or its default would apply in silence."""


class Tagged(Message, tag_field="type", tag=kebab_case):
    """A member of a union, told apart by its class name: `OpenVote` is `"type": "open-vote"`."""


class Stored(Struct, rename="camel", omit_defaults=True, gc=False):
    """Part of a snapshot. Defaults are left out, so changing one changes the stored format."""
