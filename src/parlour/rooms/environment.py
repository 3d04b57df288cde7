"""What every room of one server shares."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from parlour.clock import Clock
from parlour.games.interface import AnyGame, Millis
from parlour.storage.rooms import RoomStore


@dataclass
class Environment:
    store: RoomStore
    games: Mapping[str, AnyGame]
    clock: Clock
    new_seed: Callable[[], str] = secrets.token_hex
    node: str = field(default_factory=lambda: secrets.token_hex(4))
    """New on every start, so that sockets counted by an earlier run are known to be gone."""
    observers: list[Callable[[Any], None]] = field(default_factory=list)
    """Given every room of this node after each of its changes."""
    outage_ended_at: Millis = field(init=False)
    """When this server started, or last failed to store a move."""

    def __post_init__(self) -> None:
        self.outage_ended_at = self.clock()
