"""A game master who needs no box, and can mend anything."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.hollow_setup import add_players, pick_cast
from tests.browser.test_game_master import (
    carry_on,
    close_eyes,
    confirm,
    count_hands,
    open_table,
    record_cards,
    script,
    select,
)

NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lu Max Nia Oz Pia Quin Rex".split()  # noqa: SIM905


def on_board(master, name):
    master.tap("Board")
    return master.page.get_by_role("dialog").locator(".tile", has_text=name)


def choose(master, step, name):
    master.sees_heading(step)
    expect(master.page.locator("dialog")).to_have_count(0)
    master.tile(name).tap()
    master.tap(f"Choose {name}")


def make_up_a_role(master):
    master.tap("Set up")
    master.tap("Make up a role")
    master.fill("Name", "Vet <b>")
    master.fill("What it does", "Each night, you put one player to sleep for good.")
    master.tap("Fox")
    master.fill("What you say to wake it", "Vet, open your bag.")
    master.screenshot("master-own-role")
    master.tap("Save the role")
    expect(master.page.get_by_role("list", name="The cast").last).to_contain_text("Vet <b>")
    master.tap("Close")


def pass_round(master):
    cards = {}
    master.tap("Pass this device round")
    for name in NAMES:
        master.sees_heading(f"Pass it to {name}")
        if name == "Bo":
            master.page.keyboard.press("Escape")
            master.page.reload()
            master.screenshot("master-pass-to")
            expect(master.button("Begin the game")).to_have_count(0)
        master.tap(f"I am {name}")
        master.button("My role").press("Enter")
        card = master.page.get_by_role("region", name="Your secret role")
        cards[name] = card.get_by_role("heading").inner_text()
        master.page.keyboard.press("Enter")
        master.tap("I know my role")
    master.tap("I am the game master")
    master.tap("I am the game master")
    return cards


def test_eighteen_players_with_one_tablet_and_no_cards(new_phone):
    master = new_phone("Mo")
    master.page.set_viewport_size({"width": 1024, "height": 768})
    open_table(master)
    add_players(master, NAMES)
    pick_cast(master, {"Werewolf": 1, "Seer": 1})
    make_up_a_role(master)
    master.tap("Start the game")
    master.tap("Deal 18 cards at random")
    holder = {role: name for name, role in pass_round(master).items()}
    wolf, seer, vet, villager = map(holder.pop, ["Werewolf", "Seer", "Vet <b>", "Villager"])
    victim = next(name for name in NAMES if name not in (wolf, seer, vet, villager))
    assert holder == {}
    master.screenshot("master-tablet-hand-out")
    master.tap("Begin the game")
    count_hands(master, **{seer: 2})
    master.tap("Count 2 votes")
    confirm(master)
    carry_on(master, "Tell the village")

    close_eyes(master)
    master.sees(f"Awake: {seer}.")
    on_board(master, seer).tap()
    master.tap(f"Show {seer} their card")
    master.page.reload()
    master.tap(f"I am {seer}")
    expect(master.page.locator(".tile")).to_have_count(0)
    master.button("My role").press("Enter")
    master.page.keyboard.press("Enter")
    for button in (
        "I know my role",
        "I am the game master",
        "I am the game master",
    ):
        master.tap(button)
    on_board(master, seer).tap()
    master.screenshot("master-corrections")
    select(master, {"Swap cards with": villager})
    master.sees(f"{seer} and {villager} swap cards.")
    master.tap("Confirm")
    master.sees(f"Awake: {villager}.")
    master.screenshot("master-tablet")
    choose(master, "The seer", vet)
    expect(master.page.get_by_text("Werewolf", exact=True)).to_be_hidden()
    confirm(master, "Vet <b>")
    choose(master, "The werewolves", victim)

    expect(script(master)).to_contain_text("Vet, open your bag.")
    wolfs_tile = on_board(master, wolf)
    master.screenshot("master-tablet-board")
    wolfs_tile.tap()
    master.tap("Dies at dawn")
    master.tap("Confirm")
    expect(master.page.get_by_role("dialog")).to_have_count(1)
    master.tap("Close")
    choose(master, "Vet <b>", wolf)
    confirm(
        master, f"“Vet <b>” picked {wolf}.", "Vet <b>, go back to sleep.", "This ends the game."
    )
    carry_on(master, "Dawn")
    master.sees_heading("The village wins!")
    master.screenshot("master-tablet-ending")


def test_the_console_keeps_its_place_and_counts_what_the_phones_show(new_phone):
    master, ann, tv = new_phone("Mo"), new_phone("Ann"), new_phone("TV")
    code = open_table(master)
    steps.join(ann, code)
    add_players(master, NAMES[1:6])
    pick_cast(master, {"Werewolf": 1, "Villager-Villager": 1})
    master.page.evaluate("window.print = () => {}; 0")
    master.tap("Set up")
    master.tap("Print the cards")
    master.page.emulate_media(media="print")
    expect(master.page.locator(".printed li").filter(visible=True)).to_have_count(6)
    master.page.emulate_media(media="screen")
    master.tap("Close")
    tv.page.set_viewport_size({"width": 1280, "height": 720})
    tv.page.goto(f"/r/{code}/tv")
    master.tap("Start the game")
    record_cards(master, {"Bo": "Werewolf", "Cy": "Villager-Villager"})
    master.page.reload()
    master.tap("Deal 4 cards at random")
    tv.sees_heading("Look at your cards")
    expect(script(master)).to_contain_text("Cy is the villager-villager.")
    master.tap("Begin the game")
    tv.sees_heading("Elect a sheriff")

    master.tap("Timer")
    master.screenshot("master-timer")
    master.tap("2 min")
    assert all(100 < screen.seconds_left() <= 120 for screen in (master, ann, tv))
    count_hands(master, Di=1)
    master.tap("Open the vote on phones")
    expect(ann.button("Abstain")).to_be_visible()
    ann.tile("Di").tap()
    ann.tap("Vote for Di")
    master.page.reload()
    master.screenshot("master-vote-with-timer")
    master.tap("Count 2 votes")
    master.sees("Di is elected sheriff.")
    ann.tap("Abstain")
    master.sees("A vote has just changed.")
    expect(master.page.get_by_role("dialog")).not_to_contain_text("Ann")
    confirm(master)
    carry_on(master, "Tell the village")
    close_eyes(master)
    master.page.reload()
    master.sees_heading("The werewolves")

    master.tap("Board")
    master.fill("A note, only for you", "Ed peeks")
    master.tap("Add")
    master.tap("Confirm")
    master.sees("Night 1 · Note: Ed peeks")
    master.screenshot("master-board-note")
    master.page.get_by_role("dialog").locator(".tile", has_text="Ed").tap()
    master.screenshot("master-corrections-phone")
    master.page.reload()
    master.tap("Undo")
    master.tap("Undo the deal")
    master.tap("Undo the deal")
    master.sees("We are starting again")
    master.tap("Continue")
    master.sees("Deal 6 cards at random")
