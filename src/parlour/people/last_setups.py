"""Starting a new room from the set-up that its host chose last."""

import asyncio
from contextlib import suppress
from typing import Any

from msgspec import Raw

from parlour.games.keeping import Keepable
from parlour.people.kinds import SETUP, Setup, Use, keepables_of, pack
from parlour.people.library import Libraries
from parlour.rooms.core.codec import decode, encode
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
        game, kinds = self._rooms.environment.games[game_name], self._libraries.kinds
        for room_id, last in await self._history.last_setups(user):
            if last.game == game_name:
                opened = await self._open(room_id)
                shelf = dict(opened.shelf) if opened and user in opened.room.users() else {}
                settings = decode(last.settings, game.settings_type)
                setup = await asyncio.to_thread(pack, game, settings, shelf)
                for kept in keepables_of(game):
                    if missing := set(kept.missing(settings, shelf)):
                        found = await self._find(user, kept, missing, settings)
                        setup.needs.setdefault(kept.kind, {}).update(found)
                item = kinds.item(SETUP, game_name, game_name, setup)
                return await asyncio.to_thread(kinds[SETUP].use, item)
        return None

    async def _find(
        self, user: int, kept: Keepable[Any, Any], names: set[str], settings: Any
    ) -> dict[str, Raw]:
        """In the user's library, then in its set-ups, then in the rooms that they host."""
        items, saved = await self._libraries.items(user), dict[str, Raw]()
        for item in items:
            if item.kind == SETUP:
                saved |= decode(item.contents, Setup).needs.get(kept.kind, {})
        saved |= {item.name: Raw(item.contents) for item in items if item.kind == kept.kind}
        found = {name: contents for name, contents in saved.items() if name in names}
        for room_id in sorted(await self._history.room_ids(user), reverse=True):
            if not (missing := names - found.keys()):
                break
            opened = await self._open(room_id)
            if opened and _is_host(opened.room, user):
                shelf = dict(opened.shelf)
                for name in filter(missing.__contains__, kept.names(settings, shelf)):
                    contents = await asyncio.to_thread(kept.copy, name, settings, shelf)
                    found[name] = Raw(encode(contents))
        return found

    async def _open(self, room_id: int) -> OpenRoom | None:
        with suppress(Unreadable):
            return await self._rooms.by_id(room_id)
        return None


def _is_host(room: Room, user: int) -> bool:
    """Only a host may read a room's decks."""
    return (seat := room.seat_of(user)) is not None and seat.id == room.host
