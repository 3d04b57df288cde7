"""The chat of a running game of Werewolf."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.puppets import Troupe
from tests.browser.television import stop_the_clock, switch_on

HIDDEN_TILES = """() => {
    const { top, bottom } = document.querySelector(".screen-body").getBoundingClientRect();
    return [...document.querySelectorAll(".tile")].filter((tile) => {
        const box = tile.getBoundingClientRect();
        return box.top < top || box.bottom > bottom;
    }).map((tile) => tile.innerText);
}"""


def chat_button(phone):
    return phone.page.locator(".chat-button").get_by_role("button")


def panel(phone):
    return phone.page.get_by_role("region", name="Chat")


def classic(server, **rules):
    return Troupe(server, "classic", 9, confirmRoles=False, **rules)


def test_the_chat_shares_the_screen_and_outlasts_steps_but_not_the_game(server, new_phone):
    phone = new_phone("Wolf")
    message = phone.page.get_by_label("Message", exact=True)
    with classic(server, onACall=True) as troupe:
        wolf, packmate = troupe.cast_as("werewolf")
        troupe.show(phone, wolf)
        packmate.send("say", channel="wolves", text="Lie low tonight")
        expect(chat_button(phone)).to_have_accessible_name("Chat 1 unread message")
        chat_button(phone).tap()
        message.fill("Only for wolves")
        troupe.skip_step()
        phone.screenshot("chat-night")
        expect(message).to_be_focused()

        troupe.skip_to("discussion")
        steps.read_news(phone, then="Who is a werewolf?")
        expect(phone.button("Village chat")).to_have_attribute("aria-pressed", "true")
        expect(message).to_have_value("")
        expect(message).not_to_be_focused()
        phone.tap("Pack chat")
        expect(panel(phone)).to_contain_text("Lie low tonight")
        expect(panel(phone)).to_contain_text("The pack can write again at night.")
        packmate.send("say", channel="day", text="I slept like a log")
        phone.tap("Village chat 1 unread message")
        expect(message).to_have_value("")
        message.fill("Me too")
        phone.screenshot("chat-discussion")
        assert phone.page.evaluate(HIDDEN_TILES) == []

        troupe.skip_to("ballot")
        phone.sees_heading("Vote someone out")
        expect(message).to_have_value("Me too")
        expect(message).to_be_focused()
        phone.tile(packmate.name).tap()
        phone.screenshot("chat-vote")
        assert phone.page.evaluate(HIDDEN_TILES) == []

        troupe.skip_to("beat")
        expect(message).to_have_value("Only for wolves")
        phone.tap("Village chat")

        troupe.host.send("back-to-lobby")
        troupe.host.send("start")
        expect(panel(phone)).to_have_count(0)
        troupe.skip_to("discussion")
        steps.read_news(phone, then="Who is a werewolf?")
        chat_button(phone).tap()
        expect(message).to_have_value("")


def test_the_chat_opens_on_the_channel_that_can_be_used_now(server, new_phone):
    phone, laptop = new_phone("Wolf"), new_phone("Packmate")
    laptop.page.set_viewport_size({"width": 1280, "height": 720})

    def is_on(screen, channel):
        tab = panel(screen).get_by_role("button", name=channel)
        expect(tab).to_have_attribute("aria-pressed", "true")

    with classic(server, onACall=True) as troupe:
        wolf, packmate = troupe.cast_as("werewolf")
        troupe.show(laptop, packmate)
        chat_button(laptop).tap()
        is_on(laptop, "Pack chat")
        troupe.skip_to("discussion")
        is_on(laptop, "Village chat")
        laptop.fill("Message", "I am only a vill")
        packmate.send("say", channel="day", text="Nobody has read this")
        troupe.skip_to("beat")
        is_on(laptop, "Pack chat")
        laptop.page.keyboard.type("ager\n")
        expect(laptop.page.get_by_label("Message", exact=True)).to_have_value("")

        troupe.show(phone, wolf)
        steps.read_news(phone, then="Your question")
        chat_button(phone).tap()
        is_on(phone, "Pack chat")
        expect(panel(phone)).to_contain_text("Nobody has said a word yet.")


def test_a_wolf_who_falls_in_love_stays_in_the_chat_of_the_pack(server, new_phone):
    laptop = new_phone("Wolf")
    laptop.page.set_viewport_size({"width": 1280, "height": 720})
    cast = {"casting": "custom", "cast": {"werewolf": 2, "cupid": 1}}
    rules = cast | {"onACall": True, "night": "called", "options": {"hasSheriff": False}}
    with Troupe(server, "millers-hollow", 8, confirmRoles=False, **rules) as troupe:
        (wolf, packmate), [cupid] = troupe.cast_as("werewolf"), troupe.cast_as("cupid")
        troupe.show(laptop, wolf)
        packmate.send("say", channel="wolves", text="Whom do we take?")
        expect(chat_button(laptop)).to_have_accessible_name("Chat 1 unread message")
        chat_button(laptop).tap()
        cupid.pick(troupe.position(wolf), troupe.position(cupid))
        while "lovers" not in wolf.view["me"]["channels"]:
            troupe.skip_step()
        expect(laptop.button("Lovers’ chat")).to_have_attribute("aria-pressed", "false")
        expect(laptop.page.get_by_placeholder("Message · Pack chat")).to_be_visible()
        expect(laptop.button("My role")).to_be_visible()
        laptop.screenshot("chat-wolf-in-love")


def test_every_chat_is_closed_while_news_is_held_and_the_draft_is_kept(server, new_phone):
    phone = new_phone("Wolf")
    message = phone.page.get_by_label("Message", exact=True)
    with classic(server, onACall=True) as troupe:
        switch_on(new_phone("TV"), troupe.code)
        troupe.show(phone, troupe.cast_as("werewolf")[0])
        stop_the_clock(phone, 0)
        phone.page.reload()
        chat_button(phone).tap()
        message.fill("Tomorrow we")
        troupe.skip_to("discussion")
        for channel in "Village chat", "Pack chat":
            phone.tap(channel)
            expect(panel(phone)).to_contain_text("The chat is closed during the news.")
            expect(message).to_have_count(0)
        phone.screenshot("chat-held")
        troupe.skip_to("beat")
        troupe.host.send("skip-telling")
        expect(message).to_have_value("Tomorrow we")


def test_in_one_room_the_nights_chat_tells_no_role_and_the_dead_read_along(server, new_phone):
    phone = new_phone("Anyone")
    with classic(server, onACall=False) as troupe:
        wolves, [seer], [victim, villager, *_] = map(
            troupe.cast_as, ["werewolf", "seer", "villager"]
        )
        looks = set()
        for puppet in wolves[0], seer, villager:
            troupe.show(phone, puppet)
            closed = chat_button(phone).evaluate("(button) => button.outerHTML")
            chat_button(phone).tap()
            expect(panel(phone)).to_contain_text("You can write here in the morning.")
            looks.add((closed, panel(phone).inner_html()))
        assert len(looks) == 1

        for wolf in wolves:
            wolf.pick(troupe.position(victim))
        troupe.skip_to("discussion")
        seer.send("say", channel="day", text="Who did this?")
        troupe.show(phone, victim)
        steps.read_news(phone, then="You are dead")
        phone.screenshot("chat-unread")
        chat_button(phone).tap()
        expect(phone.button("Ghost chat")).to_have_attribute("aria-pressed", "true")
        phone.tap("Village chat 1 unread message")
        expect(panel(phone)).to_contain_text("Who did this?")
        expect(panel(phone)).to_contain_text("You are dead, so you can read here but not write.")
        phone.screenshot("chat-dead")

        watcher = new_phone("Zoe")
        steps.join(watcher, troupe.code)
        chat_button(watcher).tap()
        expect(panel(watcher)).to_contain_text("Who did this?")
        expect(panel(watcher)).to_contain_text("You are watching, so you can read but not write.")
