"""What a new host is offered, and what a first game teaches."""

from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.puppets import Troupe
from tests.browser.television import FAKE_VOICE, HURRY, fits, says
from tests.support.server import Server

RELAXED = {"Time to vote": "5 min", "Time to discuss": "10 min"}


def test_a_new_host_is_offered_the_first_game_and_later_the_full_one(
    new_phone: Callable[[str], Phone],
) -> None:
    host = new_phone("Sam")
    host.page.goto("/")
    host.tap("Host a game")
    for game in "Werewolf", "Taboo":
        expect(host.page.get_by_role("button", name=game)).to_be_in_viewport(ratio=1)
    ways = host.page.get_by_role("group", name="Ways to play").get_by_role("button")
    expect(ways).to_have_text(["Parlour runs it", steps.MASTER])
    host.screenshot("choosing-create")
    host.fill("Your name", host.owner)
    host.tap("Open the room")

    steps.add_bots(host, up_to=8)
    cast = host.page.locator(".cast-strip li")
    expect(cast).to_have_text(["Werewolf ×2", "Villager ×4", "Seer", "Hunter"])
    host.screenshot("choosing-lobby")
    host.tap("Set up")
    for chosen in "First game", "Normal":
        is_chosen(host, chosen)
    steps.set_call(host)
    for choice in "Relaxed", "Classic rules", "Suggested", "First game":
        host.tap(choice)
        is_chosen(host, choice)
    is_chosen(host, "Relaxed")
    expect(steps.call_switch(host)).to_be_checked()
    host.screenshot("choosing-setup")

    host.page.locator("summary", has_text="More").tap()
    sheriffs_vote = host.page.get_by_role("switch", name="counts twice")
    expect(host.page.get_by_role("heading", name="Seer")).to_be_visible()
    for needless in sheriffs_vote, host.page.get_by_role("heading", name="Cupid"):
        expect(needless).to_have_count(0)
    host.page.get_by_role("switch", name="Elect a sheriff").tap()
    expect(sheriffs_vote).to_be_visible()
    for timer in "Time to vote", "Time to discuss":
        expect(host.page.get_by_label(timer).locator(":checked")).to_have_text(RELAXED[timer])
        host.page.get_by_label(timer).select_option(label="No limit")
        expect(host.page.get_by_label(timer).locator(":checked")).to_have_text("No limit")
    host.sees("You have set your own times")
    host.tap("Close")

    host.tap("Start the game")
    steps.skip_introduction(host)
    host.sees_heading("Look at your card")
    for from_last_setup, cast_choice in (True, "First game"), (False, "Suggested"):
        host.page.goto("/?host")
        expect(host.page.get_by_role("switch")).to_be_checked()
        if not from_last_setup:
            host.page.get_by_role("switch").tap()
        host.tap("Open the room")
        host.tap("Set up")
        is_chosen(host, cast_choice)


def is_chosen(phone: Phone, choice: str) -> None:
    expect(phone.button(choice)).to_have_attribute("aria-pressed", "true")


def read_introduction(phone: Phone) -> list[str]:
    """Gives the title of each page."""
    progress = phone.page.locator(".scene-head .eyebrow")
    phone.sees("How to play · 1 of")
    pages, titles = int((progress.text_content() or "").split()[-1]), []
    for page in range(1, pages + 1):
        phone.sees(f"How to play · {page} of")
        titles.append(phone.page.get_by_role("heading", level=1).inner_text())
        phone.tap("Next" if page < pages else "See my card")
    return titles


def test_phones_and_the_tv_introduce_the_game_and_each_new_step(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    phone, tv = new_phone("Phone"), new_phone("TV")
    tv.page.set_viewport_size({"width": 1280, "height": 720})
    tv.page.add_init_script(FAKE_VOICE + HURRY)
    rules = {"casting": "simple", "introduction": True}
    with Troupe(server, "millers-hollow", 9, **rules) as troupe:
        troupe.host.send("back-to-lobby")
        troupe.show(phone, troupe.puppets[1])
        tv.page.goto(f"/r/{troupe.code}/tv")
        tv.tap("Enable sound")
        phone.sees("9 players")
        troupe.host.send("start")
        says(tv, "Werewolves are hiding in your village.")
        phone.sees("Werewolves are hiding in your village.")
        expect(phone.button("Skip for everyone")).to_have_count(0)
        phone.screenshot("choosing-introduction")
        phone.tap("Next")
        phone.sees_heading("The wolves")
        phone.tap("Back")
        cast = troupe.host.view["square"]["cast"]
        assert read_introduction(phone)[6:] == [role.title() for role in cast]
        says(tv, "Seer: ")
        fits(tv, "introduction")
        phone.page.reload()
        phone.sees_heading("Look at your card")
        phone.screenshot("choosing-card")
        phone.tap("Show the introduction")
        phone.sees_heading("Welcome to the village")

        troupe.host.send("back-to-lobby")
        rules = {"casting": "custom", "cast": {"werewolf": 2, "guard": 1, "villager": 6}}
        troupe.host.send("configure", game="millers-hollow", settings=rules)
        troupe.host.send("start")
        phone.sees("How to play · 1 of 1")
        phone.sees_heading("Guard")
        troupe.host.move("skip-introduction")
        phone.sees_heading("Look at your card")

        troupe.skip_step()
        says(tv, "The sheriff is a player you elect")
        phone.page.reload()
        phone.sees("The sheriff is a player you elect")
        phone.screenshot("choosing-first-election")
        fits(tv, "first-election")
