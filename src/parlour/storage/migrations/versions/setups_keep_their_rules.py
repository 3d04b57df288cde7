"""Upgrade the settings of saved and last set-ups, which have no format number."""

import hashlib
from contextlib import suppress

from alembic import op
from msgspec import json
from sqlalchemy import text

from parlour.storage.upgrades import MISSHAPEN, setups

revision = "7"
down_revision = "6"

_OF_WEREWOLF = "game IN ('classic', 'millers-hollow', 'game-master')"
_LAST = f"SELECT user_id, game, settings FROM last_setups WHERE {_OF_WEREWOLF}"
_STORE_LAST = "UPDATE last_setups SET settings = :settings WHERE user_id = :user AND game = :game"
_SAVED = f"SELECT id, game, contents FROM library WHERE kind = 'setup' AND {_OF_WEREWOLF}"
_STORE_SAVED = "UPDATE library SET contents = :data, size = :size, digest = :digest WHERE id = :id"


def upgrade() -> None:
    """A damaged row stays as it is, so that it cannot keep the server from starting."""
    connection = op.get_bind()
    for user, game, stored in connection.execute(text(_LAST)).all():
        with suppress(*MISSHAPEN):
            settings = setups.upgraded(game, json.decode(stored))
            row = {"user": user, "game": game, "settings": json.encode(settings)}
            connection.execute(text(_STORE_LAST), row)
    for item, game, stored in connection.execute(text(_SAVED)).all():
        with suppress(*MISSHAPEN):
            setup = json.decode(stored)
            data = json.encode(setup | {"settings": setups.upgraded(game, setup["settings"])})
            row = {"data": data, "size": len(data), "digest": hashlib.sha256(data).digest()}
            connection.execute(text(_STORE_SAVED), row | {"id": item})
