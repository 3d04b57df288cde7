import sys

import pytest

from benchmarks import bad_input, spoilers

TOO_LARGE = "400 The request body is too large"
NOT_JSON = "400 The request is not the JSON that was expected"
BAD_NAME = "400 A username has 1 to 32 characters and no @, and is not System"
ANSWERS = {
    "Live HTTP": [
        *["413 body-too-large"] * 2,
        *["400 bad-request", "400 bad-request", "400 name-not-allowed", "400 bad-request"],
    ],
    "Classic": [
        *[TOO_LARGE, TOO_LARGE, NOT_JSON, NOT_JSON, BAD_NAME],
        "400 Missing or invalid maxPlayers",
    ],
    "Assistant": ["400 BAD_REQUEST"] * 6,
    "Deck upload": ["413 body-too-large", "400 deck-word-too-long", "400 deck-not-utf8"],
    "Any HTTP": ["closed", "closed", "others get 200"],
    "Live socket": [
        *["closed", "bad-request", "bad-request", "name-not-allowed", "bad-request"],
        *["closed", "dropped"],
    ],
    "bari": ["closed", "ERROR", "JOIN-BAD", "JOIN-BAD", "ERROR", "closed", "dropped"],
    "Any socket": ["closed", "closed"],
    "Another room": ["played"],
}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="caps memory, and reads /proc")
def test_bad_input_is_refused_under_a_memory_cap_while_another_room_plays(tmp_path):
    outcomes, *_memory = bad_input.run(tmp_path)
    answers = {}
    for outcome in outcomes:
        answers.setdefault(outcome.protocol, []).append(outcome.answer)
    assert answers == ANSWERS


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="caps memory, and reads /proc")
def test_a_small_server_survives_every_spoiler_at_once_while_another_room_plays(tmp_path):
    waits, memory_mb, disk_mb = spoilers.run(tmp_path, rounds=1000)
    assert waits and memory_mb < 300 and disk_mb < 5
