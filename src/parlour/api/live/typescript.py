"""Prints the page's TypeScript types, generated from the structs that the server sends."""

import json
from collections.abc import Iterable
from typing import Any, get_type_hints

from msgspec import NODEFAULT, inspect

from parlour.api.live import frames
from parlour.api.live.app import BODIES
from parlour.api.live.commands import RoomCommand
from parlour.games.catalogue import all_games
from parlour.games.interface import AnyGame
from parlour.rooms.core.events import RoomEvent

_SCALARS: dict[type[inspect.Type], str] = {
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.NoneType: "null",
    inspect.RawType: "unknown",
    inspect.AnyType: "unknown",
}

# What the fields hold that the structs leave open, because a game fills them or they are
# encoded ahead of time. A struct with a game's field takes the game's name as a parameter.
_OPEN_FIELDS = {
    "command": "RoomCommand",
    "room": "RoomView",
    "settings": 'Games[Name]["settings"]',
    "preview": 'Games[Name]["preview"] | null',
    "view": 'Games[Name]["view"] | null',
    "move": 'Games[Name]["move"]',
    "event": 'Games[Name]["event"] | RoomEvent',
}


class _Declarations:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._declared: dict[str, type] = {}

    def alias(self, name: str, python_type: Any) -> None:
        self.lines.append(f"export type {name} = {self.of(python_type)};")

    def of(self, python_type: Any) -> str:
        return self._name(inspect.type_info(python_type))

    def _name(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata(extra={"typescript": str(name)}):
                return name  # One of the game's `page_types`, which is known only after its struct.
            case inspect.Metadata():
                return self._name(info.type)
            case inspect.UnionType():
                return " | ".join(map(self._name, info.types))
            case inspect.LiteralType():
                return _literals(info.values)
            case inspect.ListType() | inspect.VarTupleType():
                return f"Array<{self._name(info.item_type)}>"
            case inspect.DictType():
                return (
                    f"Partial<Record<{self._name(info.key_type)}, {self._name(info.value_type)}>>"
                )
            case inspect.EnumType() | inspect.StructType():
                self._declare(info)
                return info.cls.__name__
        return _SCALARS[type(info)]

    def _declare(self, info: inspect.EnumType | inspect.StructType) -> None:
        name = info.cls.__name__
        if name in self._declared:
            if self._declared[name] is not info.cls:
                raise ValueError(f"two wire types are called {name}")
            return
        self._declared[name] = info.cls
        if isinstance(info, inspect.EnumType):
            self.lines.append(f"export type {name} = {_literals(m.value for m in info.cls)};")
            return
        tag = [f"  type: {json.dumps(info.tag)};"] if info.tag else []
        fields = [self._field(info, field) for field in info.fields]
        if any("Games[Name]" in field for field in fields):
            name += "<Name extends GameName = GameName>"
        self.lines.append("\n".join([f"export interface {name} {{", *tag, *fields, "}"]))

    def _field(self, struct: inspect.StructType, field: inspect.Field) -> str:
        is_unset = field.default is NODEFAULT and field.default_factory is NODEFAULT
        optional = not field.required and (is_unset or struct.cls.__struct_config__.omit_defaults)
        name, kind = field.encode_name, self._name(field.type)
        if "unknown" in kind:
            kind = _OPEN_FIELDS.get(name, kind)
        return f"  {name}{'?' * optional}: {kind};"

    def game(self, game: AnyGame) -> str:
        """A row of the table `Games`."""
        for page_type in game.page_types:
            self.of(page_type)
        types = {
            "settings": self.of(game.settings_type),
            "preview": self.of(get_type_hints(game.preview)["return"]),
            "view": self.of(get_type_hints(game.view)["return"]),
            "move": self.of(game.move_type),
            "event": self.of(game.event_type) if game.event_type else "never",
        }
        fields = "".join(f"    {name}: {kind};\n" for name, kind in types.items())
        return f"  {json.dumps(game.name)}: {{\n{fields}  }};"


def _literals(values: Iterable[object]) -> str:
    return " | ".join(map(json.dumps, values))


def typescript(games: Iterable[AnyGame]) -> str:
    declarations = _Declarations()
    declarations.alias("ClientFrame", frames.ClientFrame)
    declarations.alias("ServerFrame", frames.ServerFrame)
    declarations.alias("RoomCommand", RoomCommand)
    declarations.alias("RoomEvent", RoomEvent)
    for body in BODIES:
        declarations.of(body)
    rows = [declarations.game(game) for game in games]
    table = ["export interface Games {", *rows, "}", "export type GameName = keyof Games;"]
    return "\n".join(["// Generated from the server's structs.", *table, *declarations.lines])


if __name__ == "__main__":
    print(typescript(all_games({}).values()))
