"""The rules of a library: its limits, and that no two items of a kind share a name."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import TypeVar

from parlour.games.interface import Refusal
from parlour.games.keeping import numbered
from parlour.people.kinds import Kinds
from parlour.rooms.core.names import checked_title, name_key
from parlour.storage.errors import Conflict
from parlour.storage.library import Item, Label, LibraryStore, OpenLibrary

T = TypeVar("T")

MOST_ITEMS = 200
MOST_MEBIBYTES = 16
MOST_BYTES = MOST_MEBIBYTES * 2**20

_NUMBER = re.compile(r"( \(\d+\))+$")


class Libraries:
    def __init__(self, store: LibraryStore, kinds: Kinds) -> None:
        self.kinds = kinds
        self._store = store

    async def labels(self, user: int) -> list[Label]:
        return await self._store.read(user, OpenLibrary.labels)

    async def items(self, user: int) -> list[Item]:
        return await self._store.read(user, OpenLibrary.items)

    async def item(self, user: int, item_id: int) -> Item:
        for item in await self._store.read(user, lambda library: library.items(item_id)):
            return item
        raise Refusal("item-not-found")

    async def save(self, user: int, item: Item, *, replaces: bool) -> None:
        """Saving the same again changes nothing."""

        def save(library: OpenLibrary) -> None:
            if namesake := _named(library.labels(), item.kind, item.name):
                if namesake.digest == item.label.digest and namesake.game == item.game:
                    return
                if not replaces:
                    raise Refusal("item-name-taken")
                library.delete(namesake.id)
            _require_space([*library.labels(), item.label])
            library.add([item])

        await self._change(user, save)

    async def new_among(self, user: int, items: Sequence[Item]) -> list[Item]:
        """One whose name is taken by another gets a number."""
        return await self._store.read(user, lambda library: self._new_among(library, items))

    async def add_all(self, user: int, items: Sequence[Item]) -> int:
        """Gives how many were new."""

        def add(library: OpenLibrary) -> int:
            library.add(new := self._new_among(library, items))
            return len(new)

        for blob in {blob for item in items for blob in item.blobs}:
            await self._store.store_ahead(blob)
        return await self._change(user, add)

    def join(self, guests: OpenLibrary, accounts: OpenLibrary) -> None:
        try:
            accounts.take_from(guests, self._names_for(guests.labels(), accounts.labels()))
        except Refusal as refusal:
            raise Refusal("libraries-too-large", **refusal.details) from None

    async def rename(self, user: int, item_id: int, typed_name: str) -> None:
        def rename(library: OpenLibrary) -> None:
            labels = library.labels()
            if (label := next((each for each in labels if each.id == item_id), None)) is None:
                raise Refusal("item-not-found")
            name = checked_title(typed_name, self.kinds.longest_name(label.kind))
            if _named(labels, label.kind, name) not in (None, label):
                raise Refusal("item-name-taken")
            library.rename(item_id, name)

        await self._change(user, rename)

    async def delete(self, user: int, item_id: int) -> None:
        await self._change(user, lambda library: library.delete(item_id))

    def _new_among(self, library: OpenLibrary, items: Sequence[Item]) -> list[Item]:
        labels = [item.label._replace(id=at) for at, item in enumerate(items)]
        names = self._names_for(labels, library.labels())
        return [items[at]._replace(name=name) for at, name in names.items()]

    def _names_for(self, arriving: Sequence[Label], held: Sequence[Label]) -> dict[int, str]:
        """By id, for those that are new. One that already has a number here is not new."""

        def stem(label: Label) -> tuple[str, str]:
            longest = self.kinds.longest_name(label.kind) - len(f" ({MOST_ITEMS})")
            return label.kind, name_key(_NUMBER.sub("", label.name)[:longest].rstrip())

        taken = {(label.kind, name_key(label.name)) for label in held}
        known = {(stem(label), label.game, label.digest) for label in held}
        numbers, names = defaultdict[tuple[str, str], Iterator[int]](lambda: count(2)), {}
        for label in arriving:
            kind, name, same = label.kind, label.name, (stem(label), label.game, label.digest)
            if (kind, name_key(name)) in taken and same in known:
                continue
            while (kind, name_key(name)) in taken:
                name = numbered(label.name, next(numbers[same[0]]), self.kinds.longest_name(kind))
            taken.add((kind, name_key(name)))
            known.add(same)
            names[label.id] = name
        if names:
            _require_space([*held, *(label for label in arriving if label.id in names)])
        return names

    async def _change(self, user: int, job: Callable[[OpenLibrary], T]) -> T:
        try:
            return await self._store.change(user, job)
        except Conflict:
            raise Refusal("unauthorized") from None


def _named(labels: Sequence[Label], kind: str, name: str) -> Label | None:
    same = (
        label for label in labels if (label.kind, name_key(label.name)) == (kind, name_key(name))
    )
    return next(same, None)


def _require_space(labels: Sequence[Label]) -> None:
    if len(labels) > MOST_ITEMS or sum(label.size for label in labels) > MOST_BYTES:
        raise Refusal("library-full", items=MOST_ITEMS, megabytes=MOST_MEBIBYTES)
