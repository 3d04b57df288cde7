"""Every game on a phone, a laptop and a TV, in three languages, with the longest names."""

from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from parlour.games.impostor.views import ImpostorView
from parlour.games.taboo.views import TabooView
from parlour.games.werewolf.knowledge.timed_view import TimedView
from parlour.games.werewolf.master.views import GameMasterView
from tests.browser.lettering import lasting
from tests.browser.puppets import Troupe
from tests.browser.television import switch_on
from tests.kits import KITS

LONGEST_NAMES = ["Wolfeschlegelsteinhause", "Maximiliane Wolkenstein", "Anna-Magdalena Brückner"]
LETTERS = "abcdefghijkl"
CAST = {"werewolf": 3} | dict.fromkeys(["seer", "witch", "hunter", "cupid", "raven", "thief"], 1)
SPARE_CARDS = [{"role": role, "owner": "thief"} for role in ("idiot", "ancient")]
WEREWOLF = {"casting": "custom", "cast": CAST, "cards": SPARE_CARDS}
GAMES = {
    "millers-hollow": (TimedView, WEREWOLF | {"hunch": True}),
    "game-master": (GameMasterView, WEREWOLF),
    "taboo": (TabooView, {"turnsEach": 1, "equalTurns": False}),
    "impostor": (ImpostorView, {"typesClues": True, "rounds": 1, "words": 2}),
}
# In sight without scrolling, on a phone.
ESSENTIALS = (
    "main h1, main [role=timer], .screen-foot .button-primary, main:not(:has(.news)) .green .tile"
)
OUT_OF_SIGHT = """(parts) => [...document.querySelectorAll(parts)].filter((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    const edges = (part.closest(".screen-body") ?? document.body).getBoundingClientRect();
    return top < edges.top - 1 || bottom > Math.min(edges.bottom, innerHeight) + 1;
}).map((part) => part.textContent)"""
PAST_NEWS_AND_NIGHTFALL = """() => document.querySelector(".desk-script") ||
    document.querySelector(".screen-foot > .button-primary")?.click()"""

FILLS_THE_WIDTH = """() => [...document.querySelectorAll('main, .own-stage')]
    .reduce((width, part) => width + part.offsetWidth, 0) > 1200"""


def moment_of(view):
    """Views with the same moment look alike."""
    if "stage" in view:
        return view["stage"]
    if "console" in view:
        offer = view["console"]["offer"]
        return offer["call"] if offer and not view["isHandingOut"] else str(view["isHandingOut"])
    if isinstance(step := view["step"], str):
        return step
    return f"{step['kind']}-{step['call']}-{step['beat']}"


class Screens:
    def __init__(self, new_phone, troupe, language):
        self.troupe, self.language = troupe, language
        self.phone, self.laptop, self.tv = map(new_phone, ["Phone", "Laptop", "TV"])
        self.laptop.page.set_viewport_size({"width": 1280, "height": 720})
        for screen, puppet in (self.phone, troupe.host), (self.laptop, troupe.puppets[1]):
            screen.page.add_init_script(f"localStorage['parlour.language'] = '{language}'")
            troupe.show(screen, puppet)
        switch_on(self.tv, troupe.code, language)

    def look(self, moment):
        name = f"lettering-{self.troupe.host.room['game']}-{moment}-{self.language}"
        for screen in self.phone, self.laptop, self.tv:
            expect(screen.page.locator("main h1").first).to_be_visible()
            screen.fits(f"{name}-{screen.owner}")
        assert lasting(self.phone.page, OUT_OF_SIGHT, ESSENTIALS) == [], name
        self.laptop.page.wait_for_function(FILLS_THE_WIDTH)

    def look_at_the_consoles_form(self, moment):
        if (self.troupe.host.view.get("console") or {}).get("offer"):
            self.phone.page.wait_for_function(PAST_NEWS_AND_NIGHTFALL)
            self.look(f"{moment}-form")

    def look_through_the_menu(self, moment):
        menu, entries = self.phone.page.locator(".top-bar > button:last-of-type"), ".menu > button"
        menu.tap()
        expect(self.phone.page.locator(entries).first).to_be_visible()
        for at in range(self.phone.page.locator(entries).count()):
            self.phone.page.locator(entries).nth(at).tap()
            self.look_at_the_sheet(f"menu-{moment}-{at}")
            menu.tap()
        self.look_at_the_sheet("menu")

    def look_at_the_sheet(self, name):
        page = self.phone.page
        expect(page.locator("dialog .hero[role=status]")).to_have_count(0)
        page.locator("details").evaluate_all("(all) => all.forEach((each) => each.open = true)")
        self.phone.fits(f"lettering-{self.troupe.host.room['game']}-{name}-{self.language}")
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("language", ["en", "de", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_no_text_is_clipped_overlapping_or_broken(server, new_phone, game, language):
    (view_type, settings), random, seen = GAMES[game], Random(game), set()
    with Troupe(server, game, 12, starts=False, **settings) as troupe:
        for at, puppet in enumerate(troupe.puppets):
            troupe.host.send("rename", seat=puppet.seat, name=LONGEST_NAMES[at % 3] + LETTERS[at])
        screens = Screens(new_phone, troupe, language)
        screens.look("lobby")
        screens.phone.page.locator(".next-game > button").tap()
        screens.look_at_the_sheet("setup")
        troupe.host.send("start")

        while not troupe.host.room["over"]:
            if troupe.host.room["tellings"]:
                screens.look("news")
                troupe.host.send("skip-telling")
            if (moment := moment_of(troupe.host.view)) not in seen:
                seen.add(moment)
                screens.look(moment)
                screens.look_at_the_consoles_form(moment)
            play_a_move(troupe, KITS[game], view_type, random)
        troupe.host.send("skip-telling")
        screens.look("over")
        screens.look_through_the_menu("over")
        troupe.host.send("back-to-lobby")
        screens.look("lobby-again")
        screens.look_through_the_menu("lobby")
    assert len(seen) >= 3


def play_a_move(troupe, kit, view_type, random):
    for puppet in random.sample(troupe.puppets, len(troupe.puppets)):
        view = msgspec.convert(puppet.view, view_type, str_keys=True)
        if moves := kit.awaited_moves(view, puppet.seat, random):
            puppet.move(**msgspec.to_builtins(random.choice(moves), str_keys=True))
            return
    troupe.skip_step()
