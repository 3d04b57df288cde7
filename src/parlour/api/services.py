"""What the protocols are built on."""

from dataclasses import dataclass

from parlour.accounts.service import Accounts
from parlour.api.rate_limits import RateLimits
from parlour.api.socket_gate import SocketGate
from parlour.reach import Reach
from parlour.rooms.runtime.registry import Rooms
from parlour.settings import Settings


@dataclass(frozen=True)
class Services:
    settings: Settings
    rooms: Rooms
    accounts: Accounts
    limits: RateLimits
    socket_gate: SocketGate
    reach: Reach
