"""Let nodes tell each other when an outage began."""

from alembic import op
from sqlalchemy import BigInteger, Column

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("nodes", Column("outage_began_at", BigInteger))
