"""From format 1 to 2. Write out the changed defaults, so that nothing plays differently."""

from parlour.storage.upgrades import Json

_OLD_DEFAULTS: dict[str, Json] = {
    "classic": {
        "hunch": False,
        "everyonePicks": False,
        "publicDayChat": False,
        "introduction": False,
        "packChat": True,
    },
    "millers-hollow": {
        "hunch": False,
        "introduction": False,
        "bots": "quiet",
        "loversWinOnlyTogether": False,
    },
    "game-master": {"loversWinOnlyTogether": False},
}


def upgrade(room: Json, state: Json | None) -> None:
    for game, settings in room["settings"].items():
        is_on_the_page = room["policy"]["origin"] == "page"
        (upgrade_setup if is_on_the_page else _keep_the_rules)(game, settings)
    _move_links_out_of_seats(room)
    if state is None or room["game"] not in _OLD_DEFAULTS:
        return
    if settings := (state.get("undealt") or state).get("settings"):
        _keep_the_rules(room["game"], settings)
    if village := state.get("village"):
        village["options"].setdefault("seerIsTalkative", True)
    if room["game"] == "millers-hollow":
        _move_night_answers_to_picks(state)


def upgrade_setup(game: str | None, settings: Json) -> None:
    """For games still to come. Nobody chose the lovers' rule, which is not on the page."""
    _keep_the_rules(game, settings)
    if "loversWinOnlyTogether" in settings:
        settings["loversWinOnlyTogether"] = True


def _keep_the_rules(game: str | None, settings: Json) -> None:
    for key, value in _OLD_DEFAULTS.get(game or "", {}).items():
        settings.setdefault(key, value)
    if game in ("millers-hollow", "game-master"):
        settings.setdefault("options", {}).setdefault("seerIsTalkative", True)


def _move_night_answers_to_picks(state: Json) -> None:
    kind = state["step"]["kind"]
    if kind in ("beat", "burial") or (kind == "results" and state["settings"]["hunch"]):
        for player, answer in state.pop("answers", {}).items():
            picks = {str(index): tile for index, tile in enumerate(answer or [None])}
            state.setdefault("picks", {}).setdefault(player, picks)


def _move_links_out_of_seats(room: Json) -> None:
    for seat in room.get("seats", []):
        if (expires_at := seat.pop("keyExpiresAt", None)) and seat.get("key"):
            link = {"seat": seat["id"], "key": seat.pop("key"), "expiresAt": expires_at}
            room.setdefault("links", []).append(link | {"offeredBy": None})
