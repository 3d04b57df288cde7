"""Base classes for everything that is stored or sent as JSON.

JSON has no cycles, so the garbage collector need not track them.
"""

import re
from collections.abc import Callable

from msgspec import Struct, json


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


def with_own_part(public: Message) -> Callable[[bytes], bytes]:
    """Encodes a view once, for all viewers. Each then adds their own JSON as its field `me`."""
    before, _, after = json.encode(public).partition(b'"me":null')
    return lambda me: b'%b"me":%b%b' % (before, me, after)
