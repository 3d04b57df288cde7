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
    with steps.setting_up(host):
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
    with steps.setting_up(phone):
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
    expect(phone.page.get_by_text("You won")).to_have_count(0)
    phone.screenshot(f"taboo-one-phone-ending-{has_names}")
    verdict = phone.heading("win!").inner_text()
    winner, loser = ("Stars", "Moons") if "Stars" in verdict else ("Moons", "Stars")
    phone.page.goto("/")
    phone.tap("Past games")
    phone.sees(verdict)
    phone.sees(f"{winner} 1 · {loser} 0")
    phone.screenshot(f"taboo-past-games-{has_names}")
    phone.page.locator(".past-game").tap()
    expect(phone.page.locator(".standings strong")).to_have_text(["1 point", "0 points"])
    phone.screenshot(f"taboo-past-game-{has_names}")


def test_a_guest_with_a_phone_is_handed_the_one_phone_and_a_tie_is_a_tie(new_phone):
    mum, dad, tv = map(new_phone, ["Mum", "Dad", "TV"])
    code = open_taboo_room(mum)
    with steps.setting_up(mum):
        mum.tap("One phone")
    steps.join(dad, code)
    add_players(mum, ["Mia", "Leo"])
    tv.page.set_viewport_size({"width": 1280, "height": 720})
    tv.page.goto(f"/r/{code}/tv")
    mum.tap("Start the game")
    holders = set()
    for turn in range(1, 5):
        holders.add(holder := mum.heading("Hand the phone to").inner_text().split()[-1])
        dad.sees("Everybody gives their clues on Mum’s phone.")
        expect(dad.button("Start the clock")).to_have_count(0)
        dad.screenshot(f"taboo-one-phone-guest-{holder}")
        play_turn(mum, mum, guessed=1)
        mum.tap("See who won" if turn == 4 else "Next turn")
    assert holders == {"Mum", "Dad", "Mia", "Leo"}
    tv.sees_heading("The Stars and Moons tie!")
    tv.screenshot("tv-taboo-tie")


def test_a_tie_is_not_called_a_win(server, new_phone):
    phone = new_phone("Ann")
    with Troupe(server, "taboo", 4) as troupe:
        while not troupe.host.room["over"]:
            troupe.skip_step()
        troupe.show(phone, troupe.puppets[1])
        phone.sees_heading("The Stars and Moons tie!")
        phone.sees("Game over")
        phone.screenshot("taboo-tie")


def test_the_host_takes_over_from_a_lent_phone_and_adds_a_late_player(new_phone):
    teacher, ada, tv = map(new_phone, ["Ms Okafor", "Ada", "TV"])
    code = open_taboo_room(teacher)
    switch_on(teacher, "I only run the game")
    add_players(teacher, ["Cleo"])
    steps.join(ada, code)
    tv.page.set_viewport_size({"width": 1280, "height": 720})
    tv.page.goto(f"/r/{code}/tv")
    teacher.tap("Start the game")
    ada.sees_heading("Hand the phone to Cleo")
    ada.tap("Start the clock")
    expect(card(ada)).to_be_visible()
    ada.page.goto("about:blank")
    for screen in teacher, tv:
        screen.sees("Cleo was using Ada’s phone, which has lost the connection.")
    teacher.screenshot("taboo-take-over")
    tv.screenshot("tv-taboo-lent-phone")
    teacher.tap("Go on with this phone")
    finish_card(teacher, "Correct")

    teacher.open("Host’s tools")
    teacher.screenshot("taboo-host-tools")
    teacher.tap("Add players")
    teacher.fill("Names", "Dev")
    teacher.tap("Add")
    tv.sees("Dev has joined the Stars.")
    teacher.screenshot("taboo-late-player")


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

    expect(teacher.heading("Ada is up").or_(teacher.heading("Ben is up"))).to_be_visible()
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
