"""Starting a new room from the set-up that its host chose last."""

from contextlib import suppress
from typing import Any

from parlour.games.blobs import Blob, Blobs
from parlour.games.keeping import Keepable
from parlour.people.kinds import SETUP, Setup, Use, contents_of, keepables_of, pack, use_setup
from parlour.people.library import Libraries
from parlour.rooms.core.codec import decode
from parlour.rooms.core.room import Room
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.runtime.registry import Rooms
from parlour.storage.errors import Unreadable
from parlour.storage.history import HistoryStore


class LastSetups:
    def __init__(self, libraries: Libraries, history: HistoryStore, rooms: Rooms) -> None:
        self._libraries = libraries
        self._history = history
        self._rooms = rooms

    async def use(self, user: int, game_name: str) -> Use | None:
        """Its decks come from the room in which it was used, or else from wherever they are."""
        game = self._rooms.environment.games[game_name]
        for room_id, last in await self._history.last_setups(user):
            if last.game == game_name:
                opened = await self._open(room_id)
                blobs = opened.blobs if opened and user in opened.room.users() else {}
                settings = decode(last.settings, game.settings_type)
                setup = pack(game, settings, blobs)
                for kept in keepables_of(game):
                    if missing := set(kept.missing(settings, blobs)):
                        found = await self._find(user, kept, missing, settings)
                        setup.needs.setdefault(kept.kind, {}).update(found)
                return use_setup(game, setup)
        return None

    async def _find(
        self, user: int, kept: Keepable[Any, Any], names: set[str], settings: Any
    ) -> Blobs:
        """In the user's library, then in its set-ups, then in the rooms that they host."""
        items, saved = await self._libraries.items(user), Blobs()
        for item in items:
            if item.kind == SETUP:
                saved |= contents_of(item, Setup[Blob]).needs.get(kept.kind, {})
        saved |= {item.name: contents_of(item, Blob) for item in items if item.kind == kept.kind}
        for room_id in sorted(await self._history.room_ids(user), reverse=True):
            if names <= saved.keys():
                break
            opened = await self._open(room_id)
            if opened and _is_host(opened.room, user):
                saved = kept.needed_by(settings, opened.blobs) | saved
        return {name: blob for name, blob in saved.items() if name in names}

    async def _open(self, room_id: int) -> OpenRoom | None:
        with suppress(Unreadable):
            return await self._rooms.by_id(room_id)
        return None


def _is_host(room: Room, user: int) -> bool:
    """Only a host may read a room's decks."""
    return (seat := room.seat_of(user)) is not None and seat.id == room.host
