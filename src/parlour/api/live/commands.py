"""The table of the live protocol's commands, and the way from a frame to one of them."""

from contextlib import suppress
from functools import partial, reduce
from operator import or_
from typing import TYPE_CHECKING, Literal

from msgspec import Raw

from parlour.games.interface import AnyGame, Refusal
from parlour.games.structs import kebab_case
from parlour.people.accounts.realms import Realm
from parlour.rooms import calls, chat, hosting, matches, merging, scorekeeping, stage, succession
from parlour.rooms.core.codec import parse
from parlour.rooms.core.commands import Arrival, HostTool, SeatCommand, Sender
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.listener import Listener
from parlour.rooms.core.room import Room, Seat, digest
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.seats import leaving, moving, seating
from parlour.storage.users import User

REMEMBERED_COMMANDS = 8
REMEMBERED_ARRIVALS = 16

_SEATS = seating, leaving, moving, merging
_FEATURES = *_SEATS, hosting, succession, matches, calls, chat, stage, scorekeeping
_COMMANDS = {
    kebab_case(name): kind
    for feature in _FEATURES
    for name, kind in vars(feature).items()
    if isinstance(kind, type) and issubclass(kind, Arrival | SeatCommand)
    if kind.__module__ == feature.__name__ and not name.startswith("_")
}
"""Every command that a feature's module defines, by its name on the wire."""
_TOOLS = {name: kind for name, kind in _COMMANDS.items() if issubclass(kind, HostTool)}

if TYPE_CHECKING:
    RoomCommand = Arrival | SeatCommand
    Tool = str
else:
    RoomCommand = reduce(or_, _COMMANDS.values())
    Tool = Literal[*_TOOLS]


def tools_of(room: Room, game: AnyGame) -> list[Tool]:
    if not room.policy.has_tools:
        return []
    return [name for name, tool in _TOOLS.items() if not tool.objection(room, game)]


def sender_of(user: User, browser: str | None = None) -> Sender:
    return Sender(user.id, user.realm != Realm.GUEST, browser and digest(browser))


async def note_browser(opened: OpenRoom, caller: User, browser: str) -> None:
    """An account opens its seat in any browser without joining. Keeping out needs the last one."""
    key = digest(browser)

    def outdated(room: Room) -> list[Seat]:
        return [s for s in room.every_seat() if s.user == caller.id and s.browser != key]

    def note(draft: Draft) -> None:
        for seat in outdated(draft.room):
            seat.browser = key

    if outdated(opened.room):
        with suppress(Refusal):  # The room can be seen while storage is down.
            await opened.execute(note)


def run(
    draft: Draft,
    socket: Listener,
    caller: User,
    command_id: str,
    data: Raw,
    browser: str | None = None,
) -> None:
    """A command that is sent again counts once. An arrival has no seat to remember its id."""
    room, command = draft.room, parse(data, RoomCommand)
    if isinstance(command, Arrival):
        if (key := f"{caller.id}:{command_id}") not in room.recent_arrivals:
            draft.if_stored = partial(_remember, room.recent_arrivals, key, REMEMBERED_ARRIVALS)
            if taken := command.run(draft, sender_of(caller, browser)):
                draft.seated[socket] = taken.id
        return
    seat = seating.require_seat(room, caller.id)
    if command_id not in seat.recent_commands:
        draft.if_stored = partial(_remember, seat.recent_commands, command_id, REMEMBERED_COMMANDS)
        command.run(draft, seat)


def _remember(recent: list[str], key: str, most: int) -> None:
    recent[:] = [*recent, key][-most:]
