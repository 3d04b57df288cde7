import json
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from tests.support.server import Server

SECRETS = {"kite", "moon", "piano", "tiger"}
PARAMETERS = {"numTeams": 1, "turnDurationSec": 180, "wordSets": ["ours"], "numTurns": 1}


def token(name):
    return {"token": name * 8}


def ask(socket, request, until):
    """Gives the messages up to the first that holds this text."""
    socket.send(json.dumps(request))
    texts = [socket.recv(30)]
    while until not in texts[-1]:
        texts.append(socket.recv(30))
    return [json.loads(text) for text in texts]


@pytest.mark.slow
def test_a_game_killed_mid_turn_keeps_its_score_deck_seats_tokens_and_alert(tmp_path):
    (decks := tmp_path / "decks").mkdir()
    (decks / "ours.csv").write_text("".join(f"{secret},hint\n" for secret in sorted(SECRETS)))
    with Server(tmp_path, "--words", str(decks)) as server, ExitStack() as sockets:

        def dial(path):
            return sockets.enter_context(connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None))

        ask(dial("/lobby"), ["HOST", "taboo", PARAMETERS], "HOST-OKAY")
        ann, bob = dial("/taboo:1"), dial("/taboo:1")
        for name, socket in [("ann", ann), ("bob", bob)]:
            ask(socket, ["JOIN", name, 0, token(name)], "JOIN-OKAY")
        ask(bob, ["READY"], '"ready":true')
        ask(ann, ["READY"], "WAIT-FOR-KICKOFF")
        ask(ann, ["KICKOFF"], "secret")
        scored, _, public = ask(ann, ["COMPLETED", 1, 1], "IN_PLAY")
        live = json.loads(ann.recv(30))
        alert = ask(bob, ["ALERT", 1, 2], "ALERT")[-1]

        server.kill()
        server.start()

        ann = dial("/taboo:1")
        *snapshot, _refusal = ask(ann, ["JOIN", "ann", 0, token("bob")], "JOIN-BAD")
        offline = {"numConns": 0, "ready": True, "turnsPlayed": 0}
        assert snapshot == [
            ["HOST-PARAMETERS", PARAMETERS],
            ["TEAM-STATUS", 1, ["ann", "bob"]],
            ["PLAYER-STATUS", "ann", offline],
            ["PLAYER-STATUS", "bob", offline],
            ["SCORE", {"1": 1}],
            scored,
            public,
            alert,
        ]
        assert live in ask(ann, ["JOIN", "ann", 0, token("ann")], "JOIN-OKAY")
        ask(ann, ["COMPLETED", 1, 2], "COMPLETED-BAD")
        ask(ann, ["ALERT-ACK", *alert[1:]], "ALERT-ACK")
        rest = [ask(ann, ["COMPLETED", 1, word], "SCORE")[-2:] for word in (2, 3, 4)]
        assert {scored[3]["secret"], *(turn[3]["secret"] for turn, _ in rest)} == SECRETS
        assert rest[-1][1] == ["SCORE", {"1": 4}]
