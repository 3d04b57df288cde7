"""Delete the events that were undone, and find a match's events without reading the room's."""

from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.execute("DELETE FROM events WHERE void")
    op.create_index("events_of_a_match", "events", ["room_id", "match"])
