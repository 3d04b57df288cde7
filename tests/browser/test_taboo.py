"""Taboo, played on phones."""

import json
from collections.abc import Callable

import httpx
from playwright.sync_api import Locator, expect

from tests.browser import steps
from tests.browser.phone import Phone
from tests.browser.test_taboo_setup import host_over_lobby, open_taboo_room
from tests.support.server import Server

Deck = dict[str, list[str]]

DECK: Deck = {
    "lighthouse": ["beacon", "ships", "tower", "coast", "keeper"],
    "pancake": ["syrup", "flipping", "batter", "breakfast", "frying"],
    "penguin": ["waddle", "Antarctica", "iceberg", "tuxedo", "flightless"],
    "umbrella": ["drizzle", "shelter", "folding", "puddle", "parasol"],
    "volcano": ["lava", "erupt", "mountain", "crater", "magma"],
    "trampoline": ["bounce", "jumping", "springs", "garden", "somersault"],
}
WORDY_DECK: Deck = {
    "Donaudampfschifffahrt": [f"big {word}" for words in DECK.values() for word in words][:20],
    "The Lion, the Witch and the Wardrobe": [
        "a faun with an umbrella under a lamp post",
        "Turkish delight",
        "Aslan",
        "Narnia",
        "always winter and never Christmas",
    ],
}

HIDES_SOME_TEXT = """card => [card, ...card.children].some(
    (part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth
)"""

# The second tap lands at the worst moment: just after the next card has arrived.
TAP_AGAIN_ON_THE_NEXT_CARD = """button => new Promise((resolve) => {
    new MutationObserver((_, observer) => {
        observer.disconnect();
        resolve(button.click());
    }).observe(document.querySelector(".live-card h2"), { characterData: true, subtree: true });
    button.click();
})"""


class Wiretap:
    """Every WebSocket frame that a phone receives, across reloads."""

    def __init__(self, phone: Phone) -> None:
        self.frames: list[str] = []
        phone.page.on("websocket", lambda socket: socket.on("framereceived", self._record))

    def _record(self, frame: str | bytes) -> None:
        self.frames.append(str(frame))

    def saw_live(self, secret: str) -> bool:
        """Whether any word of the card came sooner than the news that it was finished."""
        words = [secret, *DECK[secret]]
        first = json.loads(next(f for f in self.frames if any(word in f for word in words)))
        events = [entry["event"] for entry in first.get("log", []) + first.get("events", [])]
        return not any(
            e["type"] == "card-resolved" and e["card"]["secret"] == secret for e in events
        )


def choose_deck(host: Phone, server: Server, code: str, deck: Deck) -> None:
    """Make `deck` the only one in play, with the longest turns."""
    token = host.page.evaluate("localStorage.getItem('parlour.token')")
    httpx.post(
        f"{server.url}/api/live/rooms/{code}/uploads",
        params={"name": "tiny", "choices": '{"byCategory": "no"}'},
        content="\n".join("\t".join([secret, *words]) for secret, words in deck.items()),
        headers={"Authorization": f"Bearer {token}"},
        trust_env=False,
    ).raise_for_status()
    steps.open_house_rules(host)
    host.page.get_by_label("Seconds per turn").select_option(label="180")
    host.tap("Choose decks")
    host.page.get_by_role("checkbox", name="tiny").tap()
    host.page.get_by_role("checkbox", name="Everyday").tap()
    host.sees(f"{len(deck)} of {len(deck)} cards not seen yet")
    steps.close_sheets(host)


def parts(phones: list[Phone]) -> tuple[Phone, list[Phone], list[Phone]]:
    """The giver, the guessers and the rivals of the turn on offer."""
    for phone in phones:
        phone.sees("Gives clues")
    [giver] = (phone for phone in phones if phone.button("Start the clock").count())
    guessers = [phone for phone in phones if phone.page.get_by_text("ready to guess").count()]
    return giver, guessers, [phone for phone in phones if phone not in (giver, *guessers)]


def card(phone: Phone) -> Locator:
    return phone.page.get_by_role("region", name="The card")


def secret(phone: Phone) -> str:
    return card(phone).get_by_role("heading").inner_text()


def sees_scores(phone: Phone, ours: int, theirs: int) -> None:
    expect(phone.page.locator(".scores [aria-current=true] strong")).to_have_text(str(ours))
    expect(phone.page.locator(".scores [aria-current=false] strong")).to_have_text(str(theirs))


def finish_card(giver: Phone, verdict: str) -> str:
    """Returns the card's secret, once it has left the screen."""
    finished = secret(giver)
    giver.tap(verdict)
    expect(card(giver).get_by_role("heading", name=finished)).to_have_count(0)
    return finished


def test_six_phones_play_a_whole_game(new_phone: Callable[[str], Phone], server: Server) -> None:
    phones = [new_phone(name) for name in ("Ann", "Bruno", "Chidi", "Dalia", "Emil", "Zoë")]
    wires = {phone: Wiretap(phone) for phone in phones}
    host, *guests, late = phones
    code = open_taboo_room(host)
    for guest in guests:
        steps.join(guest, code)
    choose_deck(host, server, code, DECK)
    host.tap("Start the game")

    giver, guessers, rivals = parts([host, *guests])
    guesser, (rival, other_rival, *_) = guessers[0], rivals
    giver.screenshot("taboo-offer-giver")
    rival.screenshot("taboo-offer-rival")
    giver.tap("Start the clock")
    first_turn = [secret(giver)]
    expect(giver.button("Correct")).to_be_enabled()
    giver.screenshot("taboo-giver")
    rival.sees("see this card")
    rival.screenshot("taboo-rival")
    with giver.ignoring_stray_taps():
        giver.button("Correct").evaluate(TAP_AGAIN_ON_THE_NEXT_CARD)
    first_turn.append(secret(giver))

    rival.tap("Buzz!")
    other_rival.tap("Buzz!")
    giver.sees(f"{rival.owner} and {other_rival.owner} buzzed!")
    sees_scores(giver, 1, 0)
    giver.screenshot("taboo-giver-buzzed")
    rival.screenshot("taboo-rival-buzzed")
    rival.tap("Take back my buzz")
    expect(giver.button("Play on")).to_have_count(1)
    expect(giver.button("Correct")).to_be_disabled()
    giver.tap("Play on")
    expect(giver.button("Correct")).to_be_enabled()

    guesser.tap("Pause")
    giver.sees(f"{guesser.owner} paused the game.")
    expect(card(giver)).to_have_count(0)
    giver.screenshot("taboo-paused")
    late.page.goto(f"/r/{code}")
    late.fill("Your name", late.owner)
    late.tap("Take a seat")
    late.tap("Resume")
    late.sees("from the next turn")
    late.screenshot("taboo-latecomer")

    giver.page.goto("about:blank")
    guesser.sees(f"{giver.owner} has lost the connection.")
    guesser.screenshot("taboo-giver-away")
    giver.page.goto(f"/r/{code}")
    assert secret(giver) == first_turn[1]
    giver.page.reload()
    assert finish_card(giver, "Skip") == first_turn[1]
    first_turn.append(secret(giver))
    guesser.sees(first_turn[1])
    guesser.screenshot("taboo-guesser")

    steps.skip_step(host)
    guesser.sees_heading("Check the cards")
    sees_scores(guesser, 1, 1)
    at_the_bell = guesser.page.get_by_role("group", name=first_turn[2])
    at_the_bell.get_by_role("button", name="Correct").tap()
    sees_scores(rival, 1, 2)
    giver.screenshot("taboo-review")
    giver.tap("Next turn")

    next_giver, next_guessers, _ = parts(phones)
    assert next_giver in rivals
    next_giver.tap("Start the clock")
    giver.tap("Buzz!")
    second_turn = [finish_card(next_giver, v) for v in ("Give up card", "Correct", "Skip")]
    next_giver.tap("See who won")
    giver.sees("You won")
    giver.sees("The deck ran out.")
    expect(late.page.locator(".score-card tbody bdi")).to_have_text(second_turn + first_turn)
    expect(late.page.locator(".standings strong")).to_have_text(["4 points", "2 points"])
    host.screenshot("taboo-ending")
    host.open("Story so far")
    host.screenshot("taboo-score-card")
    host.tap("Close")
    host.open("How to play")
    host.screenshot("taboo-rules")
    host.tap("Close")

    for word in first_turn:
        assert {p for p in phones if wires[p].saw_live(word)} == {giver, *rivals}
    for word in second_turn:
        assert {p for p in phones if not wires[p].saw_live(word)} == set(next_guessers)

    host.tap("Back to lobby")
    steps.change_game(host, "Classic rules")
    host.tap("Start the game")
    steps.skip_introduction(host)
    late.sees_heading("Look at your card")
    host.open("Host’s tools")
    host.tap("End the game")
    host.tap("End the game")
    host.page.keyboard.press("Escape")
    steps.change_game(host, "Taboo")
    host.tap("Start the game")
    parts(phones)
    sees_scores(late, 0, 0)
    assert all(phone.page.url.endswith(code) for phone in phones)


def test_wordy_cards_fit_and_the_game_is_kept(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    host, guest = new_phone("Ann"), new_phone("Ben")
    code = open_taboo_room(host)
    steps.join(guest, code)
    choose_deck(host, server, code, WORDY_DECK)
    with steps.setting_up(host):
        host.sees("you are one team")
        host.sees("These decks may run out")
    host.tap("Start the game")

    host.tap("Start the clock")
    for number in range(len(WORDY_DECK)):
        assert not card(host).evaluate(HIDES_SOME_TEXT)
        host.screenshot(f"taboo-wordy-{number}")
        finish_card(host, "Correct")
    host.tap("See who won")
    guest.sees_heading("You scored 2 points!")
    host.tap("Play again")
    guest.sees("Your best score so far: 2.")
    guest.sees("cards will come up again")

    host.page.goto("/")
    host.tap("Past games")
    host.page.get_by_role("button", name="Taboo").last.tap()
    host.sees("You scored 2 points!")
    host.screenshot("taboo-recap")


def test_a_room_hosted_over_the_lobby_starts_when_all_are_ready(
    new_phone: Callable[[str], Phone],
) -> None:
    phones = [new_phone(name) for name in ("Ann", "Ben", "Cy", "Di")]
    phones[0].page.goto("/")
    code = host_over_lobby(phones[0])
    for phone in phones:
        steps.join(phone, code)
    for phone in phones[1:]:
        phone.tap("I’m ready")
    expect(phones[0].tile("Di")).to_contain_text("Ready")
    phones[0].screenshot("taboo-gathering")
    phones[0].tap("I’m ready")

    giver, [guesser], _ = parts(phones)
    giver.tap("Start the clock")
    guesser.sees(finish_card(giver, "Correct"))
