"""The TV as a stage: one reveal for the room, its sound, and its scenes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.puppets import NAMES, Troupe
from tests.browser.television import (
    EARS,
    FAKE_VOICE,
    MISFITS,
    STOPPED_CLOCK,
    fits,
    says,
    stop_the_clock,
    switch_on,
)

TV_LOAD_BYTES = 400_000
OPTIONS = {"hasSheriff": False, "seerIsTalkative": False}
ONE_WOLF = {"casting": "custom", "cast": {"werewolf": 1, "seer": 1}, "options": OPTIONS}
# When the page first gives a death away, in words or by its look.
STOPWATCH = """() => new MutationObserver(() => {
    const isDead = document.querySelector(
        '[data-alive="false"], [data-mood="ghost"]');
    const isSaid = /died|dead|not survive/i.test(document.body.innerText);
    if (isDead || isSaid) window.toldAt ??= Date.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""
LEVELS = """() => loops.map((loop) => {
    const samples = loop.getChannelData(0);
    const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
    return [Math.sqrt(power), samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0)];
})"""


def skip_to(troupe, kind):
    while troupe.host.view["step"]["kind"] != kind:
        troupe.skip_step()


def hunt(troupe, prey):
    """Up to the night's last step."""
    skip_to(troupe, "beat")
    troupe.cast_as("werewolf")[0].pick(troupe.position(prey))
    skip_to(troupe, "results")


@pytest.mark.parametrize("has_tv", [True, False])
def test_phones_wait_for_a_tv_and_for_nothing_else(server, new_phone, has_tv):
    tv, victims, neighbours, readers = map(new_phone, ["TV", "Victim", "Neighbour", "Reader"])
    phones = [victims, neighbours, readers]
    with Troupe(server, "millers-hollow", 6, **ONE_WOLF) as troupe:
        victim, *others = troupe.cast_as("villager")
        neighbours.page.set_viewport_size({"width": 1280, "height": 720})
        for phone, puppet in zip(phones, [victim, *others], strict=False):
            troupe.show(phone, puppet)
        if has_tv:
            switch_on(tv, troupe.code)
        hunt(troupe, victim)
        readers.open("Story so far")
        for screen in phones + [tv] * has_tv:
            screen.sees("Night 1")
            screen.page.evaluate(STOPWATCH)
        troupe.skip_step()
        assert bool(troupe.host.room["tellings"]) == has_tv
        victims.sees("You are dead" if has_tv else "You did not survive the night.")
        victims.screenshot(f"your-death-{has_tv}")
        readers.sees(f"{victim.name}, a villager, died in the night.")
        if has_tv:
            told_at = tv.page.evaluate("toldAt")
            assert all(phone.page.evaluate("toldAt") > told_at for phone in phones)
            neighbours.sees_heading("Who is a werewolf?")
            expect(neighbours.page.get_by_label("Message")).to_be_visible()
            neighbours.screenshot("laptop-day")
            tv.page.reload()
            tv.sees_heading("Who is a werewolf?")
            expect(tv.page.locator(".tv-captions")).to_have_text("")


@pytest.mark.parametrize("size", [4, 6])
def test_the_whole_phone_stays_in_the_past_and_a_reloaded_tv_rejoins(server, new_phone, size):
    """With four players, the third death ends the game."""
    tv, phone = new_phone("TV"), new_phone("Victim")
    with Troupe(server, "millers-hollow", size, **ONE_WOLF, endsWhenDecided=False) as troupe:
        victim, other, *_ = troupe.cast_as("villager")
        for prey in [other, *troupe.cast_as("seer")] * (size == 4):
            hunt(troupe, prey)
            troupe.skip_step()
        hunt(troupe, victim)
        switch_on(tv, troupe.code)
        troupe.show(phone, victim)
        stop_the_clock(phone, 0)
        phone.page.reload()
        phone.sees("Night")
        troupe.skip_step()
        news, *ending = troupe.host.room["tellings"]
        assert bool(ending) == troupe.host.room["over"] == (size == 4)

        for _ in "before a reload", "and after it":
            phone.sees_heading("Look at the TV")
            expect(phone.page.locator(".tile[data-alive=false]")).to_have_count(2 * (size == 4))
            expect(phone.page.locator("[data-mood=ghost]")).to_have_count(0)
            for sheet in "Story so far", "Who is here":
                phone.open(sheet)
                expect(phone.page.get_by_role("dialog")).to_be_visible()
                secrets = rf"You are dead|Ghost|Winner|\d wins?|\d points?|{victim.name}, a"
                assert not re.search(secrets, phone.page.inner_text("body"))
                phone.page.keyboard.press("Escape")
            phone.page.reload()

        stop_the_clock(tv, news["endsAt"] - 1)
        tv.page.reload()
        expect(tv.page.locator(".tv-captions")).to_contain_text(f"{victim.name}, a villager,")
        fits(tv, f"death-{size}")
        for awards in ending:
            stop_the_clock(tv, awards["endsAt"] - 1)
            tv.page.reload()
            expect(tv.page.locator(".tv-billboard > .figure")).to_be_visible()

        stop_the_clock(phone, news["endsAt"] + 499)
        phone.page.reload()
        phone.sees("You did not survive the night.")
        phone.screenshot(f"held-own-death-{size}")
        troupe.host.send("skip-telling")
        expect(phone.heading("Look at the TV")).to_have_count(0)


def test_the_hunch_counts_the_dead_and_not_a_single_pick(server, new_phone):
    phone = new_phone("Reader")
    with Troupe(server, "millers-hollow", 6, hunch=True, **ONE_WOLF) as troupe:
        victim, reader, other, *_ = troupe.cast_as("villager")
        skip_to(troupe, "discussion")
        hunt(troupe, victim)
        for puppet, suspect in (reader, victim), (other, victim), (victim, other):
            puppet.pick(troupe.position(suspect))
        troupe.show(phone, reader)
        troupe.skip_step()
        phone.sees(f"The village suspects {victim.name} most (named 2 times).")
        expect(phone.page.get_by_text("named once")).to_have_count(0)
        phone.screenshot("news-with-a-hunch")


def sounds_of(server, tv, roles):
    """With the same seed, the order of the cast decides who gets which card."""
    cast = dict.fromkeys(roles, 1)
    with Troupe(server, "millers-hollow", 5, **ONE_WOLF | {"cast": cast}) as troupe:
        [wolf], [seer] = troupe.cast_as("werewolf"), troupe.cast_as("seer")
        victim = troupe.cast_as("villager")[0]
        switch_on(tv, troupe.code)
        skip_to(troupe, "beat")
        says(tv, "Step 1 of 2")
        seer.pick(troupe.position(wolf if roles[0] == "seer" else victim))
        hunt(troupe, victim)
        says(tv, "Step 2 of 2")
        troupe.skip_step()
        says(tv, "Anyone may lie")
        troupe.skip_step()
        says(tv, "Whoever gets the most votes")
        troupe.host.send("back-to-lobby")
        tv.page.wait_for_function("() => loops.length === 4")
        return wolf.name, tv.page.evaluate("[spoken, tones]"), tv.page.evaluate(LEVELS)


def test_two_worlds_sound_the_same_and_every_bed_is_neither_silent_nor_clipped(server, new_phone):
    wolf, heard, levels = sounds_of(server, new_phone("TV"), ["werewolf", "seer"])
    other_wolf, other_heard, _ = sounds_of(server, new_phone("TV"), ["seer", "werewolf"])
    assert wolf != other_wolf
    assert heard[0] == other_heard[0]
    assert heard[1] == other_heard[1]
    assert any("died in the night" in line for line in heard[0])
    assert all(loudness > 0.02 and peak < 0.9 for loudness, peak in levels), levels


def test_the_hosts_phone_narrates_only_while_there_is_no_tv(server, new_phone):
    phone, tv = new_phone("Ann"), new_phone("TV")
    phone.page.add_init_script(FAKE_VOICE + EARS)
    with Troupe(server, "millers-hollow", 5, **ONE_WOLF) as troupe:
        troupe.show(phone, troupe.host)
        phone.open("Host’s tools")
        phone.page.get_by_role("switch", name="This phone is the narrator").tap()
        phone.page.get_by_label("Narrator", exact=True).fill("0.5")
        phone.screenshot("phone-narrator")
        phone.page.wait_for_function("() => loops.length > 0")
        troupe.skip_step()
        phone.page.wait_for_function("() => spoken.join().includes('Night falls')")
        tv.page.goto(f"/r/{troupe.code}/tv")
        expect(phone.page.get_by_role("switch", name="narrator")).not_to_be_checked()
        tv.tap("Enable sound")
        expect(phone.page.get_by_role("switch", name="narrator")).to_have_count(0)


def test_the_tv_is_light_and_hides_its_controls(server, new_phone):
    tv, requests = new_phone("TV"), []
    tv.page.on("request", lambda request: requests.append(request))
    with Troupe(server, "millers-hollow", 5) as troupe:
        switch_on(tv, troupe.code, "de")
        controls = tv.page.locator(".tv-header")
        expect(controls).to_have_css("opacity", "0")
        tv.page.mouse.move(400, 400)
        tv.page.wait_for_selector("[data-controls=true]")
        assert tv.page.evaluate("document.fonts.check('1em Fredoka')")
    assert {request.url.split("/")[2] for request in requests} == {f"parlour.test:{server.port}"}
    assert sum(request.sizes()["responseBodySize"] for request in requests) <= TV_LOAD_BYTES


WATCH = f"""window.misfits = new Set();
    setInterval(() => ({MISFITS})().forEach(misfits.add, misfits), 90)"""


def add_bots_with_the_longest_names(troupe, players):
    for place, name in enumerate(NAMES[1:players]):
        rest = " Wolfe Schlegelsteinhausen" if place % 2 else "wolfeschlegelsteinhausen"
        troupe.host.send("add-bot", name=(name + rest)[:24])


def test_a_debate_with_the_longest_names_fits(server, new_phone):
    tv = new_phone("TV")
    cast = ONE_WOLF | {"cast": {"werewolf": 2, "seer": 1, "witch": 1}}
    with Troupe(server, "millers-hollow", 1, starts=False, **cast) as troupe:
        add_bots_with_the_longest_names(troupe, 12)
        troupe.host.send("start")
        skip_to(troupe, "discussion")
        switch_on(tv, troupe.code, "de")
        players = troupe.host.view["square"]["players"]
        accused = next(at for at in range(1, 12, 2) if players[at]["alive"])
        report = {"kind": "report", "power": "look", "night": 1, "foundWolf": True}
        troupe.host.play("speak", statement=report | {"player": accused})
        expect(tv.page.locator(".tv-debate .claims")).to_be_visible()
        tv.page.wait_for_function(
            "() => document.querySelector('.speech').getAnimations().length < 1"
        )
        fits(tv, "debate")


def wait_until_told(tv, troupe):
    for telling in troupe.host.room["tellings"][-1:]:
        tv.page.wait_for_function("(end) => Date.now() > end", arg=telling["endsAt"])


@pytest.mark.parametrize(("players", "language"), [(4, "fr"), (12, "de"), (40, "en")])
def test_every_scene_fits(server, new_phone, players, language):
    tv, scene = new_phone("TV"), f"{players}-{language}"
    with Troupe(server, "millers-hollow", 1, starts=False, hunch=True) as troupe:
        add_bots_with_the_longest_names(troupe, players)
        switch_on(tv, troupe.code, language)
        fits(tv, f"lobby-{scene}")
        tv.page.evaluate(WATCH)
        troupe.host.send("start")
        for kind in "ballot", "beat", "discussion", "ballot", "beat":
            skip_to(troupe, kind if not troupe.host.room["over"] else "over")
            wait_until_told(tv, troupe)
            tv.screenshot(f"tv-{kind}-{scene}")
        skip_to(troupe, "over")
        tv.page.wait_for_selector(".tv-story")
        fits(tv, f"story-{scene}")
        tv.page.locator(".tv-skip button").tap()
        assert 3 <= len(troupe.host.view["awards"]) <= 5
        expect(tv.page.locator(".awards li")).to_have_count(len(troupe.host.view["awards"]))
        fits(tv, f"awards-{scene}")
        assert tv.page.evaluate("[...misfits]") == []
        troupe.host.send("show-podium", isShown=True)
        tv.page.wait_for_selector(".podium")
        fits(tv, f"podium-{scene}")
        assert tv.page.evaluate("[...misfits]") == []


def test_a_guest_chooses_a_figure_and_the_host_ends_with_a_podium(server, new_phone):
    host, guest = new_phone("Ann"), new_phone("Kim")
    with Troupe(server, "millers-hollow", 1, starts=False, **ONE_WOLF) as troupe:
        for name in NAMES[1:5]:
            troupe.host.send("add-bot", name=name)
        guest.page.goto(f"/r/{troupe.code}")
        guest.fill("Your name", "Kim")
        guest.tap("Party hat")
        guest.screenshot("join-figure")
        guest.tap("Take a seat")
        guest.open("My figure")
        expect(guest.button("Party hat")).to_have_attribute("aria-pressed", "true")
        troupe.host.send("start")
        skip_to(troupe, "over")
        troupe.host.send("back-to-lobby")
        troupe.show(host, troupe.host)
        host.open("Scores")
        host.tap("End the evening with a podium")
        guest.sees_heading("Tonight’s podium")
        guest.screenshot("podium")
        host.tap("Play some more")
        guest.sees_heading("Werewolf")


@pytest.mark.parametrize(("players", "teams", "language"), [(12, 2, "en"), (40, 4, "de")])
def test_taboo_is_a_race_with_a_buzzer_and_last_seconds(
    server, new_phone, players, teams, language
):
    tv, scene = new_phone("TV"), f"{players}-{language}"
    with Troupe(server, "taboo", teams, starts=False, teams=teams, turnSeconds=60) as troupe:
        for name in NAMES[teams:players]:
            troupe.host.send("add-seat", name=name)
        switch_on(tv, troupe.code, language)
        fits(tv, f"teams-{scene}")
        troupe.host.send("start")
        giver = next(p for p in troupe.puppets if p.seat == p.view["giver"])
        rival = next(p for p in troupe.puppets if p is not giver)
        giver.move("kickoff", turn=1)
        for word in range(1, 7):
            giver.move("complete", turn=1, word=word)
        rival.move("buzz", turn=1, word=7)
        expect(tv.page.locator(".tv-buzzer")).to_be_visible()
        lane = tv.page.locator("[data-lit=true] .tv-lane > div")
        expect(lane).to_have_attribute("style", "transform: translateX(60%);")
        tv.screenshot(f"tv-race-{scene}")
        tv.page.evaluate("tones.length = 0")
        tv.page.evaluate(STOPPED_CLOCK, giver.view["timer"]["endsAt"] + 30_000 - 7000)
        room = troupe.host.room
        troupe.host.send("add-time", match=room["match"], step=room["step"], seconds=30)
        expect(tv.page.locator(".tv-clock")).to_have_attribute("data-last", "true")
        tv.page.wait_for_function("() => tones.length > 0")
        fits(tv, f"last-seconds-{scene}")
