"""Bounds on all of a node's connections together; see docs/operators/limits.md."""

from asyncio import Transport
from collections import Counter, defaultdict
from collections.abc import Callable

MOST_UNREAD_BYTES = 48 * 2**20
MOST_HTTP_CONNECTIONS = 8192


class UnreadOutput:
    """What clients have been sent and have not read. Those with the most are dropped."""

    def __init__(self) -> None:
        self._bytes = Counter[Transport]()
        self._total = 0

    def add(self, transport: Transport, size: int) -> None:
        self._bytes[transport] += size
        self._total += size
        while self._total > MOST_UNREAD_BYTES:
            [(worst, _)] = self._bytes.most_common(1)
            self.clear(worst)
            worst.abort()

    def clear(self, transport: Transport) -> None:
        self._total -= self._bytes.pop(transport, 0)


class HttpConnections:
    """Over a limit, the oldest connection goes, so that idle ones cannot keep anybody out."""

    def __init__(self, most_for: Callable[[str], int | None]) -> None:
        self.most_for = most_for
        """For an address. A proxy has no limit of its own."""
        self._by_address = defaultdict[str, dict[Transport, None]](dict)
        self._addresses: dict[Transport, str] = {}

    def add(self, transport: Transport, address: str) -> None:
        self._addresses[transport], own = address, self._by_address[address]
        own[transport] = None
        if len(self._addresses) > MOST_HTTP_CONNECTIONS:
            self._drop_oldest(max(self._by_address.values(), key=len))
        elif (most := self.most_for(address)) and len(own) > most:
            self._drop_oldest(own)

    def remove(self, transport: Transport) -> None:
        if (address := self._addresses.pop(transport, None)) is not None:
            del self._by_address[address][transport]
            if not self._by_address[address]:
                del self._by_address[address]

    def _drop_oldest(self, transports: dict[Transport, None]) -> None:
        self.remove(oldest := next(iter(transports)))
        oldest.abort()
