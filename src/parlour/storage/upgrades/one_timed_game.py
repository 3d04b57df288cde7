"""From format 2 to 3. Classic becomes the timed game with the Classic ruleset.

A lobby of the classic API goes on with a called night, and any other game with a night together.
"""

from parlour.storage.upgrades import Json

_SAME_SETTINGS = [
    *("waitForHunter", "confirmRoles", "mayAbstain", "majorityOpensVote", "deadChat", "hunch"),
    *("deadSeeRoles", "secretCauses", "idleTurns", "publicDayChat", "introduction"),
]
_SAME_STATE = [
    *("seats", "village", "prompt", "timer", "guesses", "betScores", "missed", "introduction"),
    *("voided", "record"),
]
_TIMERS = {"reveal": 60, "wolves": 45, "discussion": 180, "vote": 60, "shot": 30}
_API_TIMERS = {
    "hunt": "wolves",
    "look": "seer",
    "brew": "witch",
    "discussion": "discussion",
    "ballot": "vote",
}
_CALLS = {"wolves": ("hunt", "werewolves"), "seer": ("look", "seer"), "witch": ("brew", "witch")}
_BEATS = {"wolves": "hunt", "seer": "hunt", "witch": "potions", "hunch": "results"}


def upgrade(room: Json, state: Json | None) -> None:
    is_api = room["policy"]["origin"] == "classic"
    if "classic" in room["settings"]:
        room["settings"]["classic"] = settings(room["settings"]["classic"], is_api=is_api)
    if state is not None and room["game"] == "classic":
        upgraded = _state(state, is_api)
        state.clear()
        state |= upgraded


def settings(old: Json, *, is_api: bool = False) -> Json:
    timers = old.get("timers", {})

    def seconds(step: str, least: int, most: int) -> int | None:
        given = None if timers is None else timers.get(step, _TIMERS[step])
        return given and min(max(given, least), most)

    new = {key: old[key] for key in _SAME_SETTINGS if key in old} | {
        "casting": "classic",
        "onACall": old.get("packChat", False),
        "revealSeconds": seconds("reveal", 10, 600),
        "beatSeconds": seconds("wolves", 10, 120),
        "discussionSeconds": seconds("discussion", 30, 1800),
        "choiceSeconds": seconds("shot", 10, 600),
        "options": {"voteSeconds": seconds("vote", 10, 600)},
    }
    if is_api:
        new |= {"night": "called", "callsEndWhenAnswered": True, "bots": "quiet"}
        new["stepSeconds"] = {step: timers and timers[name] for step, name in _API_TIMERS.items()}
    return new


def _state(old: Json, is_api: bool) -> Json:
    new = {key: old[key] for key in _SAME_STATE if key in old}
    village, step = new["village"], old.get("step", "reveal")
    new |= {"ruleset": "classic", "settings": settings(old["settings"], is_api=is_api)}
    new["settings"]["bots"] = "quiet"  # Talking bots would need the game's chronicle.
    village["options"] = new["settings"]["options"] | {"skipIdleCalls": is_api}
    if village.get("phase", "night") == "night" and "wake" not in village.setdefault("queue", []):
        village["queue"].append("wake")
    new["lastDeath"] = village.get("turn", 1)
    new["lastAnswers"] = dict.fromkeys(range(len(old["seats"])), old.get("lastActiveTurn", 0))
    pack = [player["position"] for player in village["players"] if player["role"] == "werewolf"]
    new["clues"] = {wolf: [{"topic": "pack", "turn": 1, "players": pack}] for wolf in pack}
    for seer in (player for player in village["players"] if player["role"] == "seer"):
        new["clues"][seer["position"]] = [
            {"topic": "vision", "turn": it["turn"], "players": [it["player"]], "role": it["role"]}
            for it in old.get("visions", [])
        ]
    return new | (_night(old, step, is_api) if step in _BEATS else _open_step(old, step))


def _open_step(old: Json, step: str) -> Json:
    village, answers = old["village"], old.get("answers", {})
    living = _living(village)
    ballot = {"kind": "ballot", "asked": living, "call": "vote", "tiles": living, "picks": 1}
    hunters = [player["position"] for player in village["players"] if player["role"] == "hunter"]
    steps = {
        "reveal": {"kind": "reveal", "asked": living},
        "discussion": {"kind": "discussion", "asked": living, "call": "vote"},
        "vote": ballot | {"mayAbstain": old["settings"]["mayAbstain"], "mayVoteForOneself": True},
        "shot": ballot | {"kind": "choice", "asked": hunters, "call": "shoot"},
        "over": {"kind": "over", "asked": []},
    }
    picks = {player: [target] * (step == "vote") for player, target in answers.items()}
    return {"step": steps[step], "answers": picks}


def _night(old: Json, step: str, is_api: bool) -> Json:
    village = old["village"]
    living = _living(village)
    votes = {player: {"0": target} for player, target in old.get("answers", {}).items()}
    picks: Json = old.get("picks", {}) | votes
    questions = _questions(village, step)
    new_step = {"kind": "beat", "asked": living, "tiles": living, "picks": 1 + (step == "witch")}
    beats: list[object]
    if is_api:
        beats = [{"call": call, "who": who} for call, who in _CALLS.values()]
        played = list(_CALLS).index(step)
        new_step["called"] = beats[played]
        # Only those who are called pick, and only for the questions that can be answered.
        kept = {at: [n for n, q in enumerate(qs) if q["allowed"]] for at, qs in questions.items()}
        picks = {
            at: {n: made[str(was)] for n, was in enumerate(kept[at]) if str(was) in made}
            for at, made in picks.items()
            if at in kept
        }
        questions = {at: [questions[at][was] for was in kept[at]] for at in kept}
    else:
        beats = ["hunt", *["potions"] * bool(_living(village, "witch")), "results"]
        played = beats.index(_BEATS[step])
        if step == "wolves":  # The seer now looks meanwhile, so her pick was only a bet.
            questions |= (looks := _questions(village, "seer"))
            picks = {at: made for at, made in picks.items() if at not in looks}
        if step == "hunch":
            new_step = {"kind": "results", "asked": living}
    return {
        "step": new_step | {"beat": played + 1, "beats": len(beats)},
        "plannedNight": village.get("turn", 1),
        "calls" if is_api else "beats": beats,
        "beatsPlayed": played,
        "questions": questions,
        "picks": picks,
    }


def _questions(village: Json, step: str) -> Json:
    living, wolves, memory = _living(village), _living(village, "werewolf"), village["memory"]
    marked = ((at, village["players"][at].get("marks", [])) for at in living)
    bitten = [at for at, marks in marked if any(mark["name"] == "eaten" for mark in marks)]

    def question(ask: str, allowed: list[int], is_spent: bool = False) -> Json:
        about = bitten if step == "witch" else []
        allowed = [] if is_spent else allowed
        return {"ask": ask, "allowed": allowed, "mayPass": ask != "hunt", "about": about}

    by_step = {
        "wolves": [question("hunt", [at for at in living if at not in wolves])],
        "seer": [question("look", living)],
        "witch": [
            question("heal", bitten, memory.get("lifePotionUsed", False)),
            question("poison", living, memory.get("deathPotionUsed", False)),
        ],
    }
    asked = wolves if step == "wolves" else _living(village, step)
    return {str(at): by_step[step] for at in asked}


def _living(village: Json, role: str | None = None) -> list[int]:
    living = (player for player in village["players"] if player.get("alive", True))
    return [player["position"] for player in living if role in (None, player["role"])]
