"""The night's screen in a game without a game master."""

import re
from random import Random

from playwright.sync_api import expect

from parlour.games.werewolf.engine.terms import Role
from tests.browser import steps
from tests.browser.puppets import NAMES, Troupe

UNTIMED = {"hunch": True, "beatSeconds": None}
NIGHT = re.compile(f"{steps.FIRST_QUESTION.pattern}|Who do you suspect|The burial")
SAVED = re.compile(r"Saved\.|To change an answer")

# The whole page but for the player's own name and the clock.
MARKUP = """() => {
    const page = document.documentElement.cloneNode(true);
    page.querySelectorAll("link, .top-bar bdi, .timer").forEach((part) => part.remove());
    return page.outerHTML;
}"""
COUNTS_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


def hollow(cast, **settings):
    rules = {"casting": "custom", "cast": cast, "options": {"hasSheriff": False}}
    return rules | {"hunch": True, "beatSeconds": 120} | settings


def sheet_of(puppet):
    return puppet.view["me"]["night"]


def skip_to_a_secret_step(troupe):
    while not any(map(sheet_of, troupe.puppets[:3])):
        troupe.skip_step()


def open_screen(phone, name):
    """What a neighbour sees, and what a screen reader would say."""
    title = phone.page.get_by_role("heading", level=1).inner_text()
    expect(phone.page.locator("[aria-live]")).to_contain_text(title)
    spoken = phone.page.locator("body").aria_snapshot().replace(name, "", 1)
    return phone.page.evaluate(MARKUP), re.sub(r" *- (timer|status).*\n", "", spoken)


def clumsy_night(phone, troupe, puppet, random):
    """Make every pick, a forbidden one if there is any, then change the last to a fair one.

    Returns the open screen after each tap, and whether the server found a problem.
    """
    sheet = sheet_of(puppet)

    def tap(tile):
        phone.page.locator(".tile").nth([*sheet["tiles"], None].index(tile)).tap()

    def tiles_for(pick):
        others = [tile for tile in sheet["tiles"] if tile != troupe.position(puppet)]
        fair = pick["question"]["allowed"] if pick["question"] else others[:2]
        return fair, [tile for tile in sheet["tiles"] if tile not in fair] or [None]

    troupe.show(phone, puppet)
    steps.read_news(phone, then=NIGHT)
    screens = [open_screen(phone, puppet.name)]
    steps.read_if_unread(phone)
    for number, pick in enumerate(sheet["picks"], 1):
        fair, forbidden = tiles_for(pick)
        tap(random.choice(forbidden))
        phone.sees(SAVED if number == len(sheet["picks"]) else f"Question {number + 1} of")
        screens.append(open_screen(phone, puppet.name))
    had_problem = any(pick["problem"] for pick in sheet_of(puppet)["picks"])

    tap(tile := random.choice(fair or [None]))
    steps.cover(phone).press("Enter")
    name = "Nobody" if tile is None else ("ABC" if sheet["isLettered"] else NAMES)[tile]
    expect(phone.page.locator(".strip-answer")).to_contain_text(re.compile(rf": {name}\.$"))
    phone.page.keyboard.press("Escape")
    expect(steps.strip(phone)).to_have_count(0)
    return [*screens, open_screen(phone, puppet.name)], had_problem


def compare_with_a_villager(phone, troupe, roles, *, until):
    """In each secret step, those who are asked something, and a share of the other roles.

    Returns the questions that were asked.
    """
    random, asked, problems = Random("night"), set(), 0
    cast = {role: troupe.cast_as(role)[-1] for role in roles}
    host, *villagers = troupe.cast_as("villager")
    troupe.hand_over(host)  # The host has one more button.
    unseen = dict.fromkeys(cast.values())
    idle = [puppet for role, puppet in cast.items() if role in WITHOUT_A_QUESTION]
    while not until(host.view):
        villager = next(filter(sheet_of, villagers), None)
        if villager:
            asks = {
                puppet: {pick["question"]["ask"] for pick in sheet["picks"] if pick["question"]}
                for puppet in cast.values()
                if (sheet := sheet_of(puppet))
            }
            shown = [p for p in asks if asks[p] - asked or (asks[p] and p in unseen)]
            shown += [p for p in idle if p in unseen and p in asks][:4]
            if sheet_of(villager)["isHunch"]:
                shown += [cast[role] for role in ("seer", "werewolf") if role in cast]
            usual, _ = clumsy_night(phone, troupe, villager, random)
            for puppet in dict.fromkeys(shown):
                screens, had_problem = clumsy_night(phone, troupe, puppet, random)
                assert screens == usual, puppet.view["me"]
                problems += had_problem
                asked |= asks[puppet]
                unseen.pop(puppet, None)
        troupe.skip_step()
    assert [role for role, puppet in cast.items() if puppet in unseen] == []
    assert problems
    return asked


WITH_CARDS = ["thief", "actor", "devoted-servant"]
WITHOUT_A_QUESTION = """
    villager-villager hunter ancient scapegoat idiot two-sisters three-brothers bear-tamer
    stuttering-judge rusty-sword-knight angel prejudiced-manipulator
""".split()  # noqa: SIM905


def test_every_role_looks_like_a_villager(server, new_phone):
    roles = [role.value for role in Role if role not in ("villager", *WITH_CARDS)]
    cast = dict.fromkeys(roles, 1) | {"two-sisters": 2, "three-brothers": 3}
    with Troupe(server, "millers-hollow", sum(cast.values()) + 2, **hollow(cast)) as troupe:
        asked = compare_with_a_villager(
            new_phone("Phone"), troupe, roles, until=lambda view: view["square"]["phase"] == "day"
        )
    assert asked >= {"choose-side", "pair", "look", "hunt", "peek", "infect", "heal", "charm"}


def test_those_who_take_a_card_look_like_a_villager(server, new_phone):
    hands = {"thief": ["hunter", "idiot"], "actor": ["ancient", "scapegoat", "bear-tamer"]}
    cards = [{"role": role, "owner": owner} for owner, hand in hands.items() for role in hand]
    rules = hollow(dict.fromkeys(["werewolf", *WITH_CARDS], 1), cards=cards)
    with Troupe(server, "millers-hollow", 9, **rules) as troupe:
        asked = compare_with_a_villager(
            new_phone("Phone"),
            troupe,
            ["werewolf", *WITH_CARDS],
            until=lambda view: view["step"]["kind"] == "discussion",
        )
    assert asked == {"steal", "act", "hunt", "bury"}


def test_every_role_of_classic_looks_like_a_villager(server, new_phone):
    with Troupe(server, "classic", 7, **UNTIMED) as troupe:
        asked = compare_with_a_villager(
            new_phone("Phone"),
            troupe,
            ["werewolf", "seer", "witch", "hunter"],
            until=lambda view: view["square"]["phase"] == "day",
        )
    assert asked == {"hunt", "look", "heal", "poison"}


def test_picks_survive_a_reload_and_can_be_changed(server, new_phone):
    phone = new_phone("Witch")
    with Troupe(server, "classic", 7, **UNTIMED) as troupe:
        [wolf], [witch], [prey, *_] = map(troupe.cast_as, ["werewolf", "witch", "villager"])
        skip_to_a_secret_step(troupe)
        wolf.pick(troupe.position(prey))
        troupe.skip_step()
        troupe.show(phone, witch)
        phone.sees_heading("Question 1 of 2")
        steps.answer(phone, wolf.name)
        phone.sees_heading("Question 2 of 2")

        phone.page.reload()
        phone.sees_heading("Question 2 of 2")
        steps.cover(phone).press("Enter")
        expect(steps.strip(phone)).to_contain_text("Answer 1 won’t count.")
        expect(steps.strip(phone)).to_contain_text(f"Answer 1: {wolf.name}.")
        phone.screenshot("night-problem")
        phone.tap("Question 1, answered")
        phone.tile(prey.name).tap()
        phone.sees_heading("Question 2 of 2")
        expect(steps.strip(phone)).to_contain_text(f"Answer 1: {prey.name}.")
        expect(steps.strip(phone)).not_to_contain_text("won’t count")

        troupe.skip_step()
        troupe.skip_step()
        phone.sees("The witch saved someone!")


def test_how_long_a_cover_stays_open(server, new_phone):
    phone = new_phone("Phone")
    page, cover, secret = phone.page, steps.cover(phone), steps.strip(phone)
    page.clock.install()
    with Troupe(server, "classic", 7, confirmRoles=False, **UNTIMED) as troupe:
        troupe.show(phone, troupe.host)
        expect(cover).to_be_visible()
        page.get_by_role("group", name="Current screen").press("Tab")
        expect(cover).to_be_focused()
        card = page.get_by_role("region", name="Your secret role")
        for button, hidden in (cover, secret), (phone.button("My role"), card):
            button.press("Enter")
            expect(page.locator(":focus")).to_have_text(hidden.text_content())
            page.clock.fast_forward(9000)
            expect(hidden).to_be_visible()
            page.keyboard.press("Escape")
            expect(hidden).to_have_count(0)
            expect(button).to_be_focused()

        expect(phone.button("Nobody")).to_be_enabled()  # The jumps in time made it reconnect.
        cover.click(delay=500)
        expect(secret).to_have_count(0)

        closed = phone.tile("Nobody").bounding_box()
        cover.tap()
        assert phone.tile("Nobody").bounding_box() == closed
        page.clock.fast_forward(4000)
        phone.tile("Nobody").tap()
        page.clock.fast_forward(4500)
        expect(secret).to_contain_text("Your answer: Nobody.")
        page.clock.fast_forward(4000)
        assert secret.count() == 0


def test_without_the_hunch_everyone_confirms_their_news(server, new_phone):
    phone = new_phone("Phone")
    with Troupe(server, "millers-hollow", 5, **hollow({"werewolf": 1}, hunch=False)) as troupe:
        troupe.skip_step()
        troupe.skip_step()
        troupe.show(phone, troupe.host)
        expect(phone.button("Read your news first")).to_be_disabled()
        steps.peek_at_night(phone, "night-results")
        phone.tap("I have read it")
        phone.sees("Waiting for the others")


def test_nine_players_need_at_most_eight_taps_a_night(server, new_phone):
    phones = [new_phone(name) for name in NAMES[:9]]
    with Troupe(server, "millers-hollow", 9, hunch=True, beatSeconds=120) as troupe:
        skip_to_a_secret_step(troupe)
        for phone, puppet in zip(phones, troupe.puppets, strict=True):
            phone.page.add_init_script(COUNTS_TAPS)
            troupe.show(phone, puppet)

        for step in 1, 2, 3:
            for phone, puppet in zip(phones, troupe.puppets, strict=True):
                steps.read_news(phone, then=NIGHT)
                phone.sees(f"Step {step} of 3")
                picks = sheet_of(puppet)["picks"]
                for number, pick in enumerate(picks, 1):
                    if number > 1:
                        phone.sees_heading(f"Question {number} of")
                    if not steps.strip(phone).is_visible():
                        steps.cover(phone).tap()
                    for part in steps.strip(phone), phone.tile("Nobody"):
                        expect(part).to_be_in_viewport(ratio=1)
                    question = pick["question"]
                    must = question and not question["mayPass"]
                    phone.tile(NAMES[question["allowed"][0]] if must else "Nobody").tap()

        phones[0].sees("The sun rises")
        taps = [phone.page.evaluate("taps") for phone in phones]
        assert 7 <= min(taps) <= max(taps) <= 8, taps
