"""A club night: the narrator, the dark screens and the sound check.

The screens' clocks stand still, and each ping sets them to the moment that the test has chosen.
"""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.puppets import Troupe
from tests.browser.television import FAKE_VOICE, HURRY, fits, stop_the_clock, switch_on

CLUB = {
    "night": "called",
    "day": "trials",
    "casting": "custom",
    "cast": {"werewolf": 2, "seer": 1, "cupid": 1, "little-girl": 1},
    "options": {"hasSheriff": False},
}


def hold_the_clock(screen):
    screen.page.goto("/healthz")
    screen.page.add_init_script(f"{{{HURRY}}}")
    stop_the_clock(screen, 0)


def set_the_clock(now, *screens):
    for screen in screens:
        screen.page.evaluate("(now) => localStorage.setItem('test.now', now)", now)


def is_black(phone):
    expect(phone.page.locator("main.black > .visually-hidden")).to_be_attached()
    expect(phone.page.locator(".top-bar, .tile")).to_have_count(0)
    expect(phone.page.locator("[aria-live]")).to_be_hidden()


def hears_next(tv, pattern):
    tv.page.wait_for_function("() => spoken.length > 0")
    assert re.fullmatch(pattern, line := tv.page.evaluate("spoken.shift()")), line


def test_a_club_night(server, new_phone):
    seer_phone, wolf_phone, tv = screens = [*map(new_phone, ["Seer", "Wolf", "TV"])]
    with Troupe(server, "millers-hollow", 8, **CLUB) as troupe:
        [wolf, _], [seer] = map(troupe.cast_as, ["werewolf", "seer"])
        first, second, *_ = troupe.cast_as("villager")
        troupe.hand_over(first)
        for screen in screens:
            hold_the_clock(screen)
        troupe.show(seer_phone, seer)
        troupe.show(wolf_phone, wolf)
        tv.page.set_viewport_size({"width": 1280, "height": 720})
        tv.page.add_init_script(FAKE_VOICE)
        tv.page.goto(f"/r/{troupe.code}/tv")
        tv.tap("Enable sound")
        hears_next(tv, "Good evening.*")

        def go_to(ms_left):
            set_the_clock(troupe.host.view["timer"]["endsAt"] - ms_left, *screens)

        def wake(closing, waking):
            length = troupe.host.view["timer"]["length"]
            go_to(length + 7000)
            hears_next(tv, closing)
            go_to(length)
            hears_next(tv, waking)

        @contextmanager
        def call(name, task, lit=(), closing=".*lose your eyes.*"):
            wake(closing, f"{name}, {task}")
            for phone in seer_phone, wolf_phone:
                phone.sees_heading("Your question") if phone in lit else is_black(phone)
            yield
            go_to(6000)
            hears_next(tv, "Five .*")
            go_to(2500)
            hears_next(tv, f"{name}, .*(sleep|close your eyes).")
            next_step()

        def next_step():
            """The server's clock is behind, so the screens' go back to before the next step."""
            set_the_clock(0, *screens)
            troupe.skip_step()

        next_step()
        with call("Cupid", ".*fall in love.", closing="Night falls.*lose your eyes.*"):
            seer_phone.screenshot("eyes-closed-black")
        with call("Seer", ".*secret.", [seer_phone]):
            seer_phone.tile(wolf.name).tap()
            expect(steps.strip(seer_phone)).to_contain_text(f"{wolf.name} is a werewolf.")
            seer_phone.screenshot("eyes-closed-finding")
            fits(tv, "eyes-closed")

        wake(".*lose your eyes.*", ".*look at your own phone.")
        for phone in seer_phone, wolf_phone:
            expect(steps.strip(phone)).to_contain_text("Your news tonight")
        go_to(2500)
        hears_next(tv, ".*lose your eyes.*")
        next_step()

        wake(".*lose your eyes.*", "Werewolves, .*")
        tv.page.mouse.move(100, 100)
        tv.button("Mute").dispatch_event("click")
        for phone in seer_phone, wolf_phone:
            phone.sees_heading("Waiting for the narrator")
        wolf_phone.screenshot("eyes-closed-no-narrator")
        set_the_clock(0, *screens)
        tv.button("Enable sound").dispatch_event("click")
        hears_next(tv, "Good evening.*")
        wolf_phone.sees_heading("Close your eyes")
        with call("Werewolves", ".*victim.*ittle girl.*peek.*", [wolf_phone]):
            wolf_phone.screenshot("eyes-closed-wolf")
        hears_next(tv, ".*pen your eyes.*")

        set_the_clock(troupe.host.room["tellings"][-1]["endsAt"] + 1000, *screens)
        for puppet in first, second:
            puppet.play("nominate", player=troupe.position(wolf))
        tv.sees_heading(f"{first.name} accuses {wolf.name}")
        first.answer()
        wolf_phone.sees_heading("Defend yourself")
        expect(wolf_phone.button("Menu")).to_be_visible()


def test_the_host_checks_the_sound_and_reaches_the_tools_in_the_dark(server, new_phone):
    phone, tv = new_phone("Host"), new_phone("TV")
    phone.page.add_init_script(FAKE_VOICE)
    with Troupe(server, "millers-hollow", 8, starts=False, confirmRoles=False, **CLUB) as troupe:
        hold_the_clock(phone)
        troupe.show(phone, troupe.host)
        phone.page.locator(".next-game > button").tap()
        phone.sees("The first night takes 1:14")
        phone.tap("Close")
        phone.tap("Start the game")
        phone.sees("one device calls the roles")
        phone.screenshot("sound-check")
        switch_on(tv, troupe.code)
        phone.sees("The TV narrates.")
        tv.button("Mute").dispatch_event("click")
        phone.page.get_by_text("This phone is the narrator").tap()
        phone.tap("Play a sample")
        phone.page.wait_for_function("() => spoken.join().includes('Good evening')")
        phone.sees("Did everybody hear it?")
        phone.screenshot("sound-check-heard")
        phone.tap("Yes, start the game")
        phone.sees_heading("Close your eyes")
        phone.screenshot("eyes-closing")

        tools = phone.button("Host’s tools")
        expect(tools).to_have_css("pointer-events", "none")
        phone.page.dispatch_event("main", "touchstart")
        tools.tap()
        phone.screenshot("eyes-closed-tools")
        phone.tap("Pause the game")
        phone.sees("The call starts again afterwards.")
        troupe.host.send("back-to-lobby")
        phone.tap("Start the game")
        phone.sees_heading("Close your eyes")
