"""Give each room made on the page a season, from the games that it has finished."""

import json
from typing import Any

from alembic import op
from sqlalchemy import text

revision = "5"
down_revision = "4"

Json = dict[str, Any]

_BREAK_BETWEEN_EVENINGS = 6 * 3_600_000
_MOST_EVENINGS = 52
_LONERS = {"angel", "pied-piper", "prejudiced-manipulator", "white-werewolf"}

_ROOMS = "SELECT id FROM rooms WHERE origin = 'page' AND id IN (SELECT room_id FROM matches)"
_MATCHES = "SELECT room, state FROM matches WHERE room_id = :id ORDER BY number"
_SHELVE = "INSERT INTO shelves (room_id, name, value) VALUES (:id, 'season', :value)"


def upgrade() -> None:
    connection = op.get_bind()
    for room_id in connection.scalars(text(_ROOMS)).all():
        season: Json = {"evenings": [], "tallies": {}}
        for room, state in connection.execute(text(_MATCHES), {"id": room_id}):
            _count(season, json.loads(bytes(room)), json.loads(bytes(state)))
        season["evenings"] = season["evenings"][-_MOST_EVENINGS:]
        connection.execute(text(_SHELVE), {"id": room_id, "value": json.dumps(season).encode()})


def _count(season: Json, room: Json, state: Json) -> None:
    match, evenings = room["match"], season["evenings"]
    if not match.get("finishers"):
        return
    if not evenings or match["startedAt"] >= evenings[-1]["endedAt"] + _BREAK_BETWEEN_EVENINGS:
        evenings.append({"startedAt": match["startedAt"], "scores": {}})
    evenings[-1]["endedAt"] = match["finishedAt"]
    season["lastMatch"], season["lastResults"] = match["number"], []
    for seat in match["finishers"]:
        has_won, headings = seat in match.get("winners", []), _headings(room["game"], state, seat)
        season["lastResults"].append({"seat": seat, "hasWon": has_won, "headings": headings})
        _add(evenings[-1]["scores"], seat, has_won)
        for heading in headings:
            _add(season["tallies"].setdefault(seat, {}), heading, has_won)


def _headings(game: str, state: Json, seat: int) -> list[str]:
    if "village" not in state:
        return [game]
    player = state["village"]["players"][state["seats"].index(seat)]
    side = "alone" if player["role"] in _LONERS else player["side"]
    return [game, f"{game}/side/{side}", f"{game}/role/{player['role']}"]


def _add(scores: dict[Any, Json], key: object, has_won: bool) -> None:
    score = scores.setdefault(key, {"wins": 0, "games": 0})
    score["wins"] += has_won
    score["games"] += 1
