"""Nine beginners go from the home page to the end of their first game of Werewolf."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.puppets import NAMES

COUNT_TAPS = "window.taps = 0; window.onpointerdown = () => { taps++ }"


def read_and_answer(phone, *names):
    for number, name in enumerate(names, 1):
        if number > 1:
            phone.sees_heading(f"Question {number} of")
        if not steps.strip(phone).is_visible():
            steps.cover(phone).tap()
        phone.tile(name).tap()


def play_night(living, *, hunt, potions, suspect):
    """Everybody reads each question before they answer. Returns each phone's taps."""
    for phone in living:
        steps.read_news(phone, then=steps.FIRST_QUESTION)
        phone.page.evaluate(COUNT_TAPS)
    for number, (answers, questions) in enumerate([(hunt, 1), (potions, 2), ({}, 1)], 1):
        for phone in living:
            phone.sees(f"Step {number} of 3")
            phone.sees("First tap the card above")
            expect(phone.page.locator("button.tile")).to_have_count(0)
            read_and_answer(phone, *answers.get(phone, [suspect.owner] * questions))
    return [phone.page.evaluate("taps") for phone in living]


def test_nine_beginners_play_a_first_game(new_phone):
    living = [new_phone(name) for name in NAMES[:9]]
    host = living[0]
    steps.gather(living, "First game")
    host.tap("Start the game")
    living[1].sees("Werewolves are hiding in your village.")
    steps.skip_introduction(host)
    roles = steps.learn_roles(living)
    [wolf, mate], [seer], [witch] = roles["Werewolf"], roles["Seer"], roles["Witch"]
    victim, next_victim, villager, *_ = roles["Villager"]

    taps = play_night(
        living,
        hunt={wolf: [victim.owner], mate: [victim.owner], seer: [mate.owner]},
        potions={witch: [victim.owner, "Nobody"]},
        suspect=mate,
    )
    villager.sees("Nobody died in the night.")
    villager.sees(f"The village suspects {mate.owner} most (named 9 times).")
    villager.screenshot("first-game-dawn")

    steps.open_vote(living)
    living.remove(mate)
    mate.tap("Abstain")
    for phone in living:
        steps.choose(phone, mate, "Vote for")
    steps.read_news(mate, then="You are dead")

    taps += play_night(
        living,
        hunt={wolf: [next_victim.owner], seer: [wolf.owner]},
        potions={witch: ["Nobody", wolf.owner]},
        suspect=wolf,
    )
    steps.read_news(villager, then="The village wins!")
    villager.tap("Skip to all roles")
    villager.sees("The night’s bets")
    villager.screenshot("first-game-ending")
    assert 7 <= min(taps) <= max(taps) <= 8, taps
