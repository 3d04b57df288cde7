"""A guest who sends the same few commands again and again, faster than a socket could."""

import itertools
from typing import NamedTuple

from msgspec import Raw
from sqlalchemy import func, select

from parlour.api.live import commands
from parlour.rooms.core.codec import encode
from parlour.rooms.runtime.open_room import change_made_by
from parlour.storage.rooms import _save_all
from parlour.storage.tables import events, matches, rooms

TIMES = 10_000
_IDS = itertools.count()


class Weight(NamedTuple):
    """In bytes."""

    snapshot: int
    log: int
    disk: int
    first_frame: int


class Waster:
    """It takes the path of a command, but stores many in one transaction and has no viewers."""

    @classmethod
    async def among(cls, phones):
        self = cls()
        self.house, self.phones = phones[0].house, phones
        self.opened = await self.house.rooms.by_code(phones[0].code)
        self.seats = [phone.you for phone in phones]
        self.users = [await self.user_for(phone.token) for phone in phones]
        self._unsaved = []
        for phone in phones:
            await phone.wire.close()
        return self

    async def user_for(self, token):
        return await self.house.services.accounts.tokens.authenticate(token)

    def send(self, sender, type, **fields):
        """Gives whether it stored anything."""
        command = Raw(encode({"type": type, **fields}))
        draft = self.opened.draft()
        draft.has_a_thread = True
        commands.run(draft, None, self.users[sender], f"w{next(_IDS)}", command)
        if change := change_made_by(draft):
            self.opened.adopt(draft, change)
            self._unsaved.append(change)
        return change is not None

    def move(self, sender, move):
        return self.send(sender, "move", match=self.opened.room.match.number, move=move)

    async def repeat(self, one_round, times=TIMES):
        """Gives how many rounds stored something. After one that does not, none would."""
        for number in range(times):
            waiting = len(self._unsaved)
            one_round(number)
            if len(self._unsaved) == waiting:
                await self.save()
                return number
            if number % 500 == 0:
                await self.save()
        await self.save()
        return times

    async def save(self):
        changes, self._unsaved = self._unsaved, []

        def save_all(connection):
            for change in changes:
                _save_all(connection, [(self.opened.id, change)])

        await self.house.database.write(save_all)

    async def weigh(self):
        """Also checks that the room reads back from disk as it was in memory."""
        await self.save()
        snapshot, log = self.opened.snapshot, self.opened.log
        self.house.rooms.in_memory.clear()
        self.opened = await self.house.rooms.by_code(self.phones[0].code)
        assert (self.opened.snapshot, self.opened.log) == (snapshot, log)
        first_frames = []
        for phone in self.phones:
            await phone.connect()
            first_frames.append(max(map(len, phone.wire.frames)))
            await phone.wire.close()
        return Weight(
            len(snapshot.room) + len(snapshot.state or b""),
            sum(len(event.body) + len(event.checkpoint or b"") for event in log),
            await self.house.database.read(_bytes_on_disk),
            max(first_frames),
        )


def _bytes_on_disk(connection):
    blobs = events.c.body, events.c.checkpoint, matches.c.room, matches.c.state, rooms.c.room
    return sum(connection.scalar(select(func.sum(func.length(blob)))) or 0 for blob in blobs)
