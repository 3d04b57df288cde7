"""From format 4 to 5: a game of Impostor becomes a match of one word, with the same winners."""

from parlour.storage.upgrades import Json

_POINTS = {"escaped": 4, "guessed": 3}


def upgrade(room: Json, state: Json | None) -> None:
    if state is None or room["game"] != "impostor":
        return
    impostor, result = state.pop("impostor"), state.pop("result", None)
    fate = {"impostor": impostor, "guess": state.pop("guess", None) or ""}
    fate["result"] = "unfinished" if result in (None, "too-few") else result
    secret = {key: state.pop(key) for key in ("word", "hint", "choices")}
    hand = {key: state.pop(key, []) for key in ("toSay", "said", "ballots")}
    is_caught = state.get("step") == "guess" or result in ("guessed", "caught")
    state["hand"] = hand | {"secret": secret, "fates": [fate], "accused": [impostor] * is_caught}
    state["settings"]["words"] = 1
    state["chance"] = {"seed": ""}  # Nothing more is drawn.
    if result:
        points = {str(seat): 2 for seat in state["order"] if seat != impostor}
        if result in _POINTS:
            points = {str(impostor): _POINTS[result]}
        told = {"word": secret["word"], "category": "", "fates": [fate]}
        told |= {"said": hand["said"], "ballots": hand["ballots"]}
        state["played"] = [told | {"points": {} if result == "too-few" else points}]
