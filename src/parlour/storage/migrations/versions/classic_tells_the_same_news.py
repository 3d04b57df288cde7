"""Rewrite the events of Classic as those of the timed game, so that its stories stay."""

from collections import Counter
from contextlib import suppress

from alembic import op
from msgspec import json
from sqlalchemy import text

from parlour.storage.upgrades import MISSHAPEN, Json

revision = "8"
down_revision = "7"

_ROOMS = "SELECT id FROM rooms WHERE origin IN ('page', 'classic')"
_EVENTS = "SELECT match, seq, body FROM events WHERE room_id = :room AND match > 0 ORDER BY seq"
_STORE = "UPDATE events SET body = :body, audience = :audience WHERE room_id = :room AND seq = :seq"
_UNREAD = "records"
"""An audience that nobody belongs to. What the timed game does not announce is kept there."""


def upgrade() -> None:
    """No other game has events of these types. A damaged one stays as it is."""
    connection = op.get_bind()
    for room in connection.scalars(text(_ROOMS)).all():
        matches: dict[int, dict[int, Json]] = {}
        for match, seq, body in connection.execute(text(_EVENTS), {"room": room}):
            with suppress(*MISSHAPEN):
                matches.setdefault(match, {})[seq] = json.decode(body, type=Json)
        for events in matches.values():
            with suppress(*MISSHAPEN):
                for seq, (audience, event) in _changes(events).items():
                    row = {"seq": seq, "audience": audience, "body": json.encode(event)}
                    connection.execute(text(_STORE), row | {"room": room})


def _changes(events: dict[int, Json]) -> dict[int, tuple[str, Json]]:
    changes: dict[int, tuple[str, Json]] = {}
    turn, hunter, hunts = 1, list[int](), dict[int, dict[int, int]]()
    last_hunts = {e["turn"]: seq for seq, e in events.items() if e.get("move") == "hunt"}
    for seq, event in events.items():
        turn = event.get("turn", turn)
        match event["type"]:
            case "night-fell":
                changes[seq] = "everyone", {"type": "nightfall", "turn": turn}
            case "dawn-broke":
                dawn = _bulletin(turn, "dawn", sorted(event["deaths"], key=lambda d: d["player"]))
                changes[seq] = "everyone", dawn | {"rescuedBy": ["witch"] * event["saved"]}
            case "vote-counted":
                changes[seq] = "everyone", _vote(turn, event["ballots"], event["lynched"])
            case "shot-fired":
                victim = event["victim"]
                shot = {"call": "shoot", "actors": hunter, "targets": [victim["player"]]}
                changes[seq] = "everyone", _bulletin(turn, "play", [victim]) | shot
                if event["voidsVotes"]:  # That is two events now. The shot's record makes room.
                    changes[max(at for at in changes if at < seq)] = changes[seq]
                    changes[seq] = "everyone", {"type": "votes-voided", "player": victim["player"]}
            case "player-left":
                leaver = {"actors": [event["fallen"]["player"]]}
                changes[seq] = "everyone", _bulletin(turn, "departure", [event["fallen"]]) | leaver
            case "cards-dealt" | "game-won" | "shot-earned" | "move-made":
                changes[seq] = _UNREAD, event
                hunter = [event["hunter"]] if "hunter" in event else hunter
                if event.get("move") == "hunt":
                    hunts.setdefault(turn, {})[event["actor"]] = event["target"]
        if last_hunts.get(turn) == seq:
            ballots = [{"voter": wolf, "candidate": prey} for wolf, prey in hunts[turn].items()]
            changes[seq] = "story", {"type": "pack-voted", "turn": turn, "ballots": ballots}
    return changes


def _bulletin(turn: int, occasion: str, fallen: list[Json]) -> Json:
    lists = "actors", "targets", "tallies", "ballots", "pardoned", "extraVotes", "rescuedBy"
    return {name: [] for name in lists} | {
        "type": "bulletin",
        "turn": turn,
        "occasion": occasion,
        "deaths": [{"player": dead["player"], "cause": dead["cause"]} for dead in fallen],
        "revealed": [{"player": dead["player"], "role": dead["role"]} for dead in fallen],
        "call": None,
        "vote": None,
    }


def _vote(turn: int, ballots: list[Json], lynched: Json | None) -> Json:
    totals = Counter(ballot["candidate"] for ballot in ballots).most_common()
    return _bulletin(turn, "play", [lynched] if lynched else []) | {
        "call": "vote",
        "vote": "condemned" if lynched else "nobody",
        "targets": sorted(player for player, votes in totals if votes == totals[0][1]),
        "tallies": [{"candidate": player, "votes": votes} for player, votes in totals],
        "ballots": ballots,
    }
