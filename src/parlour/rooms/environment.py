"""What every room of one server shares."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from parlour.clock import Clock
from parlour.games.interface import AnyGame
from parlour.rooms.peers import Peers
from parlour.storage.rooms import RoomStore

Fate = Literal["stored", "refused", "retried", "failed"]


@dataclass
class Environment:
    store: RoomStore
    games: Mapping[str, AnyGame]
    clock: Clock
    peers: Peers
    new_seed: Callable[[], str] = secrets.token_hex
    observers: list[Callable[[Any], None]] = field(default_factory=list)
    """Given every room in memory after each of its changes."""
    commands: Counter[Fate] = field(default_factory=Counter)
