"""The rules of a library: its limits, and that no two items of a kind share a name."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from parlour.games.interface import Refusal
from parlour.games.keeping import numbered_names
from parlour.people.kinds import Kinds
from parlour.rooms.core.names import checked_title, name_key
from parlour.storage.errors import Conflict
from parlour.storage.library import Item, Label, LibraryStore, OpenLibrary

T = TypeVar("T")

MOST_ITEMS = 200
MOST_MEBIBYTES = 16
MOST_BYTES = MOST_MEBIBYTES * 2**20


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
                if namesake.digest == item.digest and namesake.game == item.game:
                    return
                if not replaces:
                    raise Refusal("item-name-taken")
                library.delete(namesake.id)
            _add(library, item)

        await self._change(user, save)

    async def add_all(self, user: int, items: Sequence[Item]) -> int:
        """Gives how many were new. One whose name is taken by another gets a number."""
        return await self._change(user, lambda library: self._add_all(library, items))

    def join(self, guests: OpenLibrary, accounts: OpenLibrary) -> None:
        try:
            self._add_all(accounts, guests.items())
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

    def _add_all(self, library: OpenLibrary, items: Sequence[Item]) -> int:
        def add_one(item: Item) -> bool:
            labels = {(label.kind, name_key(label.name)): label for label in library.labels()}
            names, same = numbered_names(item.name, self.kinds.longest_name(item.kind)), item.digest
            while namesake := labels.get((item.kind, name_key(name := next(names)))):
                if namesake.digest == same and namesake.game == item.game:
                    return False
            _add(library, item._replace(name=name))
            return True

        return sum(map(add_one, items))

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


def _add(library: OpenLibrary, item: Item) -> None:
    sizes = [len(item.contents), *(label.size for label in library.labels())]
    if len(sizes) > MOST_ITEMS or sum(sizes) > MOST_BYTES:
        raise Refusal("library-full", items=MOST_ITEMS, megabytes=MOST_MEBIBYTES)
    library.add(item)
