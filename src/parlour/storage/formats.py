"""The format numbers of snapshots, and the steps that bring an older snapshot up to date."""

from collections.abc import Callable
from typing import TypeVar

from msgspec import json

from parlour.storage.errors import Damaged, NewerFormat
from parlour.storage.upgrades import (
    MISSHAPEN,
    Json,
    impostor_matches,
    masters_departures,
    one_set_of_defaults,
    one_switch_for_calls,
    one_timed_game,
)

State = TypeVar("State", bytes, bytes | None)

FORMAT = 6
"""The format that this version writes."""

UPGRADES: dict[int, Callable[[Json, Json | None], None]] = {
    1: one_set_of_defaults.upgrade,
    2: one_timed_game.upgrade,
    3: masters_departures.upgrade,
    4: impostor_matches.upgrade,
    5: one_switch_for_calls.upgrade,
}
"""For each older format, the step that edits a room and its game's state into the next format.

`room["game"]` names the game. The state is `None` while the room is in its lobby.
"""


def upgraded(stored_format: int, room: bytes, state: State) -> tuple[bytes, State]:
    if stored_format > FORMAT:
        raise NewerFormat("this room was saved by a newer version of Parlour")
    if stored_format == FORMAT:
        return room, state
    try:
        room_json, state_json = json.decode(room), json.decode(state) if state else None
        for number in range(stored_format, FORMAT):
            UPGRADES[number](room_json, state_json)
    except MISSHAPEN as error:
        raise Damaged("this room is damaged, and cannot be upgraded") from error
    return json.encode(room_json), json.encode(state_json) if state else state
