"""On a call: the room's switch, the word that it is your turn, and raised hands."""

from playwright.sync_api import expect

from tests.browser import steps, television
from tests.browser.puppets import Troupe

YOUR_TURN, USUAL = "Your turn · Parlour", "Parlour"
# The last note of the chime is in no other tune.
CHIMES = "tones.filter(([wave, hertz]) => wave === 'sine' && Math.round(hertz) === 1175).length"
TAP_AGAIN_ON_THE_NEXT_HAND = """(button) => new Promise((done) => {
    const tap = () => button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    // However slow the machine is, the second tap comes within a double tap's time.
    document.documentElement.style.setProperty("--settling-ms", 60000);
    new MutationObserver(() => done(tap())).observe(button, { attributeFilter: ["aria-label"] });
    tap();
})"""
HOLD_COMMANDS = """() => {
    const { send } = WebSocket.prototype, held = [];
    WebSocket.prototype.send = function (text) {
        text.includes('"command"') ? held.push(() => send.call(this, text)) : send.call(this, text);
    };
    window.release = () => {
        WebSocket.prototype.send = send;
        held.forEach((go) => go());
    };
}"""


def switch(phone, name):
    return phone.page.get_by_role("switch", name=name)


def has_title(phone, title):
    expect(phone.page).to_have_title(title)


def has_chimed(phone, times):
    phone.page.wait_for_function(f"() => {CHIMES} >= {times}")
    assert phone.page.evaluate(CHIMES) == times


def listen_in(troupe, phone):
    phone.page.add_init_script(television.FAKE_VOICE + television.EARS)
    troupe.show(phone, troupe.host)


def sound_is_on(phone):
    expect(phone.page.get_by_role("button", name="Sound", exact=True)).to_be_visible()


def test_one_switch_serves_every_game_and_guests_see_it(server, new_phone):
    host, guest = new_phone("Ann"), new_phone("Bruno")
    with Troupe(server, "taboo", 5, starts=False, onePhone=True) as troupe:
        troupe.show(host, troupe.host)
        troupe.show(guest, troupe.puppets[1])
        host.tap("Set up")
        expect(host.button("One phone")).to_be_visible()
        steps.set_call(host)
        expect(host.button("One phone")).to_have_count(0)
        assert not troupe.host.room["settings"]["onePhone"]
        guest.sees("On a call")
        guest.screenshot("call-lobby")

        hints = {
            "game-master": "Anyone can raise a hand",
            "classic": "The wolves get a private chat",
            "millers-hollow": "The wolves and the lovers get private chats",
            "impostor": "Clues are typed",
        }
        for game, hint in hints.items():
            troupe.host.send("configure", game=game)
            troupe.show(host, troupe.host)
            host.tap("Set up")
            expect(steps.call_switch(host)).to_contain_text(hint)
            expect(steps.call_switch(host)).to_be_checked()
        expect(switch(host, "One phone")).to_have_count(0)
        host.screenshot("call-setup")


def test_a_change_that_waits_behind_the_switch_does_not_undo_it(server, new_phone):
    host = new_phone("Ann")
    with Troupe(server, "impostor", 4, starts=False, onePhone=True) as troupe:
        troupe.show(host, troupe.host)
        host.tap("Set up")
        host.page.evaluate(HOLD_COMMANDS)
        steps.call_switch(host).tap()
        host.page.get_by_label("Secret words in a game").select_option(label="7")
        host.page.evaluate("release()")
        host.tap("Close")
        host.tap("Start the game")
        has_title(host, YOUR_TURN)
        room = troupe.host.room
        assert room["onACall"] and room["settings"]["words"] == 7
        assert not room["settings"]["onePhone"]


def test_the_title_says_when_it_is_your_turn_and_on_a_call_so_does_a_chime(server, new_phone):
    phone = new_phone("Ann")
    with Troupe(server, "impostor", 4, starts=False, rounds=1) as troupe:
        ann = troupe.host
        listen_in(troupe, phone)
        phone.open("Host’s tools")
        switch(phone, "This phone is the narrator").tap()
        expect(phone.page.get_by_role("slider").first).to_be_visible()
        phone.tap("Close")
        ann.send("start")
        has_title(phone, YOUR_TURN)
        ann.send("back-to-lobby")
        has_title(phone, USUAL)

        ann.send("set-call", isOn=True)
        sound_is_on(phone)
        ann.send("start")
        has_chimed(phone, 1)
        ann.play("see-word", player=ann.seat)
        has_title(phone, USUAL)
        while ann.view["step"] != "clue" or ann.view["awaited"] != [ann.seat]:
            troupe.skip_step()
        has_title(phone, YOUR_TURN)
        has_chimed(phone, 2)


def test_only_the_giver_is_called_in_taboo(server, new_phone):
    phone = new_phone("Anyone")
    with Troupe(server, "taboo", 4) as troupe:
        for puppet in troupe.puppets:
            troupe.show(phone, puppet)
            is_giver = puppet.seat == puppet.view["giver"]
            expect(phone.page.get_by_role("heading", level=1)).to_be_visible()
            has_title(phone, YOUR_TURN if is_giver else USUAL)


def test_a_wolf_is_called_to_vote_but_not_to_hunt(server, new_phone):
    phone = new_phone("Wolf")
    with Troupe(server, "classic", 9, confirmRoles=False, onACall=True) as troupe:
        troupe.hand_over(wolf := troupe.cast_as("werewolf")[0])
        listen_in(troupe, phone)
        sound_is_on(phone)
        for votes in 1, 2:
            steps.read_news(phone, then="Your question")
            has_title(phone, USUAL)
            troupe.skip_to("ballot")
            has_title(phone, YOUR_TURN)
            has_chimed(phone, votes)
            wolf.answer(troupe.position(troupe.cast_as("villager")[votes]))
            has_title(phone, USUAL)
            troupe.skip_to("beat")


def test_while_news_is_held_nobody_is_called_and_hands_still_go_up(server, new_phone):
    phone, tv = new_phone("Ann"), new_phone("TV")
    with Troupe(server, "classic", 9, confirmRoles=False, onACall=True) as troupe:
        troupe.skip_to("ballot")
        troupe.show(phone, troupe.host)
        television.switch_on(tv, troupe.code)
        has_title(phone, YOUR_TURN)
        phone.page.evaluate(television.STOPPED_CLOCK, 0)
        troupe.skip_step()
        troupe.puppets[1].send("raise-hand")
        troupe.puppets[2].send("raise-hand")
        phone.sees("1. Bruno · 2. Chidi")
        has_title(phone, USUAL)
        tv.sees("1. Bruno · 2. Chidi")
        tv.fits("call-tv-hands")


def test_raised_hands_queue_up_and_move_nothing(server, new_phone):
    host, guest = new_phone("Ann"), new_phone("Bruno")
    with Troupe(server, "impostor", 12, typesClues=True) as troupe:
        ann, bruno, chidi, *others = troupe.puppets
        names = [f"Wolfeschlegelsteinhaus{letter}m" for letter in "abcdefghi"]
        for puppet, name in zip(others, names, strict=True):
            ann.send("rename", seat=puppet.seat, name=name)
        while ann.view["step"] != "vote":
            troupe.skip_step()
        troupe.show(host, ann)
        troupe.show(guest, bruno)
        place = steps.main_button(host).bounding_box()

        chidi.send("raise-hand")
        guest.tap("Raise your hand")
        host.sees("1. Chidi · 2. Bruno")
        expect(host.tile("Bruno")).to_contain_text("Hand raised")
        guest.screenshot("call-hands")
        expect(guest.button("Lower Chidi’s hand")).to_have_count(0)
        with host.ignoring_stray_taps():
            host.button("Lower Chidi’s hand").evaluate(TAP_AGAIN_ON_THE_NEXT_HAND)
        host.page.reload()
        for screen in host, guest:
            screen.sees("1. Bruno")
        guest.tap("Lower your hand")
        expect(host.page.get_by_role("button", name="Raised hands")).to_have_count(0)

        for puppet in *others, chidi, bruno, ann:
            puppet.send("raise-hand")
        host.sees(f"1. {names[0]} +11")
        host.screenshot("call-many-hands")
        assert steps.main_button(host).bounding_box() == place
        host.page.get_by_role("button", name="Raised hands").tap()
        queue = host.page.get_by_role("dialog").get_by_role("listitem")
        expect(queue).to_contain_text([*names, "Chidi", "Bruno", "Ann"])
        host.screenshot("call-queue")
