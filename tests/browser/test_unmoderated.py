"""Millers Hollow without a game master, played on phones that lie side by side."""

import re
from collections.abc import Callable, Mapping, Sequence

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.hollow_setup import pick_cast
from tests.browser.phone import Phone

NAMES = ["Ann", "Bruno", "Chidi", "Dalia", "Emil", "Freya", "Goran", "Hana", "Ivo"]
CAST = {"Werewolf": 2, "Cupid": 1, "Witch": 1, "Guard": 1, "Seer": 1, "Hunter": 1}
WAITING = "Waiting for the others"

# At night no tile says which seat is the player's own, so only the name and the clock may differ.
# The page is redrawn whole, because partial redraws leave traces in the smoothing of edges.
MASK = """(opacity) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    all(".top-bar bdi, [role=timer]").forEach((part) => part.style.opacity = opacity);
    document.body.hidden = true;
    document.body.getBoundingClientRect();
    document.body.hidden = false;
    return all("title, h1, .strip, .screen-body, .screen-foot, .toast")
        .map((part) => part.outerHTML).join();
}"""


def open_room(host: Phone) -> str:
    code = steps.open_room(host, "Suggested")
    steps.open_house_rules(host)
    host.page.get_by_label("Time for each step of the night").select_option(label="2 min")
    host.tap("Close")
    return code


def appearance(phone: Phone) -> tuple[bytes, str]:
    """Every pixel, and the markup of all that is not the clock."""
    expect(phone.page.locator("button:active")).to_have_count(0)
    markup = phone.page.evaluate(MASK, "0")
    pixels = phone.page.screenshot(scale="css")
    phone.page.evaluate(MASK, "")
    return pixels, markup


def assert_alike(phones: Sequence[Phone]) -> None:
    pictures, markups = map(set, zip(*map(appearance, phones), strict=True))
    assert len(markups) == 1, markups
    assert len(pictures) == 1, "the phones differ in their pixels"


def peek(phone: Phone, screenshot: str = "") -> str:
    return steps.peek_at_night(phone, screenshot and f"unmoderated-{screenshot}")


def reach(phones: Sequence[Phone], heading: str | re.Pattern[str]) -> None:
    for phone in phones:
        steps.read_news(phone, then=heading)


def play_beat(
    step: str, living: Sequence[Phone], compared: Sequence[Phone], picks: Mapping[Phone, list[str]]
) -> None:
    """The compared phones are alike before picking and after every pick."""
    rounds = len(next(iter(picks.values())))
    for phone in compared:
        phone.sees(step)
        steps.read_if_unread(phone)
    assert_alike(compared)
    for index in range(rounds):
        for phone in compared:
            if index:
                phone.tap("Next")
            steps.pick(phone, picks.get(phone, ["Nobody"] * rounds)[index])
            steps.shut_cover(phone)
        assert_alike(compared)
    for phone in compared:
        phone.tap("Done")
    others = [phone for phone in living if phone not in compared]
    steps.play_night_step(others, step, picks, rounds)


def vote(voters: Sequence[Phone], candidate: Phone) -> None:
    for voter in voters:
        if voter is candidate:
            voter.tap("Abstain")
        else:
            steps.choose(voter, candidate, "Vote for")


def test_nine_phones_play_a_whole_game_and_look_alike_at_night(
    new_phone: Callable[[str], Phone],
) -> None:
    living = [new_phone(name) for name in NAMES]
    host = living[0]
    code = open_room(host)
    for guest in living[1:]:
        steps.join(guest, code)
    pick_cast(host, CAST)
    host.tap("Start the game")
    steps.skip_introduction(host)
    roles = steps.learn_roles(living)
    [wolf, mate], [villager, sheriff] = roles["Werewolf"], roles["Villager"]
    [cupid], [witch], [guard], [seer], [hunter] = (roles[role] for role in list(CAST)[1:])
    compared = [wolf, witch, villager]

    reach(living, "Elect a sheriff")
    villager.sees("A tie leads to a second round.")
    vote(living, sheriff)

    reach(living, steps.FIRST_QUESTION)
    villager.screenshot("unmoderated-beat")
    assert "Bet: who is" in peek(villager, screenshot="task-bet")
    pairs = {cupid: [seer.owner, guard.owner], seer: [mate.owner, "Nobody"]}
    play_beat("Step 1 of 4", living, compared, pairs)

    for phone in living:
        phone.sees("Step 2 of 4")
    assert f"in love with {seer.owner}" in peek(guard, screenshot="task-lover")
    steps.answer(mate, sheriff.owner)
    mate.sees(WAITING)
    mate.screenshot("unmoderated-answered")
    task = peek(wolf, screenshot="task-wolf")
    assert f"Your pack: {mate.owner}. Pick anyone else." in task
    assert f"{mate.owner} picked {sheriff.owner}." in task
    hunt = {wolf: [sheriff.owner], guard: [guard.owner]}
    play_beat("Step 2 of 4", [phone for phone in living if phone is not mate], compared, hunt)

    for phone in living:
        phone.sees("Step 3 of 4")
    assert f"The wolves attacked {sheriff.owner}" in peek(witch, screenshot="task-witch")
    play_beat("Step 3 of 4", living, compared, {witch: ["Nobody", "Nobody"]})
    reach(living, steps.LAST_STEP)
    seer.screenshot("unmoderated-results")
    assert f"{mate.owner} is a werewolf" in peek(seer, screenshot="results-seer")
    assert f"in love with {seer.owner}" in peek(guard)
    assert "There is no secret for you tonight" in peek(villager, screenshot="results-villager")
    for phone in living:
        peek(phone)
        phone.tap("Done")

    living.remove(sheriff)
    reach([sheriff], "Pass on your badge")
    reach([villager], f"{sheriff.owner} is naming a new sheriff")
    villager.screenshot("unmoderated-waiting")
    sheriff.tile(seer.owner).tap()
    sheriff.tap(f"Make {seer.owner} sheriff")
    reach([sheriff], "You are dead")
    sheriff.tap("Who is a wolf?")
    sheriff.tile(wolf.owner).tap()
    expect(sheriff.tile(wolf.owner)).to_have_attribute("aria-pressed", "true")
    sheriff.screenshot("unmoderated-dead")

    steps.open_vote(living)
    villager.sees("The sheriff breaks a tie.")
    vote(living[:-1], mate)
    living[-1].screenshot("unmoderated-vote")
    vote(living[-1:], mate)
    villager.screenshot("unmoderated-tally")
    living.remove(mate)

    reach(living, steps.FIRST_QUESTION)
    steps.read_if_unread(guard)
    steps.pick(guard, guard.owner)
    steps.shut_cover(guard)
    assert "This answer won’t count." in peek(guard, screenshot="refused")
    steps.answer(guard, seer.owner)
    hunt = {wolf: [hunter.owner], seer: [wolf.owner]}
    play_beat("Step 1 of 3", [phone for phone in living if phone is not guard], compared, hunt)
    play_beat("Step 2 of 3", living, compared, {witch: ["Nobody", cupid.owner]})
    reach(living, steps.LAST_STEP)
    play_beat("Step 3 of 3", living, compared, {seer: [wolf.owner]})

    villager.sees(f"{cupid.owner}, Cupid, died in the night")
    villager.sees("The village has no clear suspect.")
    villager.screenshot("unmoderated-dawn")
    reach([hunter], "Take your last shot")
    steps.choose(hunter, wolf, "Shoot")
    reach([host], "The village wins!")
    host.tap("Skip to all roles")
    host.sees(f"{sheriff.owner} suspected {wolf.owner}.")
    host.sees(f"{wolf.owner} wanted to attack {hunter.owner}.")
    host.screenshot("unmoderated-ending")
    host.tap("Play again")
    villager.sees_heading("Look at your card")


def test_one_person_plays_with_eleven_bots(new_phone: Callable[[str], Phone]) -> None:
    ann = new_phone("Ann")
    open_room(ann)
    steps.add_bots(ann, up_to=12)
    ann.sees("12 players")
    ann.tap("Start the game")
    steps.skip_introduction(ann)
    ann.tap("I know my role")

    ann.sees_heading("Elect a sheriff")
    ann.screenshot("unmoderated-election-12")
    ann.tap("Abstain")
    ann.sees_heading("The votes are in")
    ann.screenshot("unmoderated-elected")
    steps.read_news(ann, then=re.compile(f"{steps.FIRST_QUESTION.pattern}|Second round"))
    if ann.heading("Second round").is_visible():
        ann.tap("Abstain")

    steps.read_news(ann, then=steps.FIRST_QUESTION)
    ann.screenshot("unmoderated-beat-12")
    for part in ann.button("Nobody"), ann.page.get_by_role("timer"), steps.cover(ann):
        expect(part).to_be_in_viewport(ratio=1)
