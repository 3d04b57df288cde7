"""Taboo for a family with one phone, and for a teacher whose pupils have few."""

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.puppets import Troupe
from tests.browser.test_taboo import HIDES_SOME_TEXT, card, finish_card
from tests.browser.test_taboo_setup import open_taboo_room


def add_players(host, names):
    host.tap("Add players")
    host.fill("Names", ", ".join(names))
    host.tap("Add")
    host.tap("Close")
    expect(host.page.locator("dialog")).to_have_count(0)
    expect(host.tile(names[-1])).to_be_visible()


def switch_on(host, name):
    switch = host.page.get_by_role("switch", name=name)
    switch.tap()
    expect(switch).to_be_checked()


def play_turn(giver, host, guessed):
    giver.tap("Start the clock")
    for _ in range(guessed):
        finish_card(giver, "Correct")
    expect(card(giver)).to_be_visible()
    steps.skip_step(host)
    host.sees_heading("Check the cards")


@pytest.mark.parametrize("has_names", [True, False])
def test_a_family_plays_a_whole_game_on_one_phone(new_phone, has_names):
    phone, holders = new_phone("Mum"), []
    open_taboo_room(phone)
    phone.tap("One phone")
    if has_names:
        add_players(phone, ["Dad", "Mia", "Leo"])
    else:
        switch_on(phone, "Just teams")
    phone.screenshot(f"taboo-one-phone-lobby-{has_names}")
    phone.tap("Start the game")
    turns = 4 if has_names else 6
    for turn in range(1, turns + 1):
        phone.sees(f"Round {(turn + 1) // 2} of {turns // 2}")
        holders.append(phone.heading("Hand the phone to").inner_text().split()[-1])
        phone.screenshot(f"taboo-one-phone-{has_names}")
        play_turn(phone, phone, guessed=turn == 1)
        phone.tap("See who won" if turn == turns else "Next turn")
    assert set(holders) == ({"Mum", "Dad", "Mia", "Leo"} if has_names else {"Stars", "Moons"})
    phone.sees_heading("win!")
    phone.screenshot(f"taboo-one-phone-ending-{has_names}")


def test_a_teacher_runs_a_game_for_pupils_with_few_phones(new_phone):
    teacher, ada, ben, tv = map(new_phone, ["Ms Okafor", "Ada", "Ben", "TV"])
    code = open_taboo_room(teacher)
    switch_on(teacher, "I only run the game")
    for pupil in ada, ben:
        steps.join(pupil, code)
    add_players(teacher, ["Cleo", "Dev", "Eve"])
    tv.page.set_viewport_size({"width": 1280, "height": 720})
    tv.page.goto(f"/r/{code}/tv")
    expect(tv.page.locator(".tv-lineup .tv-name")).to_have_text(
        ["Ada", "Cleo", "Eve", "Ben", "Dev"]
    )
    tv.screenshot("tv-taboo-teams")
    teacher.tap("Start the game")

    teacher.sees_heading("Ben is up")
    teacher.tap("Move players")
    teacher.page.get_by_role("group", name="Eve").get_by_role("button", name="Moons").tap()
    ada.sees("Eve has joined the Moons.")
    teacher.tap("Close")
    for turn in range(1, 7):
        for phone in teacher, ada, ben:
            phone.sees(f"Round {(turn + 1) // 2} of 3")
            expect(phone.page.locator(".roster").first).to_be_visible()
        [giver] = (pupil for pupil in (ada, ben) if pupil.button("Start the clock").count())
        giver.screenshot("taboo-class-offer")
        teacher.screenshot("taboo-class-teacher")
        play_turn(giver, teacher, guessed=giver is ada)
        expect(giver.page.get_by_role("button", name="Correct").first).to_be_disabled()
        expect(giver.button("Next turn")).to_have_count(0)
        teacher.tap("See who won" if turn == 6 else "Next turn")
    ada.sees("You won")
    teacher.sees_heading("The Stars win!")


@pytest.mark.parametrize(("width", "height"), [(320, 480), (568, 280), (740, 340)])
def test_the_givers_screen_fits_small_and_sideways_phones(server, new_phone, width, height):
    phone = new_phone("Giver")
    phone.page.set_viewport_size({"width": width, "height": height})
    with Troupe(server, "taboo", 8) as troupe:
        [giver] = (puppet for puppet in troupe.puppets if puppet.view["me"]["part"] == "giver")
        giver.move("kickoff", turn=1)
        for puppet in troupe.puppets:
            if puppet is not giver:
                puppet.move("buzz", turn=1, word=1)
        troupe.show(phone, giver)
        for part in card(phone), *map(phone.button, ["Play on", "Give up card", "Correct"]):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert not card(phone).evaluate(HIDES_SOME_TEXT)
        phone.screenshot(f"taboo-giver-{width}")
        phone.tap("Play on")
        expect(phone.button("Correct")).to_be_enabled()
