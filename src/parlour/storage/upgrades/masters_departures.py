"""From format 3 to 4, for games with a game master."""

from parlour.storage.upgrades import Json


def upgrade(room: Json, state: Json | None) -> None:
    if state is None or room["game"] != "game-master":
        return
    players = state.get("village", {}).get("players", [])
    left_alive = [state["seats"][p["position"]] for p in players if p.get("diedOf") == "left"]
    state["gone"] = list(dict.fromkeys([*map(int, state.pop("departures", {})), *left_alive]))
    # Own roles joined only a hand-picked cast, and this one has been drawn without them.
    if (settings := state.get("undealt", {}).get("settings", {})).get("casting") != "custom":
        settings.pop("ownRoles", None)
