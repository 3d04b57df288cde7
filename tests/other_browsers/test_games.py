"""WebKit, which every iPhone uses, plays on a plain-HTTP host name. `--engine firefox` swaps it."""

import pytest

from tests.browser.puppets import Troupe
from tests.other_browsers.webdriver import OtherBrowser
from tests.support.launch import eventually
from tests.support.seeded import SEEDED_PARLOUR
from tests.support.server import Server

pytestmark = [pytest.mark.webkit, pytest.mark.page]
CAST = {"casting": "custom", "cast": {"werewolf": 1}, "options": {"hasSheriff": False}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), command=SEEDED_PARLOUR) as server:
        yield server


@pytest.fixture(scope="module")
def phone(server, tmp_path_factory, pytestconfig):
    with OtherBrowser(pytestconfig.option.engine, server, tmp_path_factory.mktemp("home")) as phone:
        yield phone


def show(phone, troupe, puppet):
    phone.open("/")
    phone.run("localStorage.setItem('parlour.token', arguments[0])", puppet.token)
    phone.open(f"/r/{troupe.code}")


def test_a_guest_joins_and_the_tv_tests_its_sound(server, phone):
    with Troupe(server, "classic", 3, starts=False) as troupe:
        phone.open(f"/r/{troupe.code}")
        assert phone.run("return isSecureContext") is False
        phone.type("Zoë")
        phone.tap("Take a seat")
        phone.sees("Ann will start the game")
        phone.screenshot("lobby")
        phone.open(f"/r/{troupe.code}/tv")
        phone.tap("Enable sound")
        phone.sees("Test sound")
    assert phone.errors() == []


def test_a_night_of_werewolf(server, phone):
    with Troupe(server, "millers-hollow", 5, hunch=True, **CAST) as troupe:
        [wolf], (prey, *_) = troupe.cast_as("werewolf"), troupe.cast_as("villager")
        others = [puppet for puppet in troupe.puppets if puppet is not wolf]
        show(phone, troupe, wolf)
        phone.tap("I know my role")
        for puppet in others:
            puppet.answer()
        for step, cover in enumerate(["question", "news"], 1):
            phone.sees(f"Step {step} of 2")
            phone.tap(f"Tap here to read your {cover}")
            if cover == "question":
                phone.tap(prey.name)
                phone.sees(f"Your answer: {prey.name}")
            phone.screenshot(f"night-{step}")
            phone.tap("Done")
            for puppet in others:
                puppet.answer()
        phone.sees(f"{prey.name}, a villager, died in the night")
        phone.screenshot("dawn")
    assert phone.errors() == []


def test_a_turn_of_taboo(server, phone):
    with Troupe(server, "taboo", 4) as troupe:
        parts = {puppet.view["me"]["part"]: puppet for puppet in troupe.puppets}
        giver = parts["giver"]
        show(phone, troupe, giver)
        phone.tap("Start the clock")
        phone.sees("Correct")
        for button in "Correct", "Skip":
            phone.sees(secret := giver.view["me"]["card"]["secret"])
            phone.tap(button)
            eventually(lambda last=secret: giver.view["me"]["card"]["secret"] != last)
        phone.screenshot("giver")
        phone.sees(giver.view["me"]["card"]["secret"])
        troupe.skip_step()
        assert [team["score"] for team in giver.view["teams"]] == [1, 1]
        show(phone, troupe, parts["rival"])
        phone.sees(giver.name)
    assert phone.errors() == []
