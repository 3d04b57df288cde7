"""The console keeps its secrets by day, shows each change first, and says only what happened."""

from playwright.sync_api import expect

from tests.browser.hollow_setup import add_players, pick_cast
from tests.browser.puppets import Troupe
from tests.browser.television import says, switch_on
from tests.browser.test_game_master import (
    carry_on,
    choose,
    close_eyes,
    confirm,
    count_hands,
    open_table,
    script,
)

# Bruno, Chidi, Dalia, Emil, Freya, Goran, Hana and Ivo. Hana is eaten, and Ivo is voted out.
WORLDS = [
    "werewolf seer cupid stuttering-judge devoted-servant werewolf villager ancient",
    "seer werewolf werewolf cupid ancient villager stuttering-judge devoted-servant",
]
WITHOUT_A_SHERIFF = {"hasSheriff": False}
TIMEOUTS_BY_HAND = """
    const later = setTimeout, forget = clearTimeout;
    window.waiting = new Map();
    window.setTimeout = (then, ms) => {
        const id = later(ms === 20000 ? () => {} : then, ms);
        if (ms === 20000) waiting.set(id, then);
        return id;
    };
    window.clearTimeout = (id) => (waiting.delete(id), forget(id));
"""


class Mastered(Troupe):
    def __init__(self, server, roles, **options):
        cast = {role: roles.count(role) for role in roles}
        options = WITHOUT_A_SHERIFF | options
        super().__init__(
            server, "game-master", len(roles) + 1, casting="custom", cast=cast, options=options
        )
        self.order("deal", recorded=dict(enumerate(roles)))

    @property
    def console(self):
        return self.host.view["console"]

    def order(self, move, **fields):
        self.host.move(move, prompt=self.console["prompt"], **fields)

    def decide(self, *players):
        self.order("decide", decision={"targets": [{"player": player} for player in players]})


def texts_by_day(master, game):
    """Of every screen and sheet from a dawn to the next night, before any cover is lifted."""
    texts = []

    def read():
        """A phone counts as offline only after a while, so that is left out, like the code."""
        text = master.page.locator("body").aria_snapshot()
        texts.append(text.replace(game.code, "").replace(" Offline", ""))

    def look_around(heading):
        master.sees_heading(heading)
        read()
        for sheet in "Board", "Undo", "Timer", "More", "Story so far":
            (master.open if sheet == "Story so far" else master.tap)(sheet)
            expect(master.page.get_by_role("dialog", name=sheet).last).to_be_visible()
            read()
            while master.page.get_by_role("dialog").count():
                dialogs = master.page.get_by_role("dialog").count()
                master.button("Close").last.tap()
                expect(master.page.get_by_role("dialog")).not_to_have_count(dialogs)

    def go_on_with(button):
        master.tap(button)
        expect(master.button("See what follows")).to_be_visible()
        read()
        confirm(master)

    look_around("Dawn")
    master.tap("Continue")
    look_around("The burial")
    go_on_with("Choose nobody")
    carry_on(master, "Tell the village")
    look_around("The village votes")
    count_hands(master, Ivo=2)
    go_on_with("Count 2 votes")
    look_around("Tell the village")
    master.tap("Continue")
    go_on_with("Choose nobody")
    carry_on(master, "Tell the village")
    look_around("Nightfall")
    game.puppets[1].send("leave")
    look_around("Bruno has left")
    master.tap("Take Bruno out")
    expect(master.button("See what follows")).to_be_visible()
    read()
    return texts


def test_two_worlds_look_the_same_by_day_until_a_cover_is_lifted(server, new_phone):
    master, seen = new_phone("Master"), []
    for lovers, world in zip([(0, 1), (2, 3)], WORLDS, strict=True):
        with Mastered(server, world.split(), revealOnDeath=False) as game:
            while (offer := game.console["offer"])["call"] != "bury":
                picks = {"pair": lovers, "hunt": [6], "look": offer["targets"][:1]}
                game.decide(*picks.get(offer["call"], []))
            game.show(master, game.host)
            seen.append(texts_by_day(master, game))
    for one, other in zip(*seen, strict=True):
        assert one == other


def test_a_lifted_cover_closes_by_itself(server, new_phone):
    master = new_phone("Master")
    master.page.add_init_script(f"{{{TIMEOUTS_BY_HAND}}}")
    with Mastered(server, ["werewolf", "seer", "villager", "villager", "villager"]) as game:
        game.decide(0)
        game.decide(4)
        game.show(master, game.host)
        sheet = master.page.get_by_role("dialog").last
        left_alone = "() => waiting.size && ([...waiting.values()].pop()(), true)"
        locked = "() => document.dispatchEvent(new Event('visibilitychange'))"
        for opening, lift, secret in [
            (lambda: master.tap("Board"), "Uncover the board", "Seer"),
            (lambda: master.tap("Undo"), "Show it to me", "Bruno is a werewolf"),
            (lambda: master.open("Story so far"), "Show it to me", "Bruno is a werewolf"),
        ]:
            master.page.reload()
            opening()
            for what_happens in left_alone, locked:
                master.tap(lift)
                expect(sheet).to_contain_text(secret)
                master.page.wait_for_function(what_happens)
                expect(sheet).not_to_contain_text(secret)


def test_a_departure_and_an_undo_are_shown_first_and_keep_the_vote(server, new_phone):
    master = new_phone("Master")
    with Mastered(server, ["werewolf", "witch", *["villager"] * 5]) as game:
        game.show(master, game.host)
        close_eyes(master)
        choose(master, "The werewolves", "Dalia")
        master.sees_heading("The witch")
        count_hands(master, Dalia=1, Emil=1)
        master.screenshot("master-potions")
        master.tap("Heal Dalia, poison Emil")
        confirm(master, "Emil, a villager, was poisoned")
        carry_on(master, "Dawn")

        count_hands(master, Freya=2, Goran=1)
        game.puppets[2].send("leave")
        master.sees_heading("Chidi has left")
        master.screenshot("master-leaver")
        master.tap("Take Chidi out")
        confirm(master, "Chidi, the witch,", screenshot="master-take-out")
        carry_on(master, "Tell the village")
        master.tap("Count 3 votes")
        confirm(master, "Freya, a villager, was voted out.")
        carry_on(master, "Tell the village")

        master.tap("Undo")
        master.tap("Show it to me")
        master.page.get_by_role("button", name="The village votes").tap()
        master.screenshot("master-undo-preview")
        master.tap("Undo 1 step")
        master.sees_heading("Tell the village")
        expect(script(master)).to_contain_text("We return to Day 1.Freya is back in the game.")
        master.tap("Continue")
        expect(master.button("Count 3 votes")).to_be_visible()


def test_passing_round_says_who_has_not_looked(new_phone):
    master = new_phone("Mo")
    open_table(master)
    add_players(master, ["Ann", "Bo", "Cy", "Di"])
    pick_cast(master, {"Werewolf": 1})
    master.tap("Start the game")
    master.tap("Deal 4 cards at random")
    master.tap("Pass this device round")
    master.tap("Skip")
    master.sees_heading("Pass it to Bo")
    master.tap("Back")
    master.tap("I am Ann")
    expect(master.button("Turn your card")).to_be_disabled()
    master.button("My role").press("Enter")
    master.page.keyboard.press("Enter")
    master.tap("I know my role")
    master.tap("I am Bo")
    master.tap("Back")
    master.sees_heading("Pass it to Bo")
    master.screenshot("master-pass-to-phone")
    master.tap("I am the game master")
    master.button("I am the game master").last.tap()
    master.sees("3 players without a phone have yet to see their cards.")
    expect(master.tile("Ann")).to_contain_text("Has looked")
    master.tap("Pass this device round")
    for name in "Bo", "Cy", "Di":
        master.sees_heading(f"Pass it to {name}")
        master.tap("Skip")
    master.sees("Not seen yet by Bo, Cy and Di.")


def test_the_tv_says_the_consoles_calls_also_those_for_show(server, new_phone):
    master, tv = new_phone("Master"), new_phone("TV")
    roles = ["werewolf", "seer", "witch", *["villager"] * 4]
    with Mastered(server, roles, revealOnDeath=False) as game:
        game.order("amend", correction={"type": "kill-player", "player": 2})
        game.show(master, game.host)
        carry_on(master, "Tell the village")
        switch_on(tv, game.code)
        expect(
            master.page.get_by_role("switch", name="The narrator says the calls")
        ).to_be_checked()
        master.screenshot("master-nightfall")
        close_eyes(master)
        says(tv, "Seer, wake up.")
        choose(master, "The seer", "Bruno")
        confirm(master)
        says(tv, "Seer, go back to sleep.")
        says(tv, "Werewolves, wake up.")
        choose(master, "The werewolves", "Emil")
        for line in "Witch, wake up.", "Witch, go back to sleep.":
            assert line not in tv.page.evaluate("spoken.join()")
            master.page.get_by_role("dialog").get_by_role("button", name="Continue").tap()
            says(tv, line)
        confirm(master)
        master.sees_heading("Dawn")
