"""The other servers that share this one's database. A lone server has none."""

import secrets
from collections.abc import Iterable

from parlour.clock import Clock
from parlour.rooms.runtime.outages import Outages


class Peers:
    is_cluster = False
    """In a cluster, another node may have changed a room since this one last read it."""

    def __init__(self, clock: Clock) -> None:
        self.node = secrets.token_hex(4)
        """New on every start, so that sockets counted by an earlier run are known to be gone."""
        self.running = {self.node}
        self.outages = Outages(clock)
        self._clock = clock

    def announce(self, room_id: int, version: int) -> None:
        """Tell the others that a room has changed."""

    async def look_for(self, nodes: Iterable[str]) -> None:
        """Add these nodes to `running` if they have started since the last check."""
