"""What every room of one server shares."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from parlour.clock import Clock
from parlour.games.blobs import Blobs
from parlour.games.interface import AnyGame
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.log import Log
from parlour.rooms.core.refused_words import RefusedWords
from parlour.rooms.runtime.peers import Peers
from parlour.rooms.runtime.space import Space
from parlour.storage.clock import ClockStore
from parlour.storage.rooms import RoomStore, Snapshot

CommandOutcome = Literal["stored", "refused", "retried", "failed"]


@dataclass
class Environment:
    store: RoomStore
    games: Mapping[str, AnyGame]
    clock: Clock
    clock_store: ClockStore
    peers: Peers
    space: Space
    refused_words: RefusedWords = field(default_factory=RefusedWords)
    new_seed: Callable[[], str] = secrets.token_hex
    observers: list[Callable[[Any], None]] = field(default_factory=list)
    """Each is called with an `OpenRoom` whenever that room changes."""
    commands: Counter[CommandOutcome] = field(default_factory=Counter)

    def draft(self, base: Snapshot, shelf: dict[str, bytes], blobs: Blobs, log: Log) -> Draft:
        now, refused = self.clock(), self.refused_words
        return Draft(self.games, now, self.new_seed, base, shelf, blobs, log, refused)
