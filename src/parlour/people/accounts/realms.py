"""The separate sets of accounts, and the rules for the names and passwords of one."""

import re
from enum import StrEnum

from parlour.games.interface import Refusal

MAX_USERNAME_LENGTH = 32
USERNAME = r"(?!(?i:system)$)[^@\x00-\x1f\x7f-\x9f]+"
SHORTEST_PASSWORD = 6
MAX_PASSWORD_BYTES = 72


class Realm(StrEnum):
    """Names and email addresses are unique only within one realm."""

    GUEST = "guest"
    CLASSIC = "classic"
    """The page's accounts, too."""
    ASSISTANT = "assistant"


def check_username(name: str) -> None:
    if len(name) > MAX_USERNAME_LENGTH or not re.fullmatch(USERNAME, name):
        raise Refusal("bad-username", most=MAX_USERNAME_LENGTH)


def check_password(password: str) -> None:
    if len(password) < SHORTEST_PASSWORD or len(password.encode()) > MAX_PASSWORD_BYTES:
        raise Refusal("bad-password", fewest=SHORTEST_PASSWORD, most=MAX_PASSWORD_BYTES)
