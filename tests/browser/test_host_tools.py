"""The host controls the timer and who may join, and players move to other phones."""

from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.browser.puppets import Troupe
from tests.support.server import Server

NewPhone = Callable[[str], Phone]


def test_the_host_pauses_adds_time_skips_and_locks(new_phone: NewPhone, server: Server) -> None:
    host, guest = new_phone("Ann"), new_phone("Bruno")
    with Troupe(server, "classic", 4, revealSeconds=600) as troupe:
        troupe.show(host, troupe.host)
        troupe.show(guest, troupe.puppets[1])
        host.open("Host’s tools")
        host.screenshot("host-tools")
        host.tap("Pause the game")
        guest.sees("The game is paused")
        guest.tap("Menu")
        expect(guest.button("How to play")).to_be_visible()
        expect(guest.button("Host’s tools")).to_have_count(0)
        guest.tap("Close")
        expect(guest.button("Carry on")).to_have_count(0)
        host.screenshot("host-paused")

        before = guest.seconds_left()
        host.open("Host’s tools")
        host.tap("Add 30 s")
        expect(guest.page.get_by_role("timer")).to_have_accessible_name(
            f"{before + 30} seconds left"
        )
        host.tap("Close")
        host.tap("Carry on")
        expect(guest.page.get_by_text("The game is paused")).to_have_count(0)

        host.open("Host’s tools")
        host.page.get_by_role("switch", name="Lock the room").tap()
        host.tap("Skip this step")
        assert troupe.host.view["step"]["kind"] == "reveal"
        host.tap("Skip this step")
        expect(guest.page.locator("[aria-live]")).to_have_text(
            "Night 1 · Step 1 of 3: Your question"
        )

        guest.forget_everything()
        guest.page.reload()
        guest.sees("The host has locked this room.")
        expect(guest.button("Take a seat")).to_have_count(0)
        guest.screenshot("host-locked")
        troupe.host.send("lock", locked=False)
        guest.sees("You can watch it and play in the next one.")
        expect(guest.button("Take a seat")).to_be_enabled()


def test_a_seat_moves_by_approval_and_back_by_a_link(new_phone: NewPhone, server: Server) -> None:
    host, old, new = new_phone("Ann"), new_phone("Bruno"), new_phone("Bruno’s spare")
    with Troupe(server, "classic", 4, revealSeconds=None) as troupe:
        troupe.show(host, troupe.host)
        troupe.show(old, troupe.puppets[1])
        new.page.goto(f"/r/{troupe.code}")
        new.tap("I was already playing")
        new.tile("Bruno").tap()
        host.tap("No")
        new.sees("The host did not move the seat.")

        new.tile("Bruno").tap()
        tag = new.page.locator(".seat-tag").inner_text()
        expect(host.page.get_by_role("dialog", name="Is this Bruno?")).to_contain_text(tag)
        host.sees("Bruno is still online.")
        expect(host.button("Yes, move the seat")).to_be_disabled()
        new.screenshot("host-move-asking")
        host.screenshot("host-move-request")
        troupe.puppets[1].go_offline()
        old.page.goto("/healthz")
        host.tap("Yes, move the seat")
        host.sees("Ann moved Bruno to another phone.")
        new.sees_heading("Look at your card")
        old.page.goto(f"/r/{troupe.code}")
        old.sees("Ann moved your seat to another phone.")
        old.screenshot("host-move-old-phone")

        new.open("Who is here")
        new.tap("Move to another phone")
        link = new.page.locator(".link-card .invite-link").inner_text()
        expect(new.page.locator(".link-card .qr-code")).to_be_visible()
        expect(new.page.get_by_role("img", name="link to this seat")).to_be_visible()
        new.screenshot("host-move-link")
        new.page.get_by_role("dialog", name="Move to another phone").press("Escape")
        new.tap("Move to another phone")
        expect(new.page.locator(".link-card .invite-link")).not_to_have_text(link)
        path = link[link.index("/r/") :]
        old.page.goto(path)
        old.sees_heading("Carry on with this phone")
        old.screenshot("host-move-arrival")
        old.tap("Move the seat here")
        old.sees_heading("Look at your card")
        expect(old.page).to_have_url(f"/r/{troupe.code}")
        assert old.page.get_by_text("has a seat already").count() == 0
        new.sees("Your seat has moved to another phone.")

        host.page.goto(path)
        host.sees("This phone has a seat already.")
        host.open("Host’s tools")
        expect(host.button("Add 30 s")).to_be_disabled()

        new.page.goto(path)
        new.tap("Move the seat here")
        new.sees("This link has been used or is too old.")


def test_the_scores_outlast_a_game(new_phone: NewPhone, server: Server) -> None:
    phone = new_phone("Ann")
    with Troupe(server, "classic", 5) as troupe:
        [wolf] = troupe.cast_as("werewolf")
        troupe.hand_over(troupe.cast_as("seer")[0])
        troupe.host.send("remove-seat", seat=wolf.seat)
        troupe.show(phone, troupe.host)
        mine = phone.page.get_by_role("row", name=troupe.host.name).get_by_role("cell")
        phone.button("Tonight’s scores").wait_for()
        phone.screenshot("host-after-game")
        phone.tap("Tonight’s scores")
        expect(mine).to_have_text(["3"])
        expect(phone.page.get_by_role("row", name=troupe.host.name)).to_contain_text("1 of 1")
        phone.tap("Close")
        phone.tap("Back to lobby")
        phone.sees("Set up")
        phone.open("Scores")
        expect(mine).to_have_text(["3"])
        mine.first.scroll_into_view_if_needed()
        phone.screenshot("host-scores")
        phone.tap("Close")

        phone.tap("Show on a TV")
        phone.sees(f"/r/{troupe.code}/tv")
        expect(phone.page.get_by_role("img", name="link for the TV")).to_be_visible()
        phone.screenshot("host-tv-link")
