"""What guests do on their phones, in the words of the page."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from playwright.sync_api import Locator, expect
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tests.browser.hollow_setup import close_sheets
from tests.browser.phone import Phone

FIRST_QUESTION = re.compile("Your question|Question 1 of")
GLANCE = """async () => {
    const isUnread = () => document.querySelector(".strip-cover") && document.querySelector(
        ".tile[data-faded=true]"
    );
    if (!isUnread()) return;
    const cover = document.querySelector(".strip-cover");
    cover.click();
    while (isUnread()) await new Promise(setTimeout);
    cover.click();
    await new Promise(setTimeout);
    cover.blur();
}"""
LAST_STEP = "The night is ending"


CASTS = ["First game", "Suggested", "Classic rules", "Surprise us"]
MASTER = "I am the game master"


def choose_game(host: Phone, choice: str) -> None:
    """Taboo, Impostor, `MASTER`, or any of the `CASTS`, which Parlour runs."""
    chooser = host.page.get_by_role("group", name="Game", exact=True)
    chooser.get_by_role("button", name="Parlour runs it" if choice in CASTS else choice).tap()


def choose_cast(host: Phone, choice: str) -> None:
    host.tap("Set up")
    host.tap(choice)
    expect(host.button(choice)).to_have_attribute("aria-pressed", "true")
    host.tap("Close")


def change_game(host: Phone, choice: str) -> None:
    host.tap("Set up")
    host.tap("Change game")
    choose_game(host, choice)
    if choice in CASTS:
        expect(host.page.get_by_role("list", name="The cast")).to_be_visible()
        choose_cast(host, choice)


def open_house_rules(phone: Phone) -> None:
    phone.page.locator(".next-game > button").tap()
    phone.page.locator("summary", has_text="More").tap()


def call_switch(phone: Phone) -> Locator:
    return phone.page.get_by_role("switch", name=re.compile("^On a call"))


def set_call(host: Phone, is_on: bool = True) -> None:
    """In the open set-up."""
    call_switch(host).tap()
    expect(call_switch(host)).to_be_checked(checked=is_on)


def add_bots(host: Phone, up_to: int) -> None:
    host.tap("Add bots")
    host.page.get_by_label("Fill up to").select_option(label=f"{up_to} players")
    host.page.get_by_role("dialog").get_by_role("button", name="Add").tap()
    expect(host.page.get_by_role("dialog")).to_have_count(0)


def open_room(host: Phone, choice: str = "Classic rules") -> str:
    """Make a room, and return its code."""
    host.page.goto("/")
    host.tap("Host a game")
    choose_game(host, choice)
    host.fill("Your name", host.owner)
    host.screenshot("create")
    host.tap("Open the room")
    host.page.wait_for_url("/r/*")
    if choice in CASTS:
        choose_cast(host, choice)
    return host.page.url.rsplit("/", 1)[1]


def join(guest: Phone, code: str) -> None:
    guest.page.goto(f"/r/{code}")
    guest.fill("Your name", guest.owner)
    guest.tap("Take a seat")
    expect(guest.tile(guest.owner).or_(guest.heading("You are watching"))).to_be_visible()


def gather(phones: list[Phone], choice: str = "Classic rules") -> str:
    """Seat everyone in a room hosted by the first, and return its code."""
    code = open_room(phones[0], choice)
    for guest in phones[1:]:
        join(guest, code)
    return code


def skip_introduction(host: Phone) -> None:
    host.tap("Skip for everyone")


def peek_at_role(phone: Phone) -> str:
    card = phone.page.get_by_role("region", name="Your secret role")
    phone.tap("My role")
    role = card.get_by_role("heading").inner_text()
    phone.screenshot(f"role-{role.lower()}")
    put_away(card)
    return role


def put_away(card: Locator) -> None:
    """On a slow machine a secret card may have closed by itself."""
    with suppress(PlaywrightTimeout):
        card.tap(timeout=3000)
    expect(card).to_have_count(0, timeout=3000)


def learn_roles(phones: list[Phone]) -> dict[str, list[Phone]]:
    """Everyone looks at their card and confirms it. Returns the phones by role."""
    by_role: dict[str, list[Phone]] = {}
    for phone in phones:
        phone.sees_heading("Look at your card")
        by_role.setdefault(peek_at_role(phone), []).append(phone)
        phone.tap("I know my role")
    return by_role


def choose(phone: Phone, target: Phone, verb: str) -> None:
    phone.tile(target.owner).tap()
    phone.tap(f"{verb} {target.owner}")


def read_news(phone: Phone, *, then: str | re.Pattern[str]) -> None:
    """Get past any reports to the heading `then`. One may go by itself, or another may follow."""
    go_on = phone.button("Continue")
    for _ in range(5):
        expect(go_on.or_(phone.heading(then)).first).to_be_visible()
        if phone.heading(then).is_visible() and not go_on.is_visible():
            break
        go_on.evaluate_all("buttons => buttons.forEach((button) => button.click())")
    phone.sees_heading(then)


def cover(phone: Phone) -> Locator:
    return phone.page.get_by_role(
        "button", name=re.compile("Tap here to read your|Who do you suspect")
    )


def strip(phone: Phone) -> Locator:
    """What the night's cover hides."""
    return phone.page.get_by_role("region", name="For your eyes only")


def peek_at_night(phone: Phone, screenshot: str = "") -> str:
    cover(phone).press("Enter")
    text = strip(phone).inner_text()
    if screenshot:
        phone.screenshot(screenshot)
    put_away(strip(phone))
    cover(phone).blur()  # The keyboard leaves a ring around it.
    return text


def read_if_unread(phone: Phone) -> None:
    """The names take no tap until the step's cover has been opened once."""
    phone.page.evaluate(GLANCE)


def choice(phone: Phone, name: str) -> Locator:
    return phone.button(name) if name == "Nobody" else phone.tile(name)


def main_button(phone: Phone) -> Locator:
    return phone.page.locator(".screen-foot .button-primary")


def pick(phone: Phone, name: str) -> None:
    """Answer the question at hand, and wait until the server has it."""
    choice(phone, name).tap()
    expect(main_button(phone)).to_have_text(re.compile("Next|Done"))
    expect(main_button(phone)).to_be_enabled()


def shut_cover(phone: Phone) -> None:
    strip(phone).evaluate_all("secrets => secrets.forEach((secret) => secret.click())")
    expect(strip(phone)).to_have_count(0)
    cover(phone).blur()


def answer(phone: Phone, *names: str) -> None:
    """Tap a name for each question of a night's step, or read its news, and then Done."""
    read_if_unread(phone)
    if not names:
        cover(phone).tap()
    for number, name in enumerate(names, 1):
        if number > 1:
            phone.tap("Next")
            phone.sees_heading(f"Question {number} of")
        pick(phone, name)
    phone.tap("Done")


def play_night_step(
    phones: Sequence[Phone], step: str, answers: Mapping[Phone, list[str]], questions: int = 1
) -> None:
    """Whoever has no answers here picks Nobody."""
    for phone in phones:
        read_news(phone, then=re.compile(f"{FIRST_QUESTION.pattern}|{LAST_STEP}"))
        phone.sees(step)
        answer(phone, *answers.get(phone, ["Nobody"] * questions))


def open_vote(living: list[Phone]) -> None:
    for phone in living:
        read_news(phone, then="Who is a werewolf?")
    for phone in living[: len(living) // 2 + 1]:
        phone.tap("Ready to vote")
    for phone in living:
        phone.sees_heading("Vote someone out")


def skip_step(host: Phone) -> None:
    host.open("Host’s tools")
    host.tap("Skip this step")
    host.tap("Skip this step")


def say(phone: Phone, text: str) -> None:
    phone.page.get_by_role("button", name="Chat").tap()
    phone.fill("Message", text)
    phone.tap("Send")
    expect(phone.page.get_by_role("log", name="Chat")).to_contain_text(text)
    phone.screenshot("chat")
    phone.tap("Close the chat")


@contextmanager
def setting_up(host: Phone) -> Iterator[None]:
    host.tap("Set up")
    yield
    close_sheets(host)
