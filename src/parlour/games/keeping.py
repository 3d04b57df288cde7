"""Things of a game that a person can keep in their library, and bring to another room."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, Generic, TypeVar

from parlour.games.interface import Entrant, Settings, Shelf

Contents = TypeVar("Contents")


class Keepable(ABC, Generic[Settings, Contents]):
    """One kind of thing, such as a deck. Its name is no part of its contents."""

    kind: str
    contents_type: Any
    longest_name: int

    @abstractmethod
    def names(self, settings: Settings, shelf: Shelf) -> list[str]:
        """Those that a room has."""

    @abstractmethod
    def copy(self, name: str, settings: Settings, shelf: Shelf) -> Contents: ...

    @abstractmethod
    def checked(self, contents: Contents) -> Contents:
        """Tidy what came in a file, or refuse it. It may take seconds."""

    @abstractmethod
    def bring(
        self,
        name: str,
        contents: Contents,
        settings: Settings,
        entrants: Sequence[Entrant],
        shelf: Shelf,
    ) -> Settings:
        """Add it to a room and choose it, without replacing anything that the room has."""

    def needed_by(self, settings: Settings, shelf: Shelf) -> list[str]:
        """Those on the shelf that the settings only name. A set-up takes them along."""
        return []

    def missing(self, settings: Settings, shelf: Shelf) -> list[str]:
        """Those that the settings name, and that neither the shelf nor the server has."""
        return []

    def restore(self, needed: Mapping[str, Contents], settings: Settings, shelf: Shelf) -> Settings:
        """Add what a set-up has brought to a room, and make its settings fit that room."""
        return settings


class WithKeepables:
    keepables: Sequence[Keepable[Any, Any]]


def numbered_names(name: str, longest: int) -> Iterator[str]:
    """The name itself, and then "name (2)", "name (3)" and so on."""
    yield name
    for number in count(2):
        ending = f" ({number})"
        yield name[: longest - len(ending)].rstrip() + ending
