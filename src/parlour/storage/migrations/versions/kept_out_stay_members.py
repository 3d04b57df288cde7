"""Note the rooms that have kept somebody out, so that this follows them when they sign in."""

from contextlib import suppress

from alembic import op
from msgspec import json
from sqlalchemy import text

from parlour.storage.upgrades import MISSHAPEN

revision = "10"
down_revision = "9"

_ROOMS = "SELECT id, room, updated_at FROM rooms WHERE origin = 'page'"
_ADD = (
    "INSERT INTO members (room_id, user_id, seen_at) SELECT :room, id, :at FROM users"
    " WHERE id = :user ON CONFLICT DO NOTHING"
)


def upgrade() -> None:
    connection = op.get_bind()
    for room_id, stored, updated_at in connection.execute(text(_ROOMS)).all():
        with suppress(*MISSHAPEN):
            room = json.decode(stored)
            for seat in room.get("seats", []) + room.get("formerSeats", []):
                if seat.get("departure") == "removed" and seat.get("user"):
                    row = {"room": room_id, "user": seat["user"], "at": updated_at}
                    connection.execute(text(_ADD), row)
