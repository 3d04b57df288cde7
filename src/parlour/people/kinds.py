"""The kinds of item in a library, and how each gets out of a room and into one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Raw

from parlour.games.interface import AnyGame, Refusal, Shelf
from parlour.games.keeping import Keepable, WithKeepables
from parlour.games.structs import Message
from parlour.rooms import hosting, matches
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.names import checked_title
from parlour.rooms.core.room import Room, Seat
from parlour.rooms.seats import seating
from parlour.storage.library import Item

SETUP, PLAYERS = "setup", "players"
_LONGEST_PLAYER_NAME = 24

Use = Callable[[Draft, Seat], None]
"""A host's command that brings an item into their room."""


class Source(NamedTuple):
    """A room to copy from."""

    room: Room
    game: AnyGame
    settings: Any
    shelf: Shelf


class Kind(ABC):
    """But for `offered`, its methods may take seconds."""

    longest_name = 40

    @abstractmethod
    def offered(self, source: Source) -> list[str]:
        """What the room has of this kind. One without a name of its own is the empty string."""

    @abstractmethod
    def copy(self, name: str, source: Source) -> Any:
        """The contents of one that is offered."""

    @abstractmethod
    def checked(self, game: str | None, contents: bytes) -> Any:
        """Tidy the contents that came in a file, or raise a `Refusal` or msgspec's error."""

    @abstractmethod
    def use(self, item: Item) -> Use: ...


class Setup(Message):
    settings: Raw
    needs: dict[str, dict[str, Raw]] = {}
    """By kind and name, the contents of what the settings only name."""


def pack(game: AnyGame, settings: Any, shelf: Shelf) -> Setup:
    needs = {
        kept.kind: {name: Raw(encode(kept.copy(name, settings, shelf))) for name in names}
        for kept in keepables_of(game)
        if (names := kept.needed_by(settings, shelf))
    }
    return Setup(Raw(encode(game.for_any_room(settings))), needs)


class Setups(Kind):
    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games

    def offered(self, source: Source) -> list[str]:
        return [""]

    def copy(self, name: str, source: Source) -> Setup:
        return pack(source.game, source.settings, source.shelf)

    def checked(self, game: str | None, contents: bytes) -> Setup:
        settings, needs = self._unpack(game, contents)
        shelf: Shelf = {}
        for kept, needed in needs.items():
            tidied = {name: kept.checked(each) for name, each in needed.items()}
            settings = kept.restore(tidied, settings, shelf)
        return pack(self._game(game), settings, shelf)

    def use(self, item: Item) -> Use:
        saved, needs = self._unpack(item.game, item.contents)

        def use(draft: Draft, host: Seat) -> None:
            settings = saved
            matches.choose_game(draft, host, item.game or "")
            for kept, needed in needs.items():
                settings = kept.restore(needed, settings, draft.context.shelf)
            matches.set_up(draft, host, settings)

        return use

    def _game(self, name: str | None) -> AnyGame:
        if name is None or name not in self._games:
            raise Refusal("unknown-game")
        return self._games[name]

    def _unpack(
        self, game_name: str | None, contents: bytes
    ) -> tuple[Any, dict[Keepable[Any, Any], dict[str, Any]]]:
        game, setup = self._game(game_name), decode(contents, Setup)
        return decode(setup.settings, game.settings_type), {
            kept: {
                name: decode(each, kept.contents_type)
                for name, each in setup.needs.get(kept.kind, {}).items()
            }
            for kept in keepables_of(game)
        }


class PlayerLists(Kind):
    """Using one adds a seat without a phone for each name that is not in the room."""

    def offered(self, source: Source) -> list[str]:
        return [""] if self.copy("", source) else []

    def copy(self, name: str, source: Source) -> list[str]:
        room = source.room
        return [seat.name for seat in room.members() if seat.is_a_persons and seat.id != room.host]

    def checked(self, game: str | None, contents: bytes) -> list[str]:
        names = decode(contents, Annotated[list[str], Meta(min_length=1, max_length=60)])
        return [checked_title(name, _LONGEST_PLAYER_NAME) for name in names]

    def use(self, item: Item) -> Use:
        def use(draft: Draft, host: Seat) -> None:
            for name in decode(item.contents, list[str]):
                if all(s.left and not s.is_removed for s in seating.named(draft.room, name)):
                    hosting.AddSeat(name).run(draft, host)

        return use


class GameThings(Kind):
    """A kind that games define. Using one chooses such a game, if the room has another."""

    def __init__(self, keepable: Keepable[Any, Any], game: str) -> None:
        self.longest_name = keepable.longest_name
        self._keepable = keepable
        self._game = game

    def offered(self, source: Source) -> list[str]:
        is_used = self._is_used_by(source.game)
        return self._keepable.names(source.settings, source.shelf) if is_used else []

    def copy(self, name: str, source: Source) -> Any:
        return self._keepable.copy(name, source.settings, source.shelf)

    def checked(self, game: str | None, contents: bytes) -> Any:
        return self._keepable.checked(decode(contents, self._keepable.contents_type))

    def use(self, item: Item) -> Use:
        contents = decode(item.contents, self._keepable.contents_type)

        def use(draft: Draft, host: Seat) -> None:
            game = draft.room.game if self._is_used_by(draft.game) else self._game
            settings = matches.choose_game(draft, host, game)
            entrants, shelf = draft.room.entrants(draft.game), draft.context.shelf
            chosen = self._keepable.bring(item.name, contents, settings, entrants, shelf)
            matches.set_up(draft, host, chosen)

        return use

    def _is_used_by(self, game: AnyGame) -> bool:
        return any(each.kind == self._keepable.kind for each in keepables_of(game))


class Kinds(dict[str, Kind]):
    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        super().__init__({SETUP: Setups(games), PLAYERS: PlayerLists()})
        for game in games.values():
            for keepable in keepables_of(game):
                self.setdefault(keepable.kind, GameThings(keepable, game.name))

    def longest_name(self, kind: str) -> int:
        return self[kind].longest_name

    def item(self, kind: str, typed_name: str, game: str | None, contents: Any) -> Item:
        name = checked_title(typed_name, self.longest_name(kind))
        entries = len(contents) if isinstance(contents, list) else None
        return Item(kind, name, game if kind == SETUP else None, entries, encode(contents))


def keepables_of(game: AnyGame) -> list[Keepable[Any, Any]]:
    return list(game.keepables) if isinstance(game, WithKeepables) else []
