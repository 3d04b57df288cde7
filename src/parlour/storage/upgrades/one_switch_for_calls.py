"""From format 5 to 6: a room whose game was set up for a call is on one."""

from parlour.storage.upgrades import Json


def upgrade(room: Json, state: Json | None) -> None:
    settings = room["settings"].get(room["game"], {})
    is_a_call = settings.get("onACall") or settings.get("typesClues")
    if is_a_call and not room["policy"].get("singleGame"):
        room["isOnACall"] = True
