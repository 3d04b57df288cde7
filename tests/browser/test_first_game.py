"""Ten beginners go from the home page to the end of their first game of Werewolf."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.puppets import NAMES

COUNT_TAPS = "() => { window.taps = 0; window.onpointerdown = () => { taps++ } }"


def read_and_answer(phone, names, *, is_hunch):
    if not is_hunch:
        expect(phone.page.locator(".tile[aria-pressed=true]")).to_have_count(0)
        steps.cover(phone).tap()
    for number, name in enumerate(names, 1):
        if number > 1:
            phone.tap("Next")
            phone.sees_heading(f"Question {number} of")
            expect(steps.strip(phone)).to_be_visible()
        steps.pick(phone, name)
    expect(steps.strip(phone)).to_be_visible()
    phone.tap("Done")


def play_night(living, *, hunt, potions, suspect, has_hunch):
    """Everybody reads each question and their news. Returns each phone's taps."""
    for phone in living:
        steps.read_news(phone, then=steps.FIRST_QUESTION)
        phone.page.evaluate(COUNT_TAPS)
    for number, (answers, questions) in enumerate([(hunt, 1), (potions, 2), ({}, has_hunch)], 1):
        for phone in living:
            phone.sees(f"Step {number} of 3")
            names = answers.get(phone, [suspect.owner] * questions)
            read_and_answer(phone, names, is_hunch=has_hunch and number == 3)
    return [phone.page.evaluate("taps") for phone in living]


def test_ten_beginners_play_a_first_game(new_phone):
    living = [new_phone(name) for name in NAMES[:10]]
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
        has_hunch=False,
    )
    villager.sees("Nobody died in the night.")
    expect(villager.page.get_by_text("The village suspects")).to_have_count(0)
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
        has_hunch=True,
    )
    steps.read_news(villager, then="The village wins!")
    villager.tap("Skip to all roles")
    villager.sees("The night’s bets")
    villager.screenshot("first-game-ending")
    assert set(taps) == {10}, taps
