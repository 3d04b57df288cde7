"""On a call the hand comes first: the stage and the chat get only the room that it can spare."""

import pytest
from playwright.sync_api import expect

from tests.browser.puppets import Troupe

LOW_LAPTOP, SMALL, TALL, PHONE = (1366, 650), (890, 600), (768, 1024), (360, 640)
HALVES = [(700, 720), (640, 680), (683, 650)]
WINDOWS = [(1280, 720), LOW_LAPTOP, (960, 950), SMALL, TALL, *HALVES]

# A test's browser is a touch screen.
KEYBOARD = """
    const match = matchMedia;
    window.matchMedia = (query) => match(query === "(pointer: fine)" ? "all" : query);
"""
ALL_IN_SIGHT = """(parts) => parts.every((selector) => {
    const found = [...document.querySelectorAll(selector)];
    return found.length > 0 && found.every((part) => {
        const { left, width, top, bottom, height } = part.getBoundingClientRect();
        const isOnTop = (y) => part.contains(document.elementFromPoint(left + width / 2, y));
        return height > 0 && isOnTop(top + 3) && isOnTop(bottom - 3);
    });
})"""
UNDER_THE_SUBTITLE = """() => {
    const { bottom } = document.querySelector(".podium").previousSibling.getBoundingClientRect();
    return [...document.querySelectorAll(".podium .figure")]
        .every((figure) => figure.getBoundingClientRect().top >= bottom);
}"""


def resize(hand, size):
    hand.page.set_viewport_size({"width": size[0], "height": size[1]})
    hand.page.evaluate("new Promise((then) => requestAnimationFrame(() => setTimeout(then)))")


def join(troupe, new_phone, puppet, *, has_keyboard=True):
    hand = new_phone(puppet.name)
    if has_keyboard:
        hand.page.add_init_script(KEYBOARD)
    resize(hand, LOW_LAPTOP)
    troupe.show(hand, puppet)
    expect(hand.page.frame_locator("iframe").locator(".tv")).to_be_visible()
    return hand


def start_on_a_call(troupe):
    troupe.host.send("set-call", isOn=True)
    troupe.host.send("start")


def in_sight(hand, scene, *parts, sizes=WINDOWS):
    for size in sizes:
        resize(hand, size)
        hand.fits(f"layout-{scene}-{size[0]}")
        hand.page.wait_for_function(ALL_IN_SIGHT, arg=[*parts, ".screen-foot .button"])


def test_a_wolf_in_the_chat_sees_the_picks_the_names_and_the_buttons(server, new_phone):
    with Troupe(server, "classic", 8, starts=False, beatSeconds=None) as troupe:
        start_on_a_call(troupe)
        troupe.skip_to("beat")
        wolf, mate, *_ = troupe.cast_as("werewolf")
        for each in wolf, mate:
            each.pick(troupe.position(troupe.cast_as("villager")[0]))
        hand = join(troupe, new_phone, wolf)
        hand.page.locator(".chat-button button").tap()
        field = hand.page.get_by_label("Message")
        expect(field).to_be_focused()
        hand.page.keyboard.type("Agreed\n")
        expect(hand.page.locator(".chat-line")).to_contain_text("Agreed")
        parts = ".tile", ".chat-line", ".chat-composer"
        in_sight(hand, "pack", ".strip h2", ".strip p", *parts)
        in_sight(hand, "pack", ".strip p:not(.strip-explanation)", *parts, sizes=[PHONE])

        resize(hand, HALVES[0])
        hand.tap("Village chat")
        hand.tap("Pack chat")
        expect(field).to_be_focused()
        expect(hand.page.locator(".own-stage")).to_have_css("opacity", "0")
        hand.tap("Close the chat")
        # Without a stage, the news would not be told.
        expect(hand.page.frame_locator("iframe").locator(".tile").first).to_be_attached()
        troupe.skip_to("discussion")
        hand.sees_heading("The news")
        expect(hand.page.locator(".own-stage")).to_have_css("opacity", "1")
        hand.fits("layout-news")
        troupe.host.send("skip-telling")
        expect(hand.page.locator(".own-stage")).to_have_css("opacity", "0")
        mate.play(
            "speak",
            statement={
                "kind": "report",
                "power": "look",
                "night": 1,
                "foundWolf": True,
                "player": troupe.position(wolf),
            },
        )
        expect(hand.page.locator(".speech")).to_be_visible()
        in_sight(hand, "speech", ".tile", ".speech", sizes=HALVES)


def test_a_clue_is_typed_at_once_and_the_vote_is_in_the_hand(server, new_phone):
    with Troupe(server, "impostor", 5, starts=False, rounds=1, clueSeconds=None) as troupe:
        start_on_a_call(troupe)
        troupe.skip_step()
        by_seat = {puppet.seat: puppet for puppet in troupe.puppets}
        first, second = (by_seat[seat] for seat in troupe.host.view["order"][:2])
        tablet = join(troupe, new_phone, first, has_keyboard=False)
        expect(tablet.page.get_by_label("Your word")).not_to_be_focused()
        hand = join(troupe, new_phone, second)
        tablet.fill("Your word", "cosy")
        tablet.tap("Send my word")
        expect(hand.page.get_by_label("Your word")).to_be_focused()
        tablet.page.close()
        in_sight(hand, "clue", ".input")
        hand.page.keyboard.type("warm\n")
        body = hand.page.locator(".screen-body")
        expect(body).to_be_focused()
        expect(body).to_have_css("outline-style", "none")
        hand.page.keyboard.press("Tab")
        hand.page.keyboard.press("Shift+Tab")
        expect(body).to_have_css("outline-style", "solid")

        while troupe.host.view["step"] != "vote":
            troupe.skip_step()
        hand.sees("Abstain")
        in_sight(hand, "vote", ".tile")
        resize(hand, LOW_LAPTOP)
        hand.page.mouse.move(400, 400)
        hand.page.mouse.down()
        hand.page.wait_for_function(
            "() => getComputedStyle(document.querySelector('.own-stage'), '::after').opacity == 1"
        )
        hand.fits("layout-glow")


def test_the_giver_sees_the_whole_card_after_a_buzz(server, new_phone):
    with Troupe(server, "taboo", 2, starts=False) as troupe:
        start_on_a_call(troupe)
        giver = next(it for it in troupe.puppets if it.seat == it.view["giver"])
        hand = join(troupe, new_phone, giver)
        giver.move("kickoff", turn=1)
        expect(hand.button("Correct")).to_be_enabled()
        rival = next(it for it in troupe.puppets if it is not giver)
        rival.move("buzz", turn=1, word=1)
        hand.sees("buzzed!")
        in_sight(hand, "buzz", ".screen-body li")


def test_the_role_card_and_the_queue_of_hands_are_whole(server, new_phone):
    with Troupe(server, "game-master", 7, starts=False) as troupe:
        start_on_a_call(troupe)
        troupe.host.move("deal", prompt=troupe.host.view["console"]["prompt"])
        hand = join(troupe, new_phone, troupe.puppets[1])
        for puppet in troupe.puppets[2:4]:
            puppet.send("raise-hand")
        expect(hand.page.locator(".raised-hands")).to_contain_text("Dalia")
        expect(hand.page.locator(".raised-hands .icon")).to_be_visible()
        in_sight(hand, "card", ".screen-body .peek")


@pytest.mark.parametrize("size", [4, 12])
def test_the_podium_stays_under_its_subtitle(server, new_phone, size):
    with Troupe(server, "impostor", size, starts=False, rounds=1, words=1) as troupe:
        start_on_a_call(troupe)
        [impostor] = (it for it in troupe.puppets if it.view["me"]["card"]["word"] is None)
        while troupe.host.view["step"] != "vote":
            troupe.skip_step()
        for puppet in troupe.puppets:
            if puppet is not impostor:
                puppet.play("accuse", player=puppet.seat, suspect=impostor.seat)
        while troupe.host.view["step"] != "over":
            troupe.skip_step()
        troupe.host.send("show-podium", isShown=True)
        hand = join(troupe, new_phone, troupe.host)
        for window in LOW_LAPTOP, HALVES[0]:
            resize(hand, window)
            expect(hand.page.locator(".own-stage")).to_have_css("opacity", "1")
            hand.page.main_frame.child_frames[-1].wait_for_function(UNDER_THE_SUBTITLE)
            hand.fits(f"layout-podium-{size}-{window[0]}")


def test_the_chat_between_games_opens_on_its_field(server, new_phone):
    with Troupe(server, "impostor", 4, starts=False) as troupe:
        troupe.host.send("set-call", isOn=True)
        hand = join(troupe, new_phone, troupe.host)
        hand.tap("Chat")
        expect(hand.page.get_by_label("Message")).to_be_focused()
