"""`parlour rooms`."""

import asyncio
from functools import partial
from typing import Any

import click
from msgspec import DecodeError
from sqlalchemy import Row

from parlour.cli.options import database_option, json_option
from parlour.cli.stored import existing_database
from parlour.clock import Clock, iso_date
from parlour.games.structs import Message
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.core.room import Room
from parlour.storage.clock import ClockStore
from parlour.storage.oversight import close_room, latest_rooms, room_with_code


class Listed(Message):
    code: str
    origin: str
    changed_at: str
    state: str = "unreadable"
    game: str = ""
    name: str = ""
    players: list[str] = []


@click.group()
def rooms() -> None:
    """Look after rooms, even while games are running."""


@rooms.command("list")
@click.option("--most", default=100, type=click.IntRange(0), show_default=True, help="0 is all.")
@json_option
@database_option
def list_rooms(most: int, as_json: bool, database: str) -> None:
    """List the rooms, starting with the one that changed last."""
    with existing_database(database) as opened:
        ClockStore(opened).resume(clock := Clock())
        rows = asyncio.run(opened.read(lambda db: list(latest_rooms(db, most or None))))
        found = [_listed(row, clock) for row in rows]
    if as_json:
        click.echo(encode(found))
        return
    for room in found:
        _print(room)
    if not found:
        click.echo("There are no rooms.")


@rooms.command()
@click.argument("code")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@database_option
def close(code: str, yes: bool, database: str) -> None:
    """Delete the room CODE with its chat and its past games. Its players are sent out."""
    with existing_database(database) as opened:
        if (row := asyncio.run(opened.read(partial(room_with_code, typed=code)))) is None:
            raise click.ClickException(f"No room has the code {code!r}.")
        if not yes:
            ClockStore(opened).resume(clock := Clock())
            _print(_listed(row, clock))
            question = "Delete this room for good, with its past games, scores, decks and chat?"
            click.confirm(question, abort=True)
        asyncio.run(opened.write(partial(close_room, code=row.code)))
    click.echo(f"Room {row.code} is closed.")


def _print(room: Listed) -> None:
    facts = f"{room.code:5}  {room.changed_at}  {room.state:10}  {room.game:14}"
    names = (ascii(name) if not name.isprintable() else name for name in room.players)
    title = f"{room.name!r}: " if room.name else ""
    click.echo(f"{facts}  {title}{', '.join(names)}".encode())


def _listed(row: Row[Any], clock: Clock) -> Listed:
    listed = Listed(row.code, row.origin, iso_date(clock.date_of(row.updated_at)))
    try:
        room = decode(row.room, Room)
    except DecodeError:
        return listed
    listed.state = "playing" if room.is_playing else "over" if room.match else "lobby"
    listed.game, listed.name = room.game, room.name
    listed.players = [seat.name for seat in room.members()]
    return listed
