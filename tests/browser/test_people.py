"""One person has one line, going home is not being kept out, and somebody can always host."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.puppets import Troupe
from tests.support.seeded import SEEDED_PARLOUR
from tests.support.server import PARLOUR, Server

WITHOUT_PATIENCE = """
from parlour.cli import main
from parlour.rooms import succession
succession.PATIENCE = succession.PATIENCE_BETWEEN_GAMES = 0
main()
"""


@pytest.fixture
def server(request, tmp_path):
    with Server(tmp_path, command=getattr(request, "param", SEEDED_PARLOUR)) as server:
        yield server


def pick(phone: Phone, name: str) -> None:
    """Tap a name in the topmost sheet."""
    phone.page.get_by_role("dialog").last.locator(".tile", has_text=name).tap()


def type_name(phone: Phone, code: str, name: str) -> None:
    phone.page.goto(f"/r/{code}")
    phone.fill("Your name", name)
    phone.tap("Take a seat")


def sign_in(phone: Phone, *, is_new: bool = True) -> None:
    phone.tap("Sign in")
    if is_new:
        phone.tap("I am new")
    phone.fill("Account name", "somebody")
    phone.fill("Password", "long enough")
    phone.tap("Create my account" if is_new else "Sign in")
    phone.sees("You are signed in as somebody")


def play_to_the_end(troupe: Troupe) -> None:
    while not troupe.host.room["over"]:
        troupe.skip_step()


def names(troupe: Troupe, where: str = "seats") -> list[str]:
    return [seat["name"] for seat in troupe.host.room[where]]


def test_somebody_who_has_gone_home_can_come_back(new_phone):
    steps.gather([host := new_phone("Ann"), guest := new_phone("Bruno")])
    host.open("Who is here")
    host.screenshot("people-list")
    pick(host, "Bruno")
    host.sees("They can come back at any time")
    host.sees("They cannot come back until you let them")
    host.button("Keep out").scroll_into_view_if_needed()
    host.screenshot("people-seat-tools")
    host.tap("Has gone home")
    host.tap("Has gone home")
    guest.tap("Take my seat back")
    expect(guest.tile("Bruno")).to_be_visible()


def test_somebody_who_is_kept_out_stays_out_after_signing_in_and_out(new_phone):
    code = steps.gather([host := new_phone("Ann"), guest := new_phone("Bruno")])
    host.open("Who is here")
    pick(host, "Bruno")
    host.tap("Keep out")
    host.tap("Keep out")
    guest.sees_heading("The host has removed you")
    sign_in(guest)
    guest.sees_heading("The host has removed you")
    guest.tap("Home")
    guest.tap("My account")
    guest.tap("Sign out")
    guest.sees("You are signed out")
    type_name(guest, code, "Not Bruno")
    guest.sees("The host has removed you from this room")
    host.tap("Let Bruno back in")
    expect(host.button("Let Bruno back in")).to_have_count(0)
    guest.tap("Take a seat")
    expect(guest.tile("Not Bruno")).to_be_visible()


def test_a_confirmation_at_the_foot_of_a_sheet_comes_into_view(new_phone):
    steps.gather([host := new_phone("Ann"), new_phone("Bruno")])
    host.page.set_viewport_size({"width": 360, "height": 480})
    host.tap("Menu")
    host.tap("Leave the room")
    confirm = host.page.get_by_role("dialog").get_by_role("button", name="Leave the room")
    expect(confirm).to_be_in_viewport(ratio=0.9)


def test_the_host_is_offered_only_what_works(server, new_phone):
    with Troupe(server, "classic", 3, starts=False) as troupe:
        troupe.host.send("add-seat", name="Pat")
        troupe.host.send("add-bot", name="Gizmo")
        troupe.hand_over(troupe.puppets[1])
        troupe.puppets[2].go_offline()
        troupe.show(host := new_phone("Bruno"), troupe.host)
        host.open("Who is here")
        for name, offers in {
            "Ann": {"Has gone home", "Make Ann the host"},
            "Chidi": {"Has gone home", "Keep out"},
            "Pat": {"Has gone home"},
            "Gizmo": {"Remove Gizmo"},
        }.items():
            pick(host, name)
            expect(host.button("Rename")).to_be_visible()
            for label in "Has gone home", "Keep out", f"Make {name} the host", f"Remove {name}":
                expect(host.button(label)).to_have_count(int(label in offers))
            host.button("Close").last.tap()
            expect(host.page.get_by_role("dialog")).to_have_count(1)


@pytest.mark.parametrize("name", ["Pat", "Bruno"], ids=["without a phone", "gone home"])
def test_a_known_name_is_asked_about_and_gets_its_line(server, new_phone, name):
    with Troupe(server, "impostor", 4) as troupe:
        play_to_the_end(troupe)
        troupe.puppets[1].send("leave")
        troupe.host.send("add-seat", name="Pat")
        troupe.show(host := new_phone("Ann"), troupe.host)
        type_name(phone := new_phone(name), troupe.code, name.lower())
        phone.tap("No, I’ll pick another name")
        phone.tap("Take a seat")
        phone.tap("Yes, that’s me")
        host.tap("Yes, move the seat")
        expect(phone.page.get_by_role("banner")).to_contain_text(name)
        assert (names(troupe) + names(troupe, "formerSeats")).count(name) == 1


def test_a_seat_given_by_name_moves_to_its_phone_with_one_tap(server, new_phone):
    with Troupe(server, "classic", 2, starts=False) as troupe:
        (bruno := troupe.puppets[1]).send("leave")
        troupe.host.send("add-seat", name="Bruno")
        troupe.show(phone := new_phone("Bruno"), bruno)
        phone.sees("The host has seated you by name")
        phone.screenshot("people-no-phone")
        phone.tap("Take my seat back")
        expect(phone.tile("Bruno")).to_be_visible()
        assert names(troupe) == ["Ann", "Bruno"]


def test_the_host_merges_a_nickname_and_keeps_out_somebody_who_has_gone(server, new_phone):
    with Troupe(server, "impostor", 4) as troupe:
        play_to_the_end(troupe)
        for puppet in troupe.puppets[2:]:
            puppet.send("leave")
        troupe.show(host := new_phone("Ann"), troupe.host)
        host.open("Who is here")
        host.tap("Who has gone home")
        host.screenshot("people-gone")
        pick(host, "Chidi")
        host.tap("Same person as…")
        host.screenshot("people-merge")
        pick(host, "Bruno")
        host.sees("This cannot be undone")
        host.screenshot("people-merge-question")
        host.tap("Yes, merge them")
        host.sees("Chidi is now Bruno")
        assert (names(troupe), names(troupe, "formerSeats")) == (["Ann", "Bruno"], ["Dalia"])
        assert troupe.host.room["seats"][1]["games"] == 1  # Both played it.
        pick(host, "Dalia")
        host.tap("Keep out")
        host.tap("Keep out")
        expect(host.button("Let Dalia back in")).to_be_visible()


def test_a_seat_that_has_left_the_game_follows_after_it(server, new_phone):
    with Troupe(server, "impostor", 5) as troupe:
        leaver = next(p for p in troupe.puppets[1:] if p.view["me"]["card"]["word"])
        leaver.send("leave")
        troupe.show(host := new_phone("Ann"), troupe.host)
        type_name(phone := new_phone(leaver.name), troupe.code, leaver.name)
        phone.tap("Yes, that’s me")
        phone.sees("you get it back after this game")
        phone.screenshot("people-later-asker")
        host.sees("the seat moves after this game")
        host.screenshot("people-later-host")
        host.tap("Yes, after this game")
        phone.sees_heading("The host said yes")
        phone.screenshot("people-later-approved")
        play_to_the_end(troupe)
        expect(phone.page.get_by_role("banner")).to_contain_text(leaver.name)


def test_the_maker_hosts_again_between_games(server, new_phone):
    with Troupe(server, "impostor", 4) as troupe:
        troupe.hand_over(troupe.puppets[1])
        troupe.show(maker := new_phone("Ann"), troupe.puppets[0])
        expect(maker.button("Menu")).to_be_visible()
        expect(maker.button("Host this room again")).to_have_count(0)
        play_to_the_end(troupe)
        expect(maker.button("Host this room again")).to_be_visible()
        maker.screenshot("people-host-again")
        maker.tap("Host this room again")
        expect(maker.button("Play again")).to_be_visible()


@pytest.mark.parametrize("server", [[sys.executable, "-c", WITHOUT_PATIENCE]], indirect=True)
def test_a_latecomer_can_host_a_lobby_whose_host_stays_away(server, new_phone):
    with Troupe(server, "classic", 3, starts=False) as troupe:
        troupe.host.go_offline()
        steps.join(late := new_phone("Zoe"), troupe.code)
        late.sees("Ann, the host, is away.")
        late.screenshot("people-host-this-room")
        late.tap("Host this room")
        expect(late.button("Set up")).to_be_visible()


def test_a_seat_and_its_hosting_outlast_a_visit_to_the_other_pages(new_phone):
    code = steps.gather([host := new_phone("Ann"), new_phone("Bruno")])
    for page, way_back in ("Home", f"Back to room {code}"), ("My library", "Back"):
        host.tap("Menu")
        host.button("Leave the room").scroll_into_view_if_needed()
        host.screenshot("people-ways-out")
        host.page.get_by_role("dialog").get_by_role("button", name=page).tap()
        expect(host.button(way_back)).to_be_visible()
        host.screenshot(f"people-{page.split()[-1].lower()}")
        host.tap(way_back)
    host.tap("Menu")
    sign_in(host)
    expect(host.button("Set up")).to_be_visible()

    (other := new_phone("Ann’s tablet")).page.goto("/")
    sign_in(other, is_new=False)
    other.page.goto(f"/r/{code}")
    expect(other.button("Set up")).to_be_visible()

    other.tap("Menu")
    other.tap("My account")
    host.page.goto("/healthz")
    other.tap("Sign out everywhere")
    other.tap("Sign out everywhere")
    other.sees("You are signed out")
    for phone in other, host:
        phone.page.goto("/", wait_until="networkidle")
        expect(phone.button("Sign in")).to_be_visible()
        expect(phone.button(f"Back to room {code}")).to_have_count(0)


def test_home_does_not_lead_back_to_a_room_that_is_gone(server, new_phone):
    code = steps.open_room(host := new_phone("Ann"))
    host.tap("Menu")
    host.tap("Home")
    expect(host.button(f"Back to room {code}")).to_be_visible()
    close = ["rooms", "close", "--yes", code, "--database", server.database_url]
    subprocess.run([*PARLOUR, *close], check=True)
    server.stop()  # Rather than wait until it notices.
    server.start()
    host.page.goto("/", wait_until="networkidle")
    expect(host.button("Host a game")).to_be_visible()
    expect(host.button(f"Back to room {code}")).to_have_count(0)
