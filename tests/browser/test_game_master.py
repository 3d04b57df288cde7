"""Millers Hollow, run from the game master's console."""

from collections.abc import Callable, Mapping

from playwright.sync_api import Locator, expect

from tests.browser import steps
from tests.browser.hollow_setup import add_players, close_sheets, pick_cast
from tests.browser.phone import Phone

TABLE = {
    "Chidi": "Cupid",
    "Dalia": "Hunter",
    "Emil": "Werewolf",
    "Freya": "Werewolf",
    "Goran": "Seer",
    "Hana": "Witch",
    "Imogen": "Villager",
    "Jun": "Villager",
    "Kofi": "Villager",
    "Lena": "Villager",
}


def open_table(master: Phone) -> str:
    return steps.open_room(master, steps.MASTER)


def select(master: Phone, choices: Mapping[str, str]) -> None:
    for name, choice in choices.items():
        master.page.get_by_label(name, exact=True).select_option(label=choice)


def record_cards(master: Phone, cards: Mapping[str, str]) -> None:
    master.sees_heading("Deal the cards")
    for name, role in cards.items():
        master.tile(name).tap()
        master.page.get_by_role("dialog").get_by_role("button", name=role, exact=True).tap()


def choose(master: Phone, step: str, *names: str) -> None:
    master.sees_heading(step)
    for name in names:
        master.tile(name).tap()
    master.tap(f"Choose {' and '.join(names)}")


def count_hands(master: Phone, **hands: int) -> None:
    for name, count in hands.items():
        for _ in range(count):
            master.tile(name).and_(master.page.get_by_role("button")).tap()


def carry_on(master: Phone, step: str) -> None:
    master.sees_heading(step)
    master.tap("Continue")


def confirm(master: Phone, *forecast: str, screenshot: str | None = None) -> None:
    lift = master.button("See what follows")
    expect(lift.or_(master.button("Confirm"))).to_be_visible()
    if lift.is_visible():
        lift.tap()
    for line in forecast:
        expect(master.page.get_by_role("dialog")).to_contain_text(line)
    if screenshot:
        master.screenshot(screenshot)
    master.tap("Confirm")
    expect(master.page.get_by_role("dialog")).to_have_count(0)


def close_eyes(master: Phone) -> None:
    master.sees_heading("Nightfall")
    master.tap("All eyes are closed")


def script(master: Phone) -> Locator:
    return master.page.get_by_role("region", name="Say")


def test_twelve_players_with_two_phones(new_phone: Callable[[str], Phone]) -> None:
    master, ann, bruno = new_phone("Mo"), new_phone("Ann"), new_phone("Bruno")
    code = open_table(master)
    steps.join(ann, code)
    steps.join(bruno, code)
    add_players(master, list(TABLE))
    pick_cast(master, {"Werewolf": 2, "Cupid": 1, "Hunter": 1, "Seer": 1, "Witch": 1, "Idiot": 1})
    steps.open_house_rules(master)
    expect(master.page.get_by_text("Changed from the usual rules")).to_have_count(0)
    master.page.get_by_role("switch", name="Talkative seer").tap()
    master.sees("Changed from the usual rules")
    master.tap("Close")
    master.tap("Start the game")

    deal_to_cards_and_phones(master, ann, bruno)
    elect_the_hunter(master, ann)
    eat_cupid_who_loves_the_hunter(master)
    ann.sees("Dalia, the hunter, died in the night.")
    ann.screenshot("master-phone-day")
    shoot_the_wrong_player_and_undo(master, ann)
    vote_out_the_last_wolf(master)

    bruno.sees("You won")
    bruno.tap("Skip to all roles")
    expect(bruno.tile("Goran")).to_contain_text("Seer")
    bruno.sees("The wolves attacked Chidi.")
    bruno.screenshot("master-phone-ending")
    master.screenshot("master-ending")
    master.tap("4 out of 5")
    master.fill("Comment", "What a chain!")
    master.tap("Save the review")
    master.sees("Review saved")
    master.screenshot("master-review")

    master.page.goto("/")
    master.page.get_by_text("Past games").tap()
    master.page.get_by_role("button", name="Werewolf with a game master").tap()
    for line in "The village wins!", "What a chain!", "Cupid’s arrows struck Chidi and Dalia.":
        master.sees(line)
    master.screenshot("master-recap")


def deal_to_cards_and_phones(master: Phone, ann: Phone, bruno: Phone) -> None:
    ann.sees_heading("The cards are being dealt")
    ann.screenshot("master-phone-dealing")
    record_cards(master, TABLE)
    master.screenshot("master-deal")
    master.tap("Deal 2 cards at random")
    ann.sees_heading("Look at your card")
    ann.screenshot("master-phone-card")
    assert {steps.peek_at_role(ann), steps.peek_at_role(bruno)} == {"Villager", "Idiot"}
    ann.tap("I know my role")
    expect(master.tile("Ann")).to_contain_text("Has looked")
    expect(master.tile("Bruno")).to_contain_text("Not yet")
    master.screenshot("master-hand-out")
    master.tap("Use real cards")
    master.tap("Show it to me")
    expect(master.page.get_by_role("dialog").locator(".tile", has_text="Dalia")).to_contain_text(
        "Hunter"
    )
    master.tap("Close")
    bruno.tap("I know my role")
    master.tap("Begin the game")


def elect_the_hunter(master: Phone, ann: Phone) -> None:
    master.sees_heading("Elect a sheriff")
    master.tap("Open the vote on phones")
    expect(ann.button("Abstain")).to_be_visible()
    ann.tile("Dalia").tap()
    ann.screenshot("master-phone-ballot")
    ann.tap("Vote for Dalia")
    expect(master.tile("Ann")).to_contain_text("→ Dalia")
    master.screenshot("master-vote-phones")
    master.tap("By voter")
    master.tile("Chidi").tap()
    master.tile("Dalia").tap()
    expect(master.tile("Chidi")).to_contain_text("→ Dalia")
    master.screenshot("master-vote-by-voter")
    master.tap("Hands")
    count_hands(master, Dalia=1, Emil=2)
    master.tap("Count 5 votes")
    confirm(master, "Dalia is elected sheriff.", "Ann and Chidi")
    carry_on(master, "Tell the village")
    expect(ann.tile("Dalia")).to_contain_text("Sheriff")


def eat_cupid_who_loves_the_hunter(master: Phone) -> None:
    expect(script(master)).to_contain_text("Night falls.")
    close_eyes(master)
    master.screenshot("master-cupid")
    choose(master, "Cupid", "Chidi", "Dalia")
    choose(master, "The seer", "Emil")
    confirm(master, "Show the seer", "Werewolf", screenshot="master-seer")
    carry_on(master, "The lovers")
    master.sees_heading("The werewolves")
    expect(master.tile("Emil")).to_have_attribute("data-faded", "true")
    choose(master, "The werewolves", "Chidi")
    master.sees_heading("The witch")
    master.screenshot("master-witch")
    master.tap("Board")
    expect(master.page.get_by_role("dialog")).to_contain_text("In love")
    master.screenshot("master-board")
    master.tap("Close")
    master.tap("Use no potion")
    confirm(
        master,
        "Chidi, Cupid, was eaten by the wolves.",
        "Dalia, the hunter, died of a broken heart.",
        "The hunter gets a last shot.",
        "The sheriff picks the next sheriff.",
        screenshot="master-forecast",
    )
    expect(script(master)).to_contain_text("Dalia, the hunter, died in the night.")
    expect(script(master)).to_contain_text("The seer found a werewolf.")
    master.screenshot("master-dawn")
    carry_on(master, "Dawn")


def shoot_the_wrong_player_and_undo(master: Phone, ann: Phone) -> None:
    choose(master, "The hunter’s shot", "Ann")
    confirm(master, "was shot by the hunter")
    ann.sees_heading("You are dead")
    ann.screenshot("master-phone-dead")
    master.tap("Undo")
    master.tap("Show it to me")
    master.screenshot("master-undo")
    master.page.get_by_role("button", name="The hunter’s shot").tap()
    master.sees("Ann is back in the game.")
    master.tap("Undo 1 step")
    ann.sees_heading("Who is a werewolf?")
    expect(ann.page.get_by_text("was shot")).to_have_count(0)

    master.sees("I am taking something back.")
    master.tap("Continue")
    choose(master, "The hunter’s shot", "Emil")
    confirm(master, "Emil, a werewolf, was shot by the hunter.")
    carry_on(master, "Tell the village")
    choose(master, "A new sheriff", "Goran")
    confirm(master, "Goran is the sheriff.")
    carry_on(master, "Tell the village")


def vote_out_the_last_wolf(master: Phone) -> None:
    master.sees("Goran is the sheriff. If you count hands, count that one twice")
    master.tap("Board")
    expect(master.button("Uncover the board")).to_be_visible()
    expect(master.page.get_by_role("dialog")).not_to_contain_text("Witch")
    master.tap("Close")
    count_hands(master, Freya=3, Ann=1)
    master.screenshot("master-vote-totals")
    master.tap("Count 4 votes")
    confirm(master, "This ends the game.", screenshot="master-vote-forecast")
    carry_on(master, "Tell the village")
    master.sees_heading("The village wins!")


def test_rarer_powers_and_a_game_called_off(new_phone: Callable[[str], Phone]) -> None:
    master = new_phone("Mo")
    open_table(master)
    roles = {"Ann": "Dog-Wolf", "Bruno": "Fox", "Emil": "Vile Father of Wolves", "Goran": "Thief"}
    add_players(master, ["Ann", "Bruno", "Chidi", "Dalia", "Emil", "Freya", "Goran"])
    pick_cast(master, dict.fromkeys(roles.values(), 1))
    master.tap("Set up")
    master.tap("Pick the roles")
    select(master, {"Spare card 1": "Witch", "Spare card 2": "Hunter"})
    close_sheets(master)
    master.tap("Start the game")
    record_cards(master, roles)
    master.tap("Deal 3 cards at random")
    master.tap("Begin the game")

    expect(master.button("Hands")).to_be_visible()
    master.tap("More")
    master.screenshot("master-more")
    master.tap("Skip this step")
    confirm(master, "Nobody is voted out.")
    carry_on(master, "Tell the village")
    close_eyes(master)
    master.sees_heading("The thief")
    master.screenshot("master-thief")
    master.tap("Take no card")
    master.tile("The village").tap()
    master.screenshot("master-side")
    carry_on(master, "The dog-wolf")
    choose(master, "The fox", "Bruno")
    confirm(
        master, "no wolf", "These players have lost their power: Bruno.", screenshot="master-fox"
    )
    master.page.get_by_role("switch", name="Infect instead").tap()
    master.screenshot("master-infect")
    choose(master, "The werewolves", "Chidi")
    confirm(master, "Chidi joins the wolves.", "Tap Chidi on the shoulder")
    carry_on(master, "Dawn")

    count_hands(master, Dalia=1)
    master.tap("Count 1 vote")
    confirm(master, "Dalia, a villager, was voted out.")
    carry_on(master, "Tell the village")
    close_eyes(master)
    master.sees("Nobody wakes.")
    master.screenshot("master-dummy")
    carry_on(master, "The fox")
    expect(script(master)).to_contain_text("Fox, go back to sleep.")

    master.tap("More")
    master.tap("Call off the game")
    master.tap("Call off the game")
    master.sees_heading("The game was called off")
