import json
from functools import cache

import pytest
from click.testing import CliRunner

from parlour.cli import main


def simulate(arguments):
    return CliRunner().invoke(main, ["simulate", *arguments.split()])


def report(arguments):
    return json.loads(simulate(f"{arguments} --json").stdout)


def test_json_counts_every_game_once():
    result = report("--players 8 --games 30 --seed 1")
    assert result["games"] == sum(result["wins"].values()) == 30
    assert result["wins"]["villagers"] > 0
    assert result["wins"]["werewolves"] > 0
    assert sum(result["cast"].values()) == result["players"] == 8


def test_the_seed_decides_the_result():
    def outcome(seed):
        result = report(f"--players 8 --games 30 --seed {seed}")
        return result["wins"], result["meanTurns"]

    assert outcome(1) == outcome(1) != outcome(2)


def test_villagers_fill_the_seats_that_the_roles_leave():
    result = report("--players 6 --games 5 --roles werewolf,seer,thief")
    assert result["cast"] == {"werewolf": 1, "seer": 1, "thief": 1, "villager": 3}


def test_the_roles_set_the_head_count():
    assert report("--games 5 --roles werewolf,seer,witch,villager,villager")["players"] == 5


def test_the_seed_draws_one_surprise():
    def cast(seed):
        return report(f"--players 12 --games 1 --casting surprise --seed {seed}")["cast"]

    assert cast(1) == cast(1) != cast(2)
    assert len({role for seed in range(10) for role in cast(seed)}) >= 20


def test_the_plain_report_gives_shares():
    text = simulate("--players 8 --games 20").stdout
    assert "%  villagers" in text
    assert "20 games" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--roles werewolf,wizard", "'wizard' is not one of"),
        ("--players 6 --roles seer", "the cast has no wolf"),
        ("--players 6 --roles werewolf,seer,seer", "at most 1 of seer"),
        ("--players 4 --roles werewolf,seer,witch,guard,fox", "5 roles for 4 players"),
        ("--roles werewolf,seer --casting surprise", "either --roles or --casting"),
        ("--players 3", "--players"),
        ("--games 0", "--games"),
    ],
)
def test_an_impossible_request_names_its_cause(arguments, cause):
    result = simulate(arguments)
    assert result.exit_code != 0
    assert cause in result.stderr
    assert result.stdout == ""


def test_talk_helps_whichever_side_has_it():
    @cache
    def village_wins(village, wolves):
        arguments = f"--players 8 --games 80 --village-bots {village} --wolf-bots {wolves}"
        return report(arguments)["wins"]["villagers"]

    assert village_wins("talking", "quiet") > village_wins("talking", "talking")
    assert village_wins("talking", "talking") > village_wins("quiet", "talking")
    assert (
        village_wins("talking", "talking") == report("--players 8 --games 80")["wins"]["villagers"]
    )
