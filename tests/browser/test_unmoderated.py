"""Millers Hollow without a game master, played on phones that lie side by side."""

import re
from collections.abc import Callable, Mapping, Sequence

from playwright.sync_api import Locator, expect

from tests.browser import steps
from tests.browser.hollow_setup import pick_cast
from tests.browser.phone import Phone

NAMES = ["Ann", "Bruno", "Chidi", "Dalia", "Emil", "Freya", "Goran", "Hana", "Ivo"]
CAST = {"Werewolf": 2, "Cupid": 1, "Witch": 1, "Guard": 1, "Seer": 1, "Hunter": 1}

# At night no tile says which seat is the player's own, so only the name and the clock may differ,
# and the button for the host's tools.
# The page is redrawn whole, because partial redraws leave traces in the smoothing of edges.
MASK = """(opacity) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    all(".top-bar bdi, [role=timer]").forEach((part) => part.style.opacity = opacity);
    all("[aria-label='Host’s tools']").forEach((part) => part.style.display = opacity && "none");
    document.body.hidden = true;
    document.body.getBoundingClientRect();
    document.body.hidden = false;
    return all("title, h1, .scene-hint, .screen-body, .screen-foot, .toast")
        .map((part) => part.outerHTML).join();
}"""


def open_room(host: Phone) -> str:
    code = steps.open_room(host, "Full game")
    host.tap("House rules")
    host.page.get_by_label("Time for each beat of the night").select_option(label="2 min")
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


def tile(phone: Phone, name: str) -> Locator:
    return phone.tile(name).and_(phone.page.get_by_role("button"))


def pick(phone: Phone, *names: str) -> None:
    for name in names:
        tile(phone, name).tap()
        phone.tap("Confirm")
        expect(phone.button("Confirm")).to_have_count(0)


def peek(phone: Phone, cover: str = "Peek at my task", screenshot: str = "") -> str:
    phone.page.get_by_role("button", name=cover).tap()
    card = phone.page.locator(".secret-card")
    text = card.inner_text()
    if screenshot:
        phone.screenshot(f"unmoderated-{screenshot}")
    steps.put_away(card)
    return text


def reach(phones: Sequence[Phone], heading: str) -> None:
    for phone in phones:
        steps.read_news(phone, then=heading)


def play_beat(
    living: Sequence[Phone], compared: Sequence[Phone], picks: Mapping[Phone, list[str]]
) -> None:
    """The compared phones are alike before picking and after every pick."""
    rounds = len(next(iter(picks.values())))
    reach(living, "Peek, then pick")
    assert_alike(compared)
    for index in range(rounds):
        for phone in compared:
            pick(phone, picks.get(phone, ["Nobody"] * rounds)[index])
        assert_alike(compared)
    for phone in living:
        if phone not in compared:
            pick(phone, *picks.get(phone, ["Nobody"] * rounds))


def read_results(living: Sequence[Phone], compared: Sequence[Phone]) -> dict[Phone, str]:
    reach(living, "Open your night card")
    assert_alike(compared)
    cards = {phone: peek(phone, "My night card") for phone in living}
    assert_alike(compared)
    for phone in living:
        phone.tap("I have read it")
    return cards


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

    reach(living, "Peek, then pick")
    villager.screenshot("unmoderated-beat")
    assert "Name a suspect" in peek(villager, screenshot="task-decoy")
    pairs = {cupid: [seer.owner, guard.owner], seer: [mate.owner, "Nobody"]}
    play_beat(living, compared, pairs)

    for phone in living:
        phone.sees("Step 2 of 4")
    assert f"in love with {seer.owner}" in peek(guard, screenshot="task-lover")
    pick(mate, sheriff.owner)
    mate.screenshot("unmoderated-answered")
    assert f"{mate.owner} picks {sheriff.owner}" in peek(wolf, screenshot="task-wolf")
    hunt = {wolf: [sheriff.owner], guard: [guard.owner]}
    play_beat([phone for phone in living if phone is not mate], compared, hunt)

    for phone in living:
        phone.sees("Step 3 of 4")
    assert f"The wolves attacked {sheriff.owner}" in peek(witch, screenshot="task-witch")
    play_beat(living, compared, {witch: ["Nobody", "Nobody"]})
    seer.sees_heading("Open your night card")
    seer.screenshot("unmoderated-results")
    peek(seer, "My night card", screenshot="results-seer")
    cards = read_results(living, compared)
    assert f"{mate.owner} is a werewolf" in cards[seer]
    assert f"in love with {seer.owner}" in cards[guard]
    assert "nothing new" in cards[villager]

    living.remove(sheriff)
    reach([sheriff], "Pass on your badge")
    reach([villager], f"{sheriff.owner} is naming a new sheriff")
    villager.screenshot("unmoderated-waiting")
    sheriff.tile(seer.owner).tap()
    sheriff.tap(f"Make {seer.owner} sheriff")
    reach([sheriff], "You are dead")
    sheriff.tile(wolf.owner).tap()
    sheriff.tap("Save my guess")
    sheriff.sees("Guess saved")
    sheriff.screenshot("unmoderated-dead")

    steps.open_vote(living)
    villager.sees("The sheriff breaks a tie.")
    vote(living[:-1], mate)
    living[-1].screenshot("unmoderated-vote")
    vote(living[-1:], mate)
    villager.screenshot("unmoderated-tally")
    living.remove(mate)

    reach(living, "Peek, then pick")
    pick(guard, guard.owner)
    guard.sees("Look under the cover")
    guard.screenshot("unmoderated-refused")
    assert "not among your options" in peek(guard)
    hunt = {wolf: [hunter.owner], seer: [wolf.owner], guard: [seer.owner]}
    play_beat(living, compared, hunt)
    for phone in living:
        phone.sees("Step 2 of 3")
    play_beat(living, compared, {witch: ["Nobody", cupid.owner]})
    read_results(living, compared)

    villager.sees(f"{cupid.owner}, Cupid, died in the night")
    villager.screenshot("unmoderated-dawn")
    reach([hunter], "Take your last shot")
    steps.choose(hunter, wolf, "Shoot")
    reach([host], "The village wins!")
    host.tap("Skip to all roles")
    host.sees(f"{sheriff.owner} suspected {wolf.owner}.")
    host.sees(f"{wolf.owner} wanted to attack {hunter.owner}.")
    host.screenshot("unmoderated-ending")
    host.tap("Play again")
    steps.skip_introduction(host)
    villager.sees_heading("Look at your card")


def test_one_person_plays_with_eleven_bots(new_phone: Callable[[str], Phone]) -> None:
    ann = new_phone("Ann")
    open_room(ann)
    ann.tap("Fill with bots")
    ann.page.get_by_label("Fill up to").select_option(label="12 players")
    ann.tap("Add 11 bots")
    ann.sees("12 players")
    ann.tap("Start the game")
    steps.skip_introduction(ann)
    ann.tap("I know my role")

    ann.sees_heading("Elect a sheriff")
    ann.screenshot("unmoderated-election-12")
    ann.tap("Abstain")
    ann.sees_heading("The votes are in")
    ann.screenshot("unmoderated-elected")
    steps.read_news(ann, then=re.compile("Peek, then pick|Second round"))
    if ann.heading("Second round").is_visible():
        ann.tap("Abstain")

    steps.read_news(ann, then="Peek, then pick")
    ann.screenshot("unmoderated-beat-12")
    for part in tile(ann, "Nobody"), ann.page.get_by_role("timer"), ann.button("Tap a tile"):
        expect(part).to_be_in_viewport(ratio=1)
