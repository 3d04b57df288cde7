"""Games recorded from the original Werewolves Assistant API, and replies in the recorded form.

A record is an `id` and its `steps`. A step has a `call`, and may have a `body`, a sender in `as`
and what to `expect`. If the reply is a game, `changes` holds the values that differ from the last
one, by their path. Players and cards are numbered, because ids differ from server to server.
"""

import gzip
import json
from pathlib import Path

ID_OF_NOTHING = "f" * 24
_NUMBERED = {"player": "players", "from": "players", "for": "players", "card": "additionalCards"}
_DOSES = ("isInfected", "hasDrankLifePotion", "hasDrankDeathPotion")


def recorded_games():
    with gzip.open(Path(__file__).with_name("assistant-games.jsonl.gz")) as lines:
        return [json.loads(line) for line in lines]


def with_ids(body, game, field=None):
    """A recorded request, with this game's ids in the place of numbers."""
    match body:
        case dict():
            return {key: with_ids(value, game, key) for key, value in body.items()}
        case list():
            return [with_ids(item, game) for item in body]
        case _ if field in _NUMBERED and type(body) is int:
            return game[_NUMBERED[field]][body]["_id"] if body >= 0 else ID_OF_NOTHING
    return body


def by_path(prefix, fields):
    paths = {}
    for key, value in fields.items():
        path = f"{prefix}.{key}"
        paths |= by_path(path, value) if isinstance(value, dict) else {path: value}
    return paths


class Transcript:
    """Writes a game, as the API gives it, in the form of the recordings.

    They leave out what Parlour rules differently: a dead bear tamer's growl, and whether a dead
    player counts as revealed when deaths reveal nothing.
    """

    def __init__(self, game):
        self._game = game
        self._numbers = {player["_id"]: number for number, player in enumerate(game["players"])}
        self._deaths_reveal = game["options"]["roles"]["areRevealedOnDeath"]

    def of_game(self):
        game = self._game
        paths = _only(game, "turn", "phase", "tick", "status") | by_path("options", game["options"])
        if won := game.get("won"):
            paths["won"] = {"by": won["by"], "players": sorted(self._all(won.get("players", [])))}
        else:
            paths["waiting"] = [_only(play, "for", "to", "cause") for play in game["waiting"]]
        if review := game.get("review"):
            paths["review"] = _only(review, "rating", "comment", "dysfunctionFound")
        paths["additionalCards"] = list(map(_card, game.get("additionalCards", [])))
        paths["players.length"] = len(game["players"])
        for number, player in enumerate(game["players"]):
            paths |= self._of_player(f"players[{number}]", player)
        paths["history[*].tick"] = [entry["tick"] for entry in game["history"]]
        for latest in game["history"][:1]:
            paths |= self.of_history_entry("history[0]", latest)
        return paths

    def of_history_entry(self, prefix, entry):
        play = entry["play"]
        targets = [
            {"player": self._number(target["player"])} | {d: True for d in _DOSES if target.get(d)}
            for target in play.get("targets", [])
        ]
        if play["action"] != "sniff":  # Only the fox's three are in an order that means something.
            targets.sort(key=lambda target: target["player"])
        revealed = filter(self._is_reveal_recorded, entry.get("revealedPlayers", []))
        fields = {
            **_only(entry, "turn", "phase", "tick"),
            "deadPlayers": self._all(entry.get("deadPlayers", [])),
            "revealedPlayers": sorted(self._all(revealed)),
            "play": {
                **_only(play, "action", "votesResult", "side"),
                "source.name": play["source"]["name"],
                "source.players": sorted(self._all(play["source"]["players"])),
                "targets": targets,
                "votes": sorted(self._all([v["from"], v["for"]]) for v in play.get("votes", [])),
                "doesJudgeRequestAnotherVote": play.get("doesJudgeRequestAnotherVote", False),
            },
        }
        card = {f"{prefix}.play.card": _card(play["card"])} if play.get("card") else {}
        return by_path(prefix, fields) | card

    def _of_player(self, prefix, player):
        fields = _only(player, "name", "position", "isAlive", "side")
        fields["role"] = _only(player["role"], "original", "current")
        if self._is_reveal_recorded(player):
            fields["role"]["isRevealed"] = player["role"]["isRevealed"]
        marks = [
            m for m in player.get("attributes", []) if player["isAlive"] or m["name"] != "growls"
        ]
        fields["attributes"] = sorted(map(_mark, marks), key=json.dumps)
        paths = by_path(prefix, fields)
        if death := player.get("murdered"):
            paths[f"{prefix}.murdered"] = _only(death, "by", "of")
        return paths

    def _is_reveal_recorded(self, player):
        return player["isAlive"] or self._deaths_reveal

    def _number(self, player):
        assert player.keys() >= {"name", "role", "side", "isAlive"}, "a player is given in full"
        return self._numbers[player["_id"]]

    def _all(self, players):
        return list(map(self._number, players))


def _only(fields, *keys):
    return {key: fields[key] for key in keys if fields.get(key) is not None}


def _card(card):
    return _only(card, "role", "for", "isUsed")


def _mark(mark):
    starts = {"activeAt": mark["activeAt"]["turn"]} if mark.get("activeAt") else {}
    return _only(mark, "name", "source", "remainingPhases") | starts
