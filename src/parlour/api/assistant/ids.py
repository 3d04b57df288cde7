"""Ids are 24 hexadecimal digits. A game's parts share its first 16, so none has to be stored."""

import re
import secrets
from enum import IntEnum

from parlour.games.interface import Refusal

_ID = re.compile(r"[0-9a-fA-F]{24}")
_SHARED_DIGITS = 16


class Part(IntEnum):
    PLAYER = 1
    CARD = 2
    ENTRY = 3


def new_game_id() -> str:
    return secrets.token_hex(_SHARED_DIGITS // 2).ljust(24, "0")


def part_id(game_id: str, part: Part, number: int) -> str:
    return f"{game_id[:_SHARED_DIGITS]}{part:x}{number:07x}"


def part_number(game_id: str, part: Part, given_id: str) -> int:
    """Gives -1, which the rules refuse, if the id is not of such a part of this game."""
    number = int(given_id[_SHARED_DIGITS + 1 :], 16)
    return number if part_id(game_id, part, number) == given_id.lower() else -1


def checked(given_id: str) -> str:
    if not _ID.fullmatch(given_id):
        raise Refusal("bad-request", field="id")
    return given_id.lower()
