"""Whatever happens to a player is explained on their screen, and there is a way back."""

import re

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.puppets import Troupe
from tests.support.seeded import SEEDED_PARLOUR
from tests.support.server import Server

PLAIN = {"casting": "custom", "cast": {"werewolf": 1}, "options": {"hasSheriff": False}}
NO_SERVER = re.compile("WebSocket connection|net::ERR_CONNECTION_")


def test_a_bot_starts_for_somebody_offline_who_takes_the_seat_back(server, new_phone):
    host, guest, tv = new_phone("Ann"), new_phone("Bruno"), new_phone("TV")
    with Troupe(server, "millers-hollow", 5, starts=False, **PLAIN) as troupe:
        troupe.puppets[1].go_offline()
        troupe.show(host, troupe.host)
        host.tap("Start the game")
        host.sees("Bruno is offline.")
        host.screenshot("absent-asking")
        host.tap("Wait for them")
        assert troupe.host.room["match"] is None
        host.tap("Start the game")
        host.tap("Let bots play until they are back")
        host.tap("I know my role")
        expect(host.tile("Bruno")).to_contain_text("Bot playing")
        host.screenshot("absent-stand-in")
        tv.page.set_viewport_size({"width": 1280, "height": 720})
        tv.page.goto(f"/r/{troupe.code}/tv")
        expect(tv.page.locator(".tile", has_text="Bruno")).to_contain_text("Bot playing")

        troupe.show(guest, troupe.puppets[1])
        guest.sees("A bot is playing for you.")
        guest.screenshot("absent-return")
        guest.tap("Take my seat back")
        guest.sees_heading("Look at your card")
        tv.sees("Bruno is back.")
        tv.screenshot("absent-tv")
        host.open("Story so far")
        host.sees("A bot is playing for Bruno.")
        host.screenshot("absent-history")


def test_a_removal_a_voided_vote_and_an_early_end_are_explained(server, new_phone):
    host, voter, removed = new_phone("Ann"), new_phone("Voter"), new_phone("Removed")
    with Troupe(server, "millers-hollow", 6, **PLAIN) as troupe:
        me, target = [p for p in troupe.cast_as("villager") if p is not troupe.host][:2]
        while troupe.host.view["step"]["kind"] != "ballot":
            troupe.skip_step()
        me.answer(troupe.position(target))
        for phone, puppet in (host, troupe.host), (voter, me), (removed, target):
            troupe.show(phone, puppet)
        steps.read_news(voter, then="Vote someone out")
        troupe.host.send("remove-seat", seat=target.seat)
        voter.sees("The player you voted for is out of the game.")
        voter.screenshot("absent-voided")
        removed.sees_heading("The host has removed you")
        removed.screenshot("absent-removed")

        host.open("Host’s tools")
        host.page.get_by_role("switch", name="Allow chat").tap()
        expect(voter.page.get_by_role("button", name="Chat")).to_have_count(0)
        host.tap("Close")
        host.open("Who is here")
        host.button(f"Let {target.name} back in").scroll_into_view_if_needed()
        host.screenshot("absent-kept-out")
        host.tap(f"Let {target.name} back in")
        removed.sees_heading(f"Welcome back, {target.name}")

        troupe.host.send("back-to-lobby")
        voter.sees("Ann ended the game early.")
        voter.screenshot("absent-called-off")
        host.page.goto("/")
        host.tap("Past games")
        host.page.get_by_role("button", name="Called off").tap()
        expect(host.page.get_by_role("list", name="Who played")).to_contain_text("Werewolf")
        host.screenshot("absent-past-game")


def test_a_players_own_name_on_a_new_phone_leads_to_their_seat(server, new_phone):
    phone = new_phone("Spare")
    with Troupe(server, "classic", 4, starts=False) as troupe:
        phone.page.goto(f"/r/{troupe.code}")
        phone.fill("Your name", " bruno")
        phone.tap("Take a seat")
        expect(phone.page.get_by_role("dialog", name="Is that you?")).to_be_visible()
        phone.screenshot("absent-is-that-you")
        phone.tap("Yes, that’s me")
        phone.sees("Show this number to Ann")
        for locked in True, False:
            troupe.host.send("lock", locked=locked)
        phone.sees("Your request ended without an answer.")
        phone.tap("Yes, that’s me")
        tag = phone.page.locator(".seat-tag").inner_text()
        troupe.host.send("answer-request", tag=tag, approved=True)
        expect(phone.tile("Bruno")).to_contain_text("You")


def test_two_first_requests_at_once_make_one_identity(server, new_phone):
    phone, held = new_phone("Phone"), []
    with Troupe(server, "classic", 4, starts=False) as troupe:
        phone.page.route("**/api/live/guests", lambda route: held.append(route))
        with phone.page.expect_request("**/api/live/guests"):
            phone.page.goto(f"/r/{troupe.code}")
        # Waking the page opens a second socket, which needs a token too.
        with phone.page.expect_websocket() as second:
            phone.page.evaluate("dispatchEvent(new Event('online'))")
        phone.page.evaluate("fetch('/healthz')")
        assert len(held) == 1
        held[0].continue_()
        phone.sees("Ann saved you a seat")
        assert (len(held), second.value.is_closed()) == (1, False)


def test_the_countdown_stands_still_while_the_server_is_away(new_phone, tmp_path):
    phone = new_phone("Ann")
    phone.page.clock.install()
    with Server(tmp_path, command=SEEDED_PARLOUR) as own, Troupe(own, "classic", 4) as troupe:
        address = f"http://parlour.test:{own.port}"
        phone.page.goto(f"{address}/healthz")
        phone.page.evaluate("(token) => localStorage['parlour.token'] = token", troupe.host.token)
        phone.page.goto(f"{address}/r/{troupe.code}")
        phone.sees_heading("Look at your card")
    phone.sees("Reconnecting")
    phone.page.clock.run_for(500)
    before = phone.seconds_left()
    phone.page.clock.run_for(20_000)
    assert phone.seconds_left() == before > 20
    phone.page.goto("about:blank")
    phone.errors = [error for error in phone.errors if not NO_SERVER.search(error)]
