"""Give seasons their points, and note which seats played each past game."""

import json
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Index, Integer, text

revision = "9"
down_revision = "8"

Json = dict[str, Any]

_POINTS = {"millers-hollow": 3, "classic": 3, "game-master": 3, "taboo": 2, "impostor": 1}

_ROOMS = "SELECT id FROM rooms WHERE origin = 'page' AND id IN (SELECT room_id FROM matches)"
_ROOM = "SELECT room FROM rooms WHERE id = :id"
_MATCHES = "SELECT number, room, state FROM matches WHERE room_id = :id"
_PLAYERS = "SELECT number, seat, user_id FROM players WHERE room_id = :id"
_SEASON = "SELECT value FROM shelves WHERE room_id = :id AND name = 'season'"
_SHELVE = "UPDATE shelves SET value = :value WHERE room_id = :id AND name = 'season'"


def upgrade() -> None:
    parts = op.create_table(
        "parts",
        Column("room_id", BigInteger, primary_key=True, autoincrement=False),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("line", Integer, nullable=False),
        Index("parts_of_a_line", "room_id", "line"),
    )
    connection = op.get_bind()
    for room_id in connection.scalars(text(_ROOMS)).all():
        key = {"id": room_id}
        players = connection.execute(text(_PLAYERS), key).all()
        merged = _merged(_read(connection.scalar(text(_ROOM), key)), players)
        season = _read(connection.scalar(text(_SEASON), key))
        played = {(number, seat) for number, seat, _ in players}
        for number, stored_room, state in connection.execute(text(_MATCHES), key):
            if room := _read(stored_room):
                played |= {(number, seat) for seat in _seats_in(room, _read(state))}
                _add_to_its_evening(season, room, merged)
        rows = [
            {"room_id": room_id, "number": number, "seat": seat, "line": merged.get(seat, seat)}
            for number, seat in played
        ]
        if rows:
            connection.execute(parts.insert(), rows)
        season["merged"] = merged
        season["points"] = {
            seat: sum(_POINTS.get(heading, 0) * score["wins"] for heading, score in line.items())
            for seat, line in season.get("tallies", {}).items()
        }
        for result in season.get("lastResults", []):
            result["points"] = _POINTS.get(result["headings"][0], 0) * result["hasWon"]
        connection.execute(text(_SHELVE), key | {"value": json.dumps(season).encode()})


def _read(stored: Any) -> Json:
    """One damaged room must not keep the server from starting."""
    try:
        value = json.loads(bytes(stored or b"{}"))
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def _merged(room: Json, players: Any) -> dict[int, int]:
    """Signing in has merged a seat if it is gone, and whoever played it has another."""
    seats = room.get("seats", []) + room.get("formerSeats", [])
    of_user = {seat.get("user"): seat["id"] for seat in seats}
    here = {seat["id"] for seat in seats}
    return {
        seat: of_user[user] for _, seat, user in players if seat not in here and user in of_user
    }


def _seats_in(room: Json, state: Json) -> set[int]:
    in_teams = state.get("players", []) + state.get("formerPlayers", [])
    named = {
        *room["match"].get("finishers", []),
        *state.get("seats", []),
        *state.get("dealt", []),
        *(player["seat"] for player in in_teams),
    }
    return named & {seat["id"] for seat in room.get("seats", [])}


def _add_to_its_evening(season: Json, room: Json, merged: dict[int, int]) -> None:
    match = room["match"]
    begun = [each for each in season.get("evenings", []) if each["startedAt"] <= match["startedAt"]]
    for seat in match.get("winners", []) if begun else ():
        if score := begun[-1]["scores"].get(str(merged.get(seat, seat))):
            score["points"] = score.get("points", 0) + _POINTS.get(room["game"], 0)
