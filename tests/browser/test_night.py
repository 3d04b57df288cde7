"""The night's screen in a game without a game master."""

import re
from random import Random

from playwright.sync_api import expect

from parlour.games.werewolf.engine.terms import Role
from tests.browser import steps
from tests.browser.lettering import DRAWN
from tests.browser.puppets import NAMES, Troupe

UNTIMED = {"hunch": True, "beatSeconds": None}
NIGHT = re.compile(f"{steps.FIRST_QUESTION.pattern}|{steps.LAST_STEP}|The burial")

# The whole page but for the player's own name and the clock.
MARKUP = """() => {
    const page = document.documentElement.cloneNode(true);
    page.querySelectorAll("link, .top-bar bdi, .timer").forEach((part) => part.remove());
    // The root gets its attributes in no fixed order.
    const attributes = [...page.attributes].map(({ name, value }) => `${name}=${value}`);
    return attributes.sort().join() + page.innerHTML;
}"""
SCROLLS = """[...document.querySelectorAll("html, .screen, .screen-body, .strip-secret")]
    .some((part) => part.scrollHeight > part.clientHeight + 1)"""
LARGEST_TEXT = """() => {
    const size = (part) => parseFloat(getComputedStyle(part).fontSize);
    const hasText = (part) => [...part.childNodes].some((node) => node.data?.trim());
    return [...document.querySelectorAll("#app *")]
        .filter((part) => hasText(part) && !part.closest(".strip-cover"))
        .sort((a, b) => size(b) - size(a))[0].textContent;
}"""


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
        name = "Nobody" if tile is None else ("ABC" if sheet["isLettered"] else NAMES)[tile]
        steps.pick(phone, name)
        expect(phone.page.locator(".strip-answer")).to_contain_text(re.compile(rf": {name}\.$"))
        steps.shut_cover(phone)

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
        if number > 1:
            phone.tap("Next")
        tap(random.choice(forbidden))
        screens.append(open_screen(phone, puppet.name))
    had_problem = any(pick["problem"] for pick in sheet_of(puppet)["picks"])

    if sheet["picks"]:
        tap(random.choice(fair or [None]))
    else:
        steps.cover(phone).tap()
        expect(steps.strip(phone)).to_be_visible()
        steps.shut_cover(phone)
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
            if host.view["step"]["kind"] == "results":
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


def test_the_witch_and_a_wolf_tap_a_wrong_name_before_each_right_one(server, new_phone):
    phone = new_phone("Phone")
    secret = steps.strip(phone)
    with Troupe(server, "classic", 7, **UNTIMED) as troupe:
        [wolf], [witch], [prey, poisoned, _] = map(
            troupe.cast_as, ["werewolf", "witch", "villager"]
        )
        skip_to_a_secret_step(troupe)
        for puppet in troupe.puppets:
            if puppet is not wolf:
                puppet.answer()
        troupe.show(phone, wolf)
        phone.sees_heading("Your question")
        steps.read_if_unread(phone)
        expect(phone.button("Done")).to_be_disabled()
        steps.pick(phone, wolf.name)
        expect(secret).to_contain_text("This answer won’t count.")
        steps.pick(phone, prey.name)
        phone.tap("Done")
        phone.sees("Step 2 of 3")

        troupe.show(phone, witch)
        phone.sees_heading("Question 1 of 2")
        steps.read_if_unread(phone)
        steps.pick(phone, wolf.name)
        expect(secret).to_contain_text("This answer won’t count.")
        phone.screenshot("night-problem")
        phone.page.reload()
        phone.sees_heading("Question 1 of 2")
        steps.pick(phone, poisoned.name)
        phone.tap("Next")
        expect(secret).to_contain_text("Answer 1 won’t count.")
        steps.pick(phone, wolf.name)
        steps.pick(phone, poisoned.name)
        phone.tap("Done")
        phone.sees("Waiting for the others")
        phone.tap("Previous question")
        steps.pick(phone, prey.name)
        expect(secret).to_contain_text(f"Answer 1: {prey.name}. Answer 2: {poisoned.name}.")
        expect(secret).not_to_contain_text("won’t count")
        phone.tap("Next")
        expect(phone.button("Done")).to_be_enabled()

        troupe.skip_to("discussion")
        phone.sees("The witch saved someone!")
        alive = [player["alive"] for player in witch.view["square"]["players"]]
        assert alive == [puppet is not poisoned for puppet in troupe.puppets]
        steps.read_news(phone, then="Who is a werewolf?")
        phone.button("My role").press("Enter")
        phone.sees(
            f"Night 1: The wolves attacked {prey.name}. The witch gave {prey.name} the healing "
            f"potion. The witch poisoned {poisoned.name}."
        )
        phone.screenshot("card-record")


def test_with_cupid_in_play_the_seers_correction_is_no_bet(server, new_phone):
    phone, cast = new_phone("Seer"), {"werewolf": 1, "seer": 1, "cupid": 1}
    with Troupe(server, "millers-hollow", 6, **hollow(cast)) as troupe:
        [wolf], [seer], [cupid] = map(troupe.cast_as, cast)
        skip_to_a_secret_step(troupe)
        troupe.show(phone, seer)
        phone.sees_heading("Question 1 of 2")
        steps.read_if_unread(phone)
        steps.pick(phone, cupid.name)
        steps.answer(phone, wolf.name, "Nobody")
        phone.sees("Waiting for the others")
        troupe.skip_to("results")
        phone.sees_heading(steps.LAST_STEP)
        assert f"{wolf.name} is a werewolf." in steps.peek_at_night(phone)


def test_how_long_a_cover_stays_open(server, new_phone):
    phone = new_phone("Phone")
    page, cover, secret = phone.page, steps.cover(phone), steps.strip(phone)
    page.clock.install()
    with Troupe(server, "classic", 7, confirmRoles=False, **UNTIMED) as troupe:
        troupe.show(phone, troupe.host)
        expect(cover).to_be_visible()
        page.get_by_role("group", name="Current screen").press("Shift+Tab")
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

        closed = phone.button("Nobody").bounding_box()
        cover.tap()
        assert phone.button("Nobody").bounding_box() == closed
        page.clock.fast_forward(4000)
        steps.pick(phone, "Nobody")
        page.clock.fast_forward(4500)
        expect(secret).to_contain_text("Your answer: Nobody.")
        page.clock.fast_forward(4000)
        assert secret.count() == 0


def test_the_first_night_ends_with_news_and_no_hunch(server, new_phone):
    phone = new_phone("Phone")
    with Troupe(server, "millers-hollow", 5, **hollow({"werewolf": 1})) as troupe:
        troupe.skip_to("results")
        troupe.show(phone, troupe.host)
        expect(phone.button("Done")).to_be_disabled()
        expect(phone.page.locator("button.tile")).to_have_count(0)
        steps.peek_at_night(phone, "night-results")
        phone.tap("Done")
        phone.sees("Waiting for the others")


def test_twelve_players_fit_and_the_secret_question_is_the_largest_text(server, new_phone):
    phone, cast = new_phone("Phone"), {"werewolf": 3, "witch": 1}
    with Troupe(server, "millers-hollow", 12, **hollow(cast)) as troupe:
        [wolf, mate, _], [witch], [prey, *_] = map(troupe.cast_as, [*cast, "villager"])
        skip_to_a_secret_step(troupe)
        mate.pick(troupe.position(prey))
        for puppet, question in (wolf, "Who should the wolves attack?"), (witch, "Do you save"):
            troupe.show(phone, puppet)
            phone.sees_heading(steps.FIRST_QUESTION)
            phone.screenshot("night-12-covered")
            steps.cover(phone).press("Enter")
            steps.pick(phone, prey.name)
            phone.page.evaluate(DRAWN)
            phone.screenshot(f"night-12-{puppet.view['me']['card']['role']}")
            assert not phone.page.evaluate(SCROLLS)
            assert phone.page.evaluate(LARGEST_TEXT).startswith(question)
            parts = [steps.strip(phone), phone.page.get_by_role("timer"), steps.main_button(phone)]
            for part in *parts, *map(phone.tile, NAMES[:12]):
                expect(part).to_be_in_viewport(ratio=0.99)
            if puppet is wolf:
                troupe.skip_step()

        phone.page.set_viewport_size({"width": 1280, "height": 720})
        expect(phone.page.locator(".table")).to_have_attribute("data-ring", "true")
        phone.page.evaluate(DRAWN)
        phone.screenshot("night-laptop")
        ring, cover = phone.page.locator(".table").bounding_box(), steps.strip(phone).bounding_box()
        for part in steps.main_button(phone), *map(phone.tile, NAMES[:12]):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert ring["x"] + ring["width"] <= cover["x"]
