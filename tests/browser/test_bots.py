"""A host gets a game without a game master ready, with bots in the empty seats."""

import re
from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser import steps, television
from tests.browser.hollow_setup import close_sheets, pick_cast
from tests.browser.phone import Phone
from tests.browser.puppets import Troupe
from tests.browser.test_evening import Hand
from tests.support.launch import eventually
from tests.support.server import Server


def test_bots_fill_the_room_and_sit_out_another_game(new_phone: Callable[[str], Phone]) -> None:
    host = new_phone("Sam")
    steps.open_room(host)
    steps.change_game(host, "Suggested")
    steps.add_bots(host, up_to=2)
    expect(host.tile("Acorn")).to_contain_text("Bot")
    host.tap("Add bots")
    host.screenshot("bots-fill")
    host.tap("Add 6 bots")
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    host.sees("8 players")
    expect(host.page.get_by_text("Offline")).to_have_count(0)
    host.screenshot("bots-lobby")

    pick_cast(host, {"Werewolf": 3})
    host.tap("Set up")
    expect(host.page.get_by_text("Easier for the wolves")).to_be_visible()
    steps.set_call(host)
    host.sees("The wolves and the lovers get private chats")
    host.screenshot("bots-preview")
    host.tap("Pick the roles")
    expect(host.page.get_by_role("dialog").last).to_contain_text("An estimate from 140 bot games.")
    host.screenshot("bots-picker")
    close_sheets(host)

    steps.open_house_rules(host)
    expect(host.page.get_by_role("switch", name="Secret cast")).to_be_visible()
    expect(host.page.get_by_text("Skip idle roles")).to_have_count(0)
    host.screenshot("bots-house-rules")
    host.tap("Close")
    host.open("How to play")
    host.sees("By night, everybody taps")
    host.screenshot("bots-rules")
    host.tap("Close")

    steps.change_game(host, "Taboo")
    host.sees("The 7 bots sit out this game.")
    expect(host.page.locator(".tile-name")).to_have_text(["Sam"])
    host.screenshot("bots-sit-out")
    steps.change_game(host, "Suggested")
    host.sees("8 players")
    expect(host.tile("Acorn")).to_contain_text("Bot")


def test_the_tv_marks_bots_and_leaves_out_those_that_sit_out(
    new_phone: Callable[[str], Phone],
) -> None:
    host, guest, tv = new_phone("Sam"), new_phone("Ann"), new_phone("TV")
    code = steps.gather([host, guest])
    steps.add_bots(host, up_to=6)
    television.switch_on(tv, code)

    def marks(screen: Phone, count: int) -> None:
        expect(screen.page.get_by_title("Bot", exact=True)).to_have_count(count)

    marks(tv, 4)
    television.fits(tv, "bots-lobby")
    steps.change_game(host, "Impostor")
    tv.sees("The 4 bots sit out this game.")
    expect(tv.page.locator(".tile-name")).to_have_text(["Sam", "Ann"])
    television.fits(tv, "bots-sit-out")

    steps.change_game(host, "Classic rules")
    host.tap("Start the game")
    steps.skip_introduction(host)
    expect(tv.page.locator(".tv-square")).to_be_visible()
    marks(tv, 4)
    host.tap("I know my role")
    marks(host, 4)
    host.open("Who is here")
    host.page.get_by_role("dialog").get_by_role("button", name="Ann").first.tap()
    host.tap("Let a bot play for Ann")
    host.button("Let a bot play for Ann").last.tap()
    marks(tv, 5)
    expect(tv.tile("Ann")).to_contain_text("Bot playing")
    television.fits(tv, "bots-village")


def test_a_bot_takes_over_from_an_absent_player(new_phone: Callable[[str], Phone]) -> None:
    host, guest = new_phone("Sam"), new_phone("Ann")
    steps.gather([host, guest])
    steps.change_game(host, "Suggested")
    steps.add_bots(host, up_to=4)
    host.tap("Start the game")
    expect(host.button("Start the game")).to_have_count(0)
    guest.page.goto("about:blank")

    host.open("Who is here")
    ann = host.page.get_by_role("dialog").get_by_role("button", name="Ann").first
    ann.tap()
    host.tap("Let a bot play for Ann")
    host.screenshot("bots-replace")
    host.button("Let a bot play for Ann").last.tap()
    expect(ann).to_contain_text("Bot")
    expect(ann).not_to_contain_text("Offline")


def test_bots_play_classic_with_a_person_to_its_end(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    ann = new_phone("Ann")
    code = steps.open_room(ann, "Classic rules")
    steps.add_bots(ann, up_to=8)
    steps.open_house_rules(ann)
    ann.sees("An estimate from")
    ann.page.get_by_text("An estimate from").scroll_into_view_if_needed()
    ann.screenshot("classic-preview")
    ann.page.get_by_label("Time to vote").select_option(label="2 min")
    expect(ann.page.get_by_role("switch", name="Wait for the hunter")).to_be_checked()
    expect(ann.page.get_by_role("switch", name="Secret cast")).to_have_count(0)
    ann.screenshot("classic-house-rules")
    ann.tap("Close")
    ann.open("How to play")
    ann.sees("as many wolves as other players")
    ann.screenshot("classic-rules")
    ann.tap("Close")
    ann.tap("Start the game")
    steps.skip_introduction(ann)
    ann.tap("I know my role")

    # Ann plays on her phone. A step in which she has no part is skipped.
    hand = Hand(server, code, ann.page.evaluate("localStorage.getItem('parlour.token')"))
    while (view := hand.look()["view"])["step"]["kind"] != "over":
        step, me = view["step"], view["me"]
        if me["night"]:
            steps.play_night_step([ann], f"Step {step['beat']} of", {}, len(me["night"]["picks"]))
        elif step["kind"] == "discussion" and 0 in step["asked"]:
            steps.read_news(ann, then="Who is a werewolf?")
            ann.tap("Ready to vote")
            ann.sees_heading("Vote someone out")
            ann.screenshot("classic-bots-vote")
            ann.tap("Abstain")
            ann.sees_heading("The votes are in")
        else:
            hand.skip_until(lambda later, now=view: later["promptId"] != now["promptId"])
        eventually(lambda now=view: hand.look()["view"]["promptId"] != now["promptId"])
    steps.read_news(ann, then=" win")
    ann.tap("Skip to all roles")
    expect(ann.page.locator(".story").last).to_contain_text(re.compile(r"\w+: “I "))
    ann.screenshot("classic-bots-ending")


def test_a_surprise_is_shown_explained_drawn_again_and_dealt(new_phone, server):
    host, guest = new_phone("Ann"), new_phone("Ben")
    with Troupe(server, "millers-hollow", 12, starts=False) as troupe:
        troupe.show(host, troupe.host)
        troupe.show(guest, troupe.puppets[1])
        host.tap("Set up")
        host.tap("Surprise us")
        expect(host.page.get_by_role("dialog").get_by_text("Draw again")).to_be_visible()
        host.screenshot("surprise-setup")
        host.tap("Close")

        guest.page.get_by_role("button", name="new roles").tap()
        explained = guest.page.locator(".cast-explained")
        expect(explained.locator(".note").first).to_be_visible()
        expect(guest.button("Draw again")).to_have_count(0)
        guest.screenshot("surprise-explained")
        first = explained.text_content()
        host.screenshot("surprise-lobby")
        host.tap("Draw again")
        expect(explained).not_to_have_text(first)

        troupe.host.send("say", channel="room", text="That one")
        shown = troupe.host.room["preview"]["cast"]
        troupe.host.send("start")
        assert troupe.host.view["square"]["cast"] == shown
