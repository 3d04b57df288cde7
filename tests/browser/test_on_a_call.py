"""On a call there is no TV: each player's own screen is the stage."""

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.puppets import Troupe
from tests.browser.television import EARS, FAKE_VOICE, HURRY, MISFITS, stop_the_clock
from tests.browser.test_show import ONE_WOLF

LAPTOP, LARGE, HALF, PHONE = SIZES = [(1280, 720), (1440, 900), (720, 800), (360, 640)]
# Playwright's own scripts would count as a first tap.
UNTOUCHED = "Object.defineProperty(navigator, 'userActivation', { get: () => window.activation });"
CHIME = [["sine", 784], ["sine", 988], ["sine", 1175]]
# These beat in a timer's last seconds, so their number depends on how quickly the test runs.
PULSE = [["triangle", 123], ["triangle", 98]]
NOTE_RETELLING = """new MutationObserver(() => {
    window.wasRetold ||= Boolean(document.querySelector(".news[role=alert]"));
}).observe(document, { subtree: true, childList: true });"""


class Player:
    def __init__(self, phone, troupe, puppet, size):
        self.hand, self.page, self.puppet, self.size = phone, phone.page, puppet, size
        self.sent = []
        self.page.on("websocket", lambda it: it.on("framesent", lambda f: self.sent.append(f)))
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.add_init_script(UNTOUCHED + FAKE_VOICE + HURRY + EARS)
        troupe.show(phone, puppet)

    @property
    def stage(self):
        """The document that makes the sound."""
        if self.size == PHONE:
            return self.page.main_frame
        expect(self.page.frame_locator("iframe").locator(".tv")).to_be_visible()
        return self.page.main_frame.child_frames[-1]

    def start_the_sound(self):
        expect(self.hand.button("Sound is off")).to_be_visible()
        assert self.stage.evaluate("[spoken, tones, loops].flat()") == []
        self.page.keyboard.press("a")
        self.stage.wait_for_function("() => loops.length > 0")

    def hears(self, words):
        self.stage.wait_for_function("(words) => spoken.join().includes(words)", arg=words)

    def tones(self, document):
        tones = document.evaluate("tones.map(([wave, hertz]) => [wave, Math.round(hertz)])")
        return [tone for tone in tones if tone not in PULSE]

    def fits(self, scene):
        stage = self.stage
        self.hand.screenshot(f"call-{scene}-{self.size[0]}")
        assert "the TV" not in self.page.inner_text("body")
        assert self.size == PHONE or not stage.evaluate(MISFITS)


def on_a_call(troupe, new_phone, sizes=SIZES):
    troupe.host.send("set-call", isOn=True)
    players = [
        Player(new_phone(puppet.name), troupe, puppet, size)
        for puppet, size in zip(troupe.puppets, sizes, strict=False)
    ]
    for player in players:
        player.start_the_sound()
    return players


def all_hear(players, words, scene=None):
    for player in players:
        player.hears(words)
    for player in players if scene else ():
        player.fits(scene)


def assert_all_heard_the_same(players):
    """A page may add only the chime for its player's public turn."""
    spoken = [player.stage.evaluate("spoken.filter(Boolean)") for player in players]
    assert all(each == spoken[0] for each in spoken)
    tones = players[0].tones(players[0].stage)
    assert spoken[0]
    for player in players:
        own = [tone for tone in player.tones(player.page) if tone not in CHIME]
        if player.size == PHONE:
            assert own == [tone for tone in tones if tone not in CHIME]
        else:
            assert player.tones(player.stage) == tones
            assert own == player.page.evaluate("[spoken.filter(Boolean), loops].flat()") == []
        hellos = [frame for frame in player.sent if '"isStage":true' in frame]
        assert hellos
        assert all('"token":null' in hello for hello in hellos)


def test_werewolf_sounds_the_same_for_every_role(server, new_phone):
    with Troupe(server, "millers-hollow", 5, starts=False, **ONE_WOLF) as troupe:
        players = on_a_call(troupe, new_phone, [*SIZES, LAPTOP])
        expect(players[0].stage.locator(".qr-code")).to_have_count(0)
        for player in players[:4]:
            player.fits("lobby")
        troupe.host.send("start")
        by_puppet = {player.puppet: player for player in players}
        [wolf], [seer] = (
            [by_puppet[puppet] for puppet in troupe.cast_as(role)] for role in ("werewolf", "seer")
        )
        victim = by_puppet[troupe.cast_as("villager")[0]]
        for player in players:
            player.stage.wait_for_function("() => spoken.some(Boolean)")
        troupe.skip_to("beat")
        all_hear(players, "Step 1 of 2. Everybody has a question on their screen.", "night")
        before = [player.tones(player.page) for player in players]
        wolf.hand.tile(victim.puppet.name).tap()
        seer.hand.tile(wolf.puppet.name).tap()
        for player in wolf, seer:
            expect(player.hand.button("Done")).to_be_enabled()
        troupe.skip_to("results")
        all_hear(players, "Step 2 of 2")
        for player, tones in zip(players, before, strict=True):
            assert player.size == PHONE or player.tones(player.page) == tones
        assert_all_heard_the_same(players)
        troupe.skip_step()
        victim.hand.sees("You are dead")
        all_hear(players, f"{victim.puppet.name}, a villager, died in the night.")
        all_hear(players, "Anyone may lie", "day")
        # The news runs by the clock, so a slow machine may have dropped one of its short lines.
        for player in players:
            player.stage.evaluate("spoken.length = tones.length = 0")
        troupe.skip_step()
        all_hear(players, "Whoever gets the most votes", "vote")
        assert_all_heard_the_same(players)

        for player in players:
            if player is not victim:
                # The skip may have cut a slow hand's news short, which then shows it as one page.
                steps.read_news(player.hand, then="Vote someone out")
            if player not in (wolf, victim):
                player.hand.tile(wolf.puppet.name).tap()
                player.hand.tap(f"Vote for {wolf.puppet.name}")
        wolf.hand.tap("Abstain")
        all_hear(players, "wins", "ending")


def test_every_stage_is_at_the_same_line_of_the_news_also_after_a_reload(server, new_phone):
    with Troupe(server, "classic", 6, starts=False) as troupe:
        players = on_a_call(troupe, new_phone)
        troupe.host.send("start")
        victim = troupe.cast_as("villager")[-1]
        troupe.skip_to("beat")
        for wolf in troupe.cast_as("werewolf"):
            wolf.pick(troupe.position(victim))
        for player in players:
            stop_the_clock(player.hand, 0)
        for player in players:
            player.page.reload()
            player.hand.sees("Night")
            assert player.stage
        while not troupe.host.room["tellings"]:
            troupe.skip_step()
        [news] = troupe.host.room["tellings"]
        players[0].hand.sees_heading("The news")
        stop_the_clock(players[0].hand, news["startsAt"] - 600_000)
        players[0].page.reload()
        expect(players[0].hand.button("Skip this for everyone")).to_be_visible()
        for now, deaths in (news["startsAt"], 0), (news["endsAt"] - 1, 1):
            for player in players:
                player.hand.sees_heading("The news")
                player.page.evaluate("(now) => localStorage.setItem('test.now', now)", now)
                player.page.reload()
                player.hand.sees_heading("The news")
                expect(player.stage.locator(".tile").first).to_be_visible()
                expect(player.stage.locator(".tile[data-alive=false]")).to_have_count(deaths)
        for player in players:
            player.fits("news")
        troupe.host.send("skip-telling")
        expect(players[-1].hand.heading("The news")).to_have_count(0)


def test_the_impostor_hears_what_the_others_hear_up_to_the_podium(server, new_phone):
    with Troupe(server, "impostor", 4, starts=False, rounds=1, words=1) as troupe:
        players = on_a_call(troupe, new_phone)
        troupe.host.send("start")
        by_seat = {player.puppet.seat: player for player in players}
        [impostor] = (it for it in players if it.puppet.view["me"]["card"]["word"] is None)
        word = next(filter(None, (it.view["me"]["card"]["word"] for it in troupe.puppets)))
        for player in players:
            player.stage.wait_for_function("() => spoken.some(Boolean)")
            player.fits("impostor-card")
        troupe.skip_step()
        for number, seat in enumerate(troupe.host.view["order"]):
            speaker = by_seat[seat]
            all_hear(players, speaker.puppet.name, None if number else "impostor-clue")
            speaker.hand.fill("Your word", f"clue{number}")
            speaker.hand.tap("Send my word")
            all_hear(players, f"{speaker.puppet.name}: clue{number}")
        all_hear(players, "Who is the impostor?", "impostor-vote")
        for player in players:
            if player is impostor:
                player.hand.tap("Abstain")
            else:
                player.hand.tile(impostor.puppet.name).tap()
                player.hand.tap(f"Vote for {impostor.puppet.name}")
        all_hear(players, "The votes fall on")
        troupe.skip_step()
        all_hear(players, f"{impostor.puppet.name} is the impostor!")
        impostor.hand.tap(word)
        impostor.hand.tap(f"It is “{word}”")
        all_hear(players, f"The word was “{word}”.", "impostor-ending")
        assert_all_heard_the_same(players)

        for player in players:
            player.stage.evaluate("spoken.length = 0")
        troupe.host.send("show-podium", isShown=True)
        all_hear(players, impostor.puppet.name, "podium")
        troupe.host.send("show-podium", isShown=False)
        expect(players[0].stage.locator(".tv-impostor")).to_be_visible()
        players[0].stage.evaluate("new Promise(requestAnimationFrame)")
        assert "The word was" not in players[0].stage.evaluate("spoken.join()")


@pytest.mark.parametrize("game", ["taboo", "game-master"])
def test_the_other_games_have_a_stage_too(server, new_phone, game):
    with Troupe(server, game, 7, starts=False) as troupe:
        players = on_a_call(troupe, new_phone, [LAPTOP, LARGE, HALF])
        players[0].fits(f"{game}-lobby")
        troupe.host.send("start")
        if game == "taboo":
            next(it for it in troupe.puppets if it.seat == it.view["giver"]).move("kickoff", turn=1)
        for player in players:
            scene = ".tv-clock" if game == "taboo" else ".tv-square"
            expect(player.stage.locator(scene)).to_be_visible()
            expect(player.page.locator(".screen:not(:has(.lobby-head))")).to_be_visible()
            player.fits(game)


@pytest.mark.parametrize("game", ["millers-hollow", "impostor", "taboo"])
def test_a_crowd_fits_on_the_stage(server, new_phone, game):
    with Troupe(server, game, 12 if game == "impostor" else 20, starts=False) as troupe:
        players = on_a_call(troupe, new_phone, [LAPTOP, HALF])
        for player in players:
            player.fits(f"crowd-{game}-lobby")
        troupe.host.send("start")
        if game == "millers-hollow":
            troupe.skip_to("beat")
            troupe.host.send("skip-telling")
            for player in players:
                player.hand.sees("Step 1 of")
        for player in players:
            player.stage.wait_for_function("() => spoken.some(Boolean)")
            expect(player.page.locator(".screen:not(:has(.lobby-head))")).to_be_visible()
            player.fits(f"crowd-{game}")


def test_each_player_has_their_own_mute_volumes_and_language(server, new_phone):
    with Troupe(server, "impostor", 4, starts=False) as troupe:
        quiet, muted = on_a_call(troupe, new_phone, [LAPTOP, LAPTOP])
        quiet.hand.tap("Sound")
        quiet.page.get_by_label("Music").fill("0")
        quiet.page.get_by_label("Narrator").fill("0.3")
        quiet.fits("sound")
        quiet.hand.tap("Close")
        quiet.hand.open("Host’s tools")
        expect(quiet.page.get_by_text("This phone is the narrator")).to_have_count(0)
        muted.hand.tap("Sound")
        muted.page.get_by_role("switch", name="Play sound on this device").tap()
        muted.page.reload()
        muted.hand.tap("Menu")
        muted.page.get_by_label("Language").select_option(label="Deutsch")
        expect(muted.stage.locator("html")).to_have_attribute("lang", "de")
        quiet.stage.evaluate("speechSynthesis.speak = ({ volume }) => spoken.push(volume), 0")
        troupe.host.send("start")
        quiet.stage.wait_for_function("() => spoken.some((it) => it > 0.29 && it < 0.31)")
        assert quiet.tones(quiet.stage) == []
        quiet.page.wait_for_function("() => tones.length > 0")
        assert quiet.tones(quiet.page) == CHIME
        expect(muted.stage.locator(".tv-impostor")).to_be_visible()
        assert muted.stage.evaluate("[spoken, tones, loops].flat()") == []


def test_a_tap_at_night_starts_no_sound_and_the_button_does(server, new_phone):
    with Troupe(server, "millers-hollow", 5, starts=False, **ONE_WOLF) as troupe:
        troupe.host.send("set-call", isOn=True)
        troupe.host.send("start")
        troupe.skip_to("beat")
        wolf = Player(new_phone("Wolf"), troupe, troupe.cast_as("werewolf")[0], LAPTOP)
        expect(wolf.stage.locator("html")).to_have_attribute("data-mood", "night")
        wolf.hand.tile(troupe.cast_as("seer")[0].name).tap()
        expect(wolf.hand.button("Done")).to_be_enabled()
        wolf.fits("silent")
        wolf.hand.tap("Enable sound")
        wolf.stage.wait_for_function("() => loops.length > 0")


@pytest.mark.parametrize("late", ["**/OwnStage-*.js", "**/tv"])
def test_nor_does_a_tap_at_night_before_the_stage_has_loaded(server, new_phone, late):
    phone, held = new_phone("Wolf"), []
    with Troupe(server, "millers-hollow", 5, onACall=True, **ONE_WOLF) as troupe:
        troupe.skip_to("beat")
        phone.page.route(late, lambda route: held.append(route))
        with phone.page.expect_request(late):
            wolf = Player(phone, troupe, troupe.cast_as("werewolf")[0], LAPTOP)
        phone.tile(troupe.cast_as("seer")[0].name).tap()
        expect(phone.button("Done")).to_be_enabled()
        phone.page.evaluate("window.activation = { hasBeenActive: true }")
        held.pop().continue_()
        expect(wolf.stage.locator("html")).to_have_attribute("data-mood", "night")
        expect(phone.button("Enable sound")).to_be_visible()
        assert wolf.stage.evaluate("[spoken, tones, loops].flat()") == []


def test_the_narrator_calls_the_roles_and_speaks_of_no_eyes(server, new_phone):
    with Troupe(server, "millers-hollow", 5, starts=False, night="called", **ONE_WOLF) as troupe:
        players = on_a_call(troupe, new_phone, [LAPTOP, PHONE])
        troupe.host.send("start")
        for player in players:
            player.stage.wait_for_function("() => spoken.some(Boolean)")
        while (troupe.host.view["step"]["called"] or {}).get("who") != "werewolves":
            troupe.skip_step()
        all_hear(players, "Called now: All the werewolves.")
        assert all("eyes" not in player.stage.evaluate("spoken.join()") for player in players)


@pytest.mark.parametrize("game", ["millers-hollow", "impostor"])
def test_only_the_hand_has_the_introduction(server, new_phone, game):
    with Troupe(server, game, 5, starts=False, introduction=True) as troupe:
        [player] = on_a_call(troupe, new_phone, [LAPTOP])
        troupe.host.send("start")
        player.hand.sees("How to play · 1 of")
        player.stage.wait_for_function("() => spoken.some(Boolean)")
        assert "look at your" in player.stage.evaluate("spoken.find(Boolean)").lower()


@pytest.mark.parametrize(
    ("role", "then"), [("hunter", "Take your last shot"), ("werewolf", "The village wins")]
)
def test_the_dead_go_on_as_soon_as_the_news_is_told(server, new_phone, role, then):
    rules = ONE_WOLF | {"cast": {"werewolf": 1, "hunter": 1}, "onACall": True}
    with Troupe(server, "millers-hollow", 5, **rules) as troupe:
        [doomed] = troupe.cast_as(role)
        troupe.skip_to("ballot")
        player = Player(new_phone("Doomed"), troupe, doomed, LAPTOP)
        expect(player.stage.locator(".tv-square")).to_be_visible()
        for puppet in troupe.puppets:
            puppet.answer(None if puppet is doomed else troupe.position(doomed))
        news, *_ = troupe.host.room["tellings"]
        stop_the_clock(player.hand, news["endsAt"] + 500)
        player.page.add_init_script(NOTE_RETELLING)
        player.page.reload()
        player.hand.sees(then)
        assert not player.page.evaluate("window.wasRetold")
        if role == "werewolf":
            awards = player.page.locator(".awards")
            expect(awards).to_have_count(0)
            troupe.host.send("skip-telling")
            expect(awards).to_be_visible()


def test_an_open_verdict_shows_who_voted_for_whom(server, new_phone):
    rules = ONE_WOLF | {"onACall": True, "openBallots": True}
    with Troupe(server, "millers-hollow", 7, **rules) as troupe:
        doomed, viewer, *_ = troupe.cast_as("villager")
        troupe.skip_to("ballot")
        players = [Player(new_phone("Viewer"), troupe, viewer, size) for size in (LAPTOP, PHONE)]
        expect(players[0].stage.locator(".tv-square")).to_be_visible()
        for puppet in troupe.puppets:
            puppet.answer(None if puppet is doomed else troupe.position(doomed))
        news, *_ = troupe.host.room["tellings"]
        for player in players:
            stop_the_clock(player.hand, news["endsAt"] - 1000)
            player.page.reload()
            player.hand.sees_heading("The news")
            expect(player.stage.locator(".tile", has_text=f"→ {doomed.name}")).to_have_count(6)
            player.fits("verdict")


def test_a_tv_in_another_tab_takes_the_sound_and_the_stage_goes_with_the_call(server, new_phone):
    with Troupe(server, "impostor", 4, starts=False) as troupe:
        [host] = on_a_call(troupe, new_phone, [LAPTOP])
        tv = host.hand.context.new_page()
        tv.goto(f"/r/{troupe.code}/tv")
        tv.get_by_role("button", name="Enable sound").tap()
        expect(host.hand.button("Sound is off")).to_be_visible()
        expect(host.hand.button("Enable sound")).to_be_visible()
        host.page.keyboard.press("a")
        expect(host.hand.button("Sound")).to_be_visible()
        expect(tv.get_by_role("button", name="Enable sound")).to_be_visible()
        troupe.host.send("set-call", isOn=False)
        expect(host.page.locator("iframe, .own-sound")).to_have_count(0)
        expect(host.page.locator(".screen-wide")).to_be_visible()
