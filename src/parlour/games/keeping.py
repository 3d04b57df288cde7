"""Things of a game that a person can keep in their library, and bring to another room."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, Generic, TypeVar

from parlour.games.blobs import Blobs
from parlour.games.interface import Entrant, Settings

Contents = TypeVar("Contents")


class Keepable(ABC, Generic[Settings, Contents]):
    """One kind of thing, such as a deck. Its name is no part of its contents."""

    kind: str
    contents_type: Any
    longest_name: int

    @abstractmethod
    def in_room(self, settings: Settings, blobs: Blobs) -> Mapping[str, Contents]:
        """Those that a room has, by name."""

    @abstractmethod
    def checked(self, written: bytes) -> Contents:
        """Tidy the JSON that came in a file, or refuse it. It may take seconds."""

    @abstractmethod
    def bring(
        self,
        name: str,
        contents: Contents,
        settings: Settings,
        entrants: Sequence[Entrant],
        blobs: Blobs,
    ) -> Settings:
        """Add it to a room and choose it, without replacing anything that the room has."""

    def needed_by(self, settings: Settings, blobs: Blobs) -> Blobs:
        """Those of the room's blobs that the settings only name. A set-up takes them along."""
        return {}

    def missing(self, settings: Settings, blobs: Blobs) -> list[str]:
        """Those that the settings name, and that neither the room nor the server has."""
        return []

    def restore(self, needed: Blobs, settings: Settings, blobs: Blobs) -> Settings:
        """Add what a set-up has brought to a room, and make its settings fit that room."""
        return settings


class WithKeepables:
    keepables: Sequence[Keepable[Any, Any]]


def numbered_names(name: str, longest: int) -> Iterator[str]:
    """The name itself, and then "name (2)", "name (3)" and so on."""
    yield name
    yield from (numbered(name, number, longest) for number in count(2))


def numbered(name: str, number: int, longest: int) -> str:
    ending = f" ({number})"
    return name[: longest - len(ending)].rstrip() + ending
