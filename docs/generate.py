"""Brings the docs' reference tables in line with the code: `make docs`.

Such a table follows a line like `<!-- make docs: rates -->`. The code gives its rows and their
first cells. Its heading, and any further cells, are written in the page and stay as they are.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import get_args

import click
import msgspec
from msgspec import inspect

from parlour.api.live.commands import RoomCommand
from parlour.api.rate_limits import DEFAULT_RATES
from parlour.cli import serve, simulate, words
from parlour.games.impostor.state import ImpostorSettings
from parlour.games.taboo.settings import TabooSettings
from parlour.games.werewolf.casting.reference import reference
from parlour.games.werewolf.casting.setup import CastSettings
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.master.settings import MasterSettings
from parlour.games.werewolf.timed.settings import TimedSettings
from parlour.rooms.core.commands import Arrival, BetweenGames, HostTool, SeatCommand

PAGES = sorted(Path(__file__).parent.rglob("*.md"))
TABLE = re.compile(r"<!-- make docs: (?P<name>.+) -->\n\n(?P<lines>(?:\|.*\n)+)")

Row = list[str]

SENDERS = {
    Arrival: "Anyone with a token",
    SeatCommand: "A seat",
    HostTool: "Host, as a tool",
    BetweenGames: "Host, as a tool, between games",
}
NARROWER_SENDERS = {
    "start": "Host",
    "hand-over": "Host",
    "skip-telling": "Host",
    "pass-console": "Game master",
    "back-master": "A player",
    "offer-link": "That seat, or the host",
}
"""These commands check their sender as they run, so their class does not say it."""


def code(*names: object) -> str:
    return ", ".join(f"`{name}`" for name in names)


def values(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata():
            return values(kind.type)
        case inspect.UnionType():
            return ", or ".join(map(values, kind.types))
        case inspect.NoneType():
            return code("null")
        case inspect.IntType():
            return f"{kind.ge} to {kind.le}"
        case inspect.LiteralType():
            return code(*kind.values)
        case inspect.EnumType():
            return code(*kind.cls)
        case inspect.ListType(max_length=int(most)):
            return f"up to {most}"
    return ""


def settings(struct: type, beyond: type = msgspec.Struct) -> Iterator[Row]:
    defaults = struct()
    for field in inspect.type_info(struct).fields:
        if field.name not in beyond.__struct_fields__:
            default = msgspec.json.encode(getattr(defaults, field.name)).decode().strip('"')
            yield [code(field.encode_name), code(default), values(field.type)]


def commands() -> Iterator[Row]:
    for command in get_args(RoomCommand):
        name, fields = command.__struct_config__.tag, msgspec.structs.fields(command)
        sender = next(SENDERS[base] for base in command.__mro__ if base in SENDERS)
        keys = (field.encode_name + "?" * (not field.required) for field in fields)
        yield [code(name), code(*keys), NARROWER_SENDERS.get(name, sender)]


def options(command: click.Command) -> Iterator[Row]:
    for option in command.params:
        if isinstance(option, click.Option):
            default = "".join(re.findall(r"\[default: (.*)\]", option.help or ""))
            if option.show_default:
                default = code(*option.default) if option.multiple else code(option.default)
            yield [code(*option.opts, *option.secondary_opts), default]


def roles() -> Iterator[Row]:
    for card in reference().roles:
        copies = f"exactly {card.fewest}" if card.fewest else "1" if card.most == 1 else "any"
        yield [code(card.role), card.side, copies, str(card.recommended_players or ""), card.power]


def tables() -> dict[str, Iterable[Row]]:
    book = reference()
    return {
        "roles": roles(),
        "night order": ([code(call), book.sources[call]] for call in book.night),
        "options of the roles": (
            [*row, option.topic, option.meaning]
            for row, option in zip(settings(Options), book.options, strict=True)
        ),
        "cast settings": settings(CastSettings),
        "timed settings": settings(TimedSettings, beyond=CastSettings),
        "master settings": settings(MasterSettings, beyond=CastSettings),
        "taboo settings": settings(TabooSettings),
        "impostor settings": settings(ImpostorSettings),
        "commands": commands(),
        "parlour serve": options(serve.serve),
        "parlour simulate": options(simulate.simulate),
        "parlour words show": options(words.show),
        "rates": ([code(name), code(rate)] for name, rate in DEFAULT_RATES.items()),
    }


def cells_of(table: re.Match[str]) -> list[Row]:
    lines = table["lines"].splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def refreshed(page: str) -> str:
    def rewrite(table: re.Match[str]) -> str:
        heading, _, *old_rows = cells_of(table)
        written, blank = {row[0]: row for row in old_rows}, [""] * len(heading)
        rows = [row + written.get(row[0], blank)[len(row) :] for row in tables()[table["name"]]]
        lines = (f"| {' | '.join(row)} |\n" for row in [heading, ["---"] * len(heading), *rows])
        return table[0].removesuffix(table["lines"]) + "".join(lines)

    return TABLE.sub(rewrite, page)


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(refreshed(path.read_text("utf-8")), "utf-8", newline="\n")
