"""What the protocols are built on."""

from dataclasses import dataclass

from parlour.api.files import Files
from parlour.api.rate_limits import RateLimits
from parlour.api.socket_gate import SocketGate
from parlour.people.accounts.service import Accounts
from parlour.people.belongings import Belongings
from parlour.people.library import Libraries
from parlour.reach.addresses import Reach
from parlour.rooms.runtime.registry import Rooms
from parlour.settings import Settings
from parlour.storage.history import HistoryStore

SERVICES = "parlour.services"
"""Their key in the state of an HTTP request."""


@dataclass(frozen=True)
class Services:
    settings: Settings
    rooms: Rooms
    accounts: Accounts
    libraries: Libraries
    history: HistoryStore
    belongings: Belongings
    limits: RateLimits
    socket_gate: SocketGate
    reach: Reach
    files: Files

    def end_workers(self) -> None:
        self.files.workers.close()
        self.rooms.estimates.workers.close()
