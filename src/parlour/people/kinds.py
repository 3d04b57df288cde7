"""The kinds of item in a library, and how each gets out of a room and into one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from msgspec import Meta, Raw, json

from parlour.games.blobs import Blob, Blobs
from parlour.games.interface import AnyGame, Refusal
from parlour.games.keeping import Keepable, WithKeepables
from parlour.games.structs import Message
from parlour.rooms import hosting, matches
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.names import checked_title
from parlour.rooms.core.room import Room, Seat
from parlour.rooms.seats import seating
from parlour.storage.library import Item, reference_to

SETUP, PLAYERS = "setup", "players"
_LONGEST_PLAYER_NAME = 24

Needed = TypeVar("Needed")
Use = Callable[[Draft, Seat], None]
"""A host's command that brings an item into their room."""


class Source(NamedTuple):
    """A room to copy from."""

    room: Room
    game: AnyGame
    settings: Any
    blobs: Blobs


class Kind(ABC):
    longest_name = 40

    @abstractmethod
    def offered(self, source: Source) -> Mapping[str, Any]:
        """What the room has of this kind. One without a name of its own has the empty string."""

    @abstractmethod
    def checked(self, game: str | None, written: bytes) -> Any:
        """Tidy what came in a file, which may take seconds. Raises `Refusal` or msgspec's error."""

    @abstractmethod
    def use(self, item: Item) -> Use: ...


class Setup(Message, Generic[Needed]):
    settings: Raw
    needs: dict[str, dict[str, Needed]] = {}
    """By kind and name, what the settings only name: blobs, or in a file their contents."""


def pack(game: AnyGame, settings: Any, blobs: Blobs) -> Setup[Blob]:
    needs = {kept.kind: kept.needed_by(settings, blobs) for kept in keepables_of(game)}
    return Setup(Raw(encode(game.for_any_room(settings))), {k: n for k, n in needs.items() if n})


def contents_of(item: Item, kind: Any) -> Any:
    blobs = {blob.digest.hex(): blob for blob in item.blobs}
    return json.decode(item.contents, type=kind, dec_hook=lambda _, found: blobs[found["blob"]])


class Setups(Kind):
    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games

    def offered(self, source: Source) -> dict[str, Setup[Blob]]:
        return {"": pack(source.game, source.settings, source.blobs)}

    def checked(self, game: str | None, written: bytes) -> Setup[Blob]:
        chosen, setup, blobs = self._game(game), decode(written, Setup[Raw]), Blobs()
        settings = decode(setup.settings, chosen.settings_type)
        if len(encode(settings)) > matches.LARGEST_SETTINGS:
            raise Refusal("bad-settings")
        for kept in keepables_of(chosen):
            needed = setup.needs.get(kept.kind, {})
            tidied = {name: kept.checked(bytes(each)) for name, each in needed.items()}
            settings = kept.restore(tidied, settings, blobs)
        return pack(chosen, settings, blobs)

    def use(self, item: Item) -> Use:
        return use_setup(self._game(item.game), contents_of(item, Setup[Blob]))

    def _game(self, name: str | None) -> AnyGame:
        if name is None or name not in self._games:
            raise Refusal("unknown-game")
        return self._games[name]


def use_setup(game: AnyGame, setup: Setup[Blob]) -> Use:
    def use(draft: Draft, host: Seat) -> None:
        settings = decode(setup.settings, game.settings_type)
        matches.choose_game(draft, host, game.name)
        for kept in keepables_of(game):
            settings = kept.restore(setup.needs.get(kept.kind, {}), settings, draft.context.blobs)
        if draft.room.is_on_a_call:  # A set-up can begin a call, but ends none.
            settings = matches.as_the_room_is_placed(draft, settings)
        matches.set_up(draft, host, settings)

    return use


class PlayerLists(Kind):
    """Using one adds a seat without a phone for each name that is not in the room."""

    def offered(self, source: Source) -> dict[str, list[str]]:
        room = source.room
        names = [seat.name for seat in room.members() if seat.is_a_persons and seat.id != room.host]
        return {"": names} if names else {}

    def checked(self, game: str | None, written: bytes) -> list[str]:
        names = decode(written, Annotated[list[str], Meta(min_length=1, max_length=60)])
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

    def offered(self, source: Source) -> Mapping[str, Any]:
        is_used = self._is_used_by(source.game)
        return self._keepable.in_room(source.settings, source.blobs) if is_used else {}

    def checked(self, game: str | None, written: bytes) -> Any:
        return self._keepable.checked(written)

    def use(self, item: Item) -> Use:
        contents = contents_of(item, self._keepable.contents_type)

        def use(draft: Draft, host: Seat) -> None:
            game = draft.room.game if self._is_used_by(draft.game) else self._game
            settings = matches.choose_game(draft, host, game)
            entrants, blobs = draft.room.entrants(draft.game), draft.context.blobs
            chosen = self._keepable.bring(item.name, contents, settings, entrants, blobs)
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
        def refer(blob: Blob) -> Raw:
            blobs.append(blob)
            return Raw(reference_to(blob))

        name, blobs = checked_title(typed_name, self.longest_name(kind)), list[Blob]()
        data, entries = json.encode(contents, enc_hook=refer), _entries_in(contents)
        return Item(kind, name, game if kind == SETUP else None, entries, data, blobs)


def _entries_in(contents: Any) -> int | None:
    if isinstance(contents, Blob):
        return contents.entries
    return len(contents) if isinstance(contents, list) else None


def keepables_of(game: AnyGame) -> list[Keepable[Any, Any]]:
    return list(game.keepables) if isinstance(game, WithKeepables) else []
