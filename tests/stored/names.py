"""Every key, tag, value and default that is stored or sent, whatever its class is called.

`python -m tests.stored.names` pins those of this version, when it is released.
"""

from importlib.metadata import version
from pathlib import Path

import msgspec
from msgspec import NODEFAULT, inspect

from parlour.api.live import messages
from parlour.games.catalogue import all_games
from parlour.games.taboo.events import TabooEvent
from parlour.rooms.events import RoomEvent
from parlour.rooms.room import Room

PINNED = Path(__file__).with_name("names")


def current_names():
    """What can stand at each path, as in `{"room.language": {"str", 'default="en"'}}`."""
    roots = {
        "room": Room,
        "room-event": RoomEvent,
        "taboo-relay": TabooEvent,
        "client": messages.ClientFrame,
        "command": messages.RoomCommand,
        "server": messages.ServerFrame,
    }
    roots |= {body.__name__: body for body in messages.BODIES}
    for name, game in all_games({}).items():
        for part in "settings", "state", "move", "event":
            roots[f"{name}/{part}"] = getattr(game, f"{part}_type")
        roots |= {f"{name}/page-{n}": shape for n, shape in enumerate(game.page_types)}
    found = {}
    for root, shape in roots.items():
        for path, fact in _facts(root, inspect.type_info(shape)):
            found.setdefault(path, set()).add(fact)
    return found


def pinned_names(file):
    lines = (line.split("\t") for line in file.read_text("utf-8").splitlines())
    return {path: set(facts) for path, *facts in lines}


def _facts(path, info):
    match info:
        case inspect.Metadata():
            yield from _facts(path, info.type)
        case inspect.UnionType():
            for member in info.types:
                yield from _facts(path, member)
        case inspect.ListType() | inspect.VarTupleType():
            yield from _facts(f"{path}[]", info.item_type)
        case inspect.DictType():
            yield from _facts(f"{path}{{key}}", info.key_type)
            yield from _facts(f"{path}{{}}", info.value_type)
        case inspect.LiteralType():
            yield from ((path, f"={value}") for value in info.values)
        case inspect.EnumType():
            yield from ((path, f"={member.value}") for member in info.cls)
        case inspect.StructType():
            yield from _fields(f"{path}<{info.tag}>" if info.tag else path, info)
        case _:
            yield path, type(info).__name__.removesuffix("Type").lower()


def _fields(path, struct):
    yield path, "object"
    for field in struct.fields:
        inner = f"{path}.{field.encode_name}"
        yield from _facts(inner, field.type)
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        if default is not NODEFAULT and not isinstance(default, msgspec.Struct):
            yield inner, f"default={msgspec.json.encode(default).decode()}"


if __name__ == "__main__":
    with (PINNED / f"{version('parlour')}.tsv").open("x", encoding="utf-8") as file:
        for path, facts in current_names().items():
            print(path, *sorted(facts), sep="\t", file=file)
