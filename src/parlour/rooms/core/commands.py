"""The kinds of command that the page can send. Each stands, with its work, in its feature's module.

A command changes nothing but the draft that it is given. Its class name is its name on the wire.
"""

from typing import NamedTuple

from parlour.games.interface import AnyGame, Refusal
from parlour.games.structs import Tagged
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Room, Seat


class Sender(NamedTuple):
    user: int
    has_account: bool
    browser: str | None = None


class Arrival(Tagged):
    """From somebody who has no seat before it, or none after it."""

    def run(self, draft: Draft, sender: Sender) -> Seat | None:
        """Gives the seat that they have taken, if any."""
        raise NotImplementedError


class SeatCommand(Tagged):
    def run(self, draft: Draft, sender: Seat) -> None:
        raise NotImplementedError


class HostTool(SeatCommand):
    """For the host alone, in a room that has tools."""

    @staticmethod
    def objection(room: Room, game: AnyGame) -> str | None:
        """The code of a refusal, while the tool is not on offer."""
        return None

    def run(self, draft: Draft, sender: Seat) -> None:
        require_hosts_tools(draft.room, sender)
        if code := self.objection(draft.room, draft.game):
            raise Refusal(code)
        self.use(draft, sender)

    def use(self, draft: Draft, host: Seat) -> None:
        raise NotImplementedError


class BetweenGames(HostTool):
    @staticmethod
    def objection(room: Room, game: AnyGame) -> str | None:
        return "game-running" if room.is_playing else None


def require_host(room: Room, seat: Seat | None) -> None:
    if seat is None or seat.id != room.host:
        raise Refusal("not-host")


def require_hosts_tools(room: Room, seat: Seat) -> None:
    require_host(room, seat)
    if not room.policy.has_tools:
        raise Refusal("single-game")
