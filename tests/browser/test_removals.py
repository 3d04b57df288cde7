"""In every kind of step, the host can remove the one player that everybody waits for."""

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.puppets import Puppet, Troupe


def remove(host: Phone, absent: Puppet) -> None:
    host.open("Who is here")
    host.page.get_by_role("dialog").locator(".tile", has_text=absent.name).tap()
    host.tap("Has gone home")
    host.tap("Has gone home")
    expect(host.page.get_by_role("dialog")).to_have_count(1)
    host.tap("Close")


def test_a_called_night_goes_on(server, new_phone):
    with Troupe(server, "classic", 11, night="called", callsEndWhenAnswered=True) as troupe:
        [wolf, mate], [host, *_] = map(troupe.cast_as, ["werewolf", "villager"])
        [seer], [witch], [hunter] = map(troupe.cast_as, ["seer", "witch", "hunter"])
        phone = new_phone("Host")
        troupe.hand_over(host)
        troupe.show(phone, host)
        troupe.skip_step()
        wolf.pick(troupe.position(hunter))
        for call, absent in ("hunt", mate), ("look", seer), ("brew", witch):
            assert host.view["step"]["called"]["call"] == call
            remove(phone, absent)
        assert host.view["step"]["kind"] == "choice"


def test_a_timed_game_goes_on(server, new_phone):
    rules = {
        "casting": "custom",
        "cast": {"werewolf": 1, "hunter": 1, "villager": 8},
        "options": {"hasSheriff": False},
        "beatSeconds": 120,
    }
    with Troupe(server, "millers-hollow", 10, **rules) as troupe:
        [wolf], [hunter], villagers = map(troupe.cast_as, ["werewolf", "hunter", "villager"])
        host = villagers[0]
        phone = new_phone("Host")
        troupe.hand_over(host)
        troupe.show(phone, host)

        def unblock(kind, absent, then, answering=(), picks=()):
            for puppet in answering:
                puppet.answer(*picks)
            assert host.view["step"]["kind"] == kind
            remove(phone, absent)
            assert host.view["step"]["kind"] == then

        unblock("reveal", villagers.pop(), "beat", [wolf, hunter, *villagers])
        prey = [troupe.position(hunter)]
        absent = villagers.pop()
        for puppet in wolf, hunter, *villagers:
            puppet.pick(*prey)
            puppet.answer()
        unblock("beat", absent, "results")
        unblock("results", villagers.pop(), "choice", [wolf, hunter, *villagers])
        unblock("choice", hunter, "discussion")
        unblock("discussion", villagers.pop(), "ballot", villagers[:3])
        unblock("ballot", wolf, "over", villagers, [None])
        steps.read_news(phone, then="The village wins!")


@pytest.mark.parametrize(
    ("game", "kinds"),
    [
        ("classic", ["reveal", "beat", "results", "discussion", "ballot"]),
        ("millers-hollow", ["reveal", "ballot", "beat", "results", "discussion"]),
    ],
)
def test_removing_the_last_wolf_ends_the_game_in_any_step(server, new_phone, game, kinds):
    phone = new_phone("Host")
    for kind in kinds:
        with Troupe(server, game, 6) as troupe:
            troupe.hand_over(troupe.cast_as("seer")[0])
            troupe.skip_to(kind)
            troupe.show(phone, troupe.host)
            last_wolf, *others = troupe.cast_as("werewolf")
            for wolf in others:
                troupe.host.send("remove-seat", seat=wolf.seat)
            remove(phone, last_wolf)
            steps.read_news(phone, then="The village wins!")


def test_taboo_goes_on(server, new_phone):
    with Troupe(server, "taboo", 8) as troupe:
        host = troupe.puppets[-1]
        phone = new_phone("Host")
        troupe.hand_over(host)
        troupe.show(phone, host)

        def giver():
            seat = host.view["giver"]
            return next(puppet for puppet in troupe.puppets if puppet.seat == seat)

        def score_a_card():
            giver().move("kickoff", turn=host.view["turn"])
            giver().move("complete", turn=host.view["turn"], word=host.view["word"])

        def unblock(stage, then):
            assert host.view["stage"] == stage
            remove(phone, giver())
            assert host.view["stage"] == then

        unblock("offered", then="offered")
        phone.sees_heading(f"{giver().name} is up")
        score_a_card()
        unblock("playing", then="review")
        phone.tap("Next turn")
        phone.sees_heading("is up")
        score_a_card()
        troupe.skip_step()
        assert not host.view["me"]["mayEndReview"]
        unblock("review", then="review")
        assert host.view["me"]["mayEndReview"]
        phone.tap("Next turn")
        phone.sees_heading("is up")
