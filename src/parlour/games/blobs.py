"""Long lists that never change, such as decks. Each is held once, in memory and on disk."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary


class Blob:
    """Two with the same contents are the same object."""

    __slots__ = ("__weakref__", "contents", "digest", "entries", "index")

    def __init__(self, digest: bytes, entries: int, index: bytes, contents: bytes) -> None:
        self.digest = digest
        self.entries = entries
        self.index = index
        """Whatever the game needs to find an entry without reading the others."""
        self.contents = contents
        """JSON, as it stands in a library's file."""

    @property
    def size(self) -> int:
        return len(self.index) + len(self.contents)

    def __reduce__(self) -> tuple[Callable[..., "Blob"], tuple[Any, ...]]:
        return known_blob, (self.digest, self.entries, self.index, self.contents)


Blobs = dict[str, Blob]
"""Those that a room refers to, under its own names for them."""

IN_MEMORY = WeakValueDictionary[bytes, Blob]()


def new_blob(entries: int, index: bytes, contents: bytes) -> Blob:
    return known_blob(sha256(contents).digest(), entries, index, contents)


def known_blob(digest: bytes, entries: int, index: bytes, contents: bytes) -> Blob:
    return IN_MEMORY.setdefault(digest, Blob(digest, entries, index, contents))


def bytes_in_memory() -> int:
    # Other threads add to it, and `valuerefs` copies it in one step.
    return sum(blob.size for ref in IN_MEMORY.valuerefs() if (blob := ref()))
