"""A library, or part of one, as a file to pass on; see docs/reference/rooms.md."""

from collections.abc import Iterable
from contextlib import suppress
from json import detect_encoding
from typing import Literal

from msgspec import DecodeError, Raw

from parlour.games.interface import Refusal
from parlour.games.structs import Message
from parlour.people.kinds import SETUP, Kinds
from parlour.people.library import MOST_ITEMS, MOST_MEBIBYTES
from parlour.rooms.core.codec import decode, encode
from parlour.storage.library import Item
from parlour.storage.upgrades import MISSHAPEN, Json, setups

FILE_FORMAT = 2

_UNREADABLE = (DecodeError, UnicodeError, RecursionError)


class FileItem(Message):
    kind: str
    name: str
    contents: Raw
    game: str | None = None


class FileHead(Message):
    """What every format, also a later one, starts with."""

    parlour: Literal["library"]
    format: int


class LibraryFile(FileHead):
    items: list[FileItem]


def write_file(items: Iterable[Item]) -> bytes:
    written = [FileItem(item.kind, item.name, Raw(item.written), item.game) for item in items]
    return encode(LibraryFile("library", FILE_FORMAT, written))


def read_file(kinds: Kinds, data: bytes) -> list[Item]:
    """Refuses the whole file if any of it is wrong. It may take seconds."""
    try:
        text = data.decode(detect_encoding(data)).encode()
        if decode(text, FileHead).format > FILE_FORMAT:
            raise Refusal("library-file-newer")
        file = decode(text, LibraryFile)
    except _UNREADABLE:
        raise Refusal("not-a-library-file") from None
    if len(file.items) > MOST_ITEMS:
        raise Refusal("library-full", items=MOST_ITEMS, megabytes=MOST_MEBIBYTES)
    items = file.items if file.format == FILE_FORMAT else map(_upgraded, file.items)
    return [_checked(item, number, kinds) for number, item in enumerate(items, 1)]


def _upgraded(item: FileItem) -> FileItem:
    if item.kind == SETUP:
        with suppress(*MISSHAPEN, RecursionError):  # Checking it then names the fault.
            setup = decode(item.contents, Json)
            setup["settings"] = setups.upgraded(item.game, setup["settings"])
            item.contents = Raw(encode(setup))
    return item


def _checked(item: FileItem, number: int, kinds: Kinds) -> Item:
    try:
        if item.kind not in kinds:
            raise Refusal("unknown-kind")
        contents = kinds[item.kind].checked(item.game, bytes(item.contents))
        return kinds.item(item.kind, item.name, item.game, contents)
    except Refusal as refusal:
        raise Refusal("bad-item", item=number, cause=refusal.code, **refusal.details) from None
    except _UNREADABLE:
        raise Refusal("bad-item", item=number, cause="bad-contents") from None
