"""Screens that an ordinary game seldom reaches. Each has to fit a phone and pass the audit."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.puppets import Troupe
from tests.support.launch import eventually


def hollow(cast, **options):
    return {"casting": "custom", "cast": cast, "options": options}


def look(phone, heading, name):
    steps.read_news(phone, then=heading)
    phone.screenshot(f"rare-{name}")


def read_story(phone, name):
    """Page through the story to all roles. Returns the text of each chapter, with its title."""
    phone.tap("Tell the story")
    phone.sees("The story · 1 of")
    chapters = []
    while phone.button("Next").is_visible():
        chapters.append(phone.page.locator("main").inner_text())
        if len(chapters) <= 4:
            phone.screenshot(f"rare-{name}-story-{len(chapters)}")
        phone.tap("Next")
    return chapters


def test_classic_with_twenty_players(server, new_phone):
    rules = {"confirmRoles": False, "onACall": True, "stepSeconds": {"discussion": 15}}
    phone = new_phone("Phone")
    with Troupe(server, "classic", 20, **rules) as troupe:
        wolves, [prey, *_] = map(troupe.cast_as, ["werewolf", "villager"])
        troupe.show(phone, wolves[0])
        look(phone, "Your question", "classic-hunt")
        for wolf in wolves:
            wolf.pick(troupe.position(prey))
        troupe.skip_to("discussion")
        steps.read_news(phone, then="Who is a werewolf?")
        phone.sees("Finish up!")
        phone.screenshot("rare-classic-last-call")

        troupe.show(phone, prey)
        steps.read_news(phone, then="You are dead")
        phone.tap("Who is a wolf?")
        phone.tile(wolves[1].name).tap()
        troupe.skip_step()
        expect(phone.tile(wolves[1].name)).to_have_attribute("aria-pressed", "true")
        phone.screenshot("rare-classic-guess")
        for wolf in wolves:
            wolf.answer(troupe.position(wolves[wolf is wolves[0]]))
        troupe.skip_step()
        troupe.hand_over(prey)
        for wolf in wolves[1:]:
            prey.send("remove-seat", seat=wolf.seat)

        look(phone, "The village wins!", "classic-ending")
        night, dawn, vote, *_ = read_story(phone, "classic")
        assert f"and {wolves[-1].name} wanted to attack {prey.name}." in night
        assert f"{prey.name}, a villager, died in the night." in dawn
        assert "4 votes" in vote
        phone.page.get_by_text("Spot on!").scroll_into_view_if_needed()
        phone.screenshot("rare-classic-roles")

        phone.tap("Back to lobby")
        steps.open_house_rules(phone)
        steps.set_call(phone, False)
        phone.screenshot("rare-classic-place")
        eventually(lambda: not prey.room["settings"]["onACall"])


def test_rare_steps_without_a_game_master(server, new_phone):
    phone = new_phone("Phone")
    roles = ["werewolf", "dog-wolf", "raven", "scapegoat", "stuttering-judge", "devoted-servant"]
    rules = hollow(dict.fromkeys(roles, 1) | {"villager": 3}) | {
        "onACall": True,
        "beatSeconds": 120,
    }
    with Troupe(server, "millers-hollow", 9, **rules) as troupe:
        [wolf], [dog], [raven], [goat], [judge], _ = map(troupe.cast_as, roles)
        sheriff, marked, banned = troupe.cast_as("villager")
        at = troupe.position

        def skip_to(kind):
            while judge.view["step"]["kind"] != kind:
                troupe.skip_step()

        def vote(ballots):
            skip_to("ballot")
            for voter, candidate in ballots.items():
                voter.answer(at(candidate))
            troupe.skip_step()

        vote({wolf: sheriff})
        troupe.show(phone, wolf)
        look(phone, "Your question", "letters")
        dog.pick(0)
        troupe.skip_step()
        raven.pick(at(marked))
        steps.say(phone, "Let them live tonight")
        skip_to("discussion")
        troupe.show(phone, judge)
        look(phone, "Who is a werewolf?", "discussion")
        phone.tap("My role")
        phone.screenshot("rare-sign")
        phone.tap("Give the sign for a second vote")
        skip_to("ballot")
        expect(phone.tile(marked.name)).to_contain_text("Raven’s mark")
        sheriff.answer(at(marked))
        expect(phone.tile(marked.name)).to_contain_text("4 votes")
        expect(phone.tile(sheriff.name)).to_contain_text(f"→ {marked.name}")
        for extra in "1 extra from the sheriff", "2 from the raven":
            phone.sees(f"{marked.name}: {extra}")
        phone.screenshot("rare-raven")
        sheriff.answer(None)

        vote({wolf: dog, raven: dog})
        look(phone, "The burial", "burial")
        skip_to("choice")
        troupe.show(phone, goat)
        steps.read_news(phone, then="Ban some voters")
        phone.tile(banned.name).tap()
        phone.screenshot("rare-ban")
        phone.tap("Ban 1 player")
        steps.read_news(phone, then="You are dead")
        troupe.show(phone, sheriff)
        look(phone, "The judge calls a new vote", "judge")
        vote({wolf: dog, raven: judge, judge: dog, dog: judge})
        look(phone, "Break the tie", "tie-break")
        sheriff.answer(at(dog))
        skip_to("discussion")
        skip_to("ballot")
        troupe.show(phone, banned)
        look(phone, "You have no vote this time", "banned")
        vote({sheriff: wolf})
        skip_to("over")

        look(phone, "The village wins!", "hollow-ending")
        story = "".join(read_story(phone, "hollow"))
        assert story.index(f"The raven marked {marked.name}.") < story.index("took the blame")
        troupe.show(phone, troupe.host)
        phone.page.goto("/")
        phone.page.get_by_text("Past games").tap()
        phone.page.get_by_role("button", name="Werewolf").tap()
        phone.sees("The whole story")
        phone.screenshot("rare-recap")


def test_forty_idle_players_and_a_watcher(server, new_phone):
    phone = new_phone("Watcher")
    with Troupe(server, "millers-hollow", 40, **hollow({"werewolf": 4, "villager": 36})) as troupe:
        troupe.skip_step()
        troupe.show(phone, troupe.host)
        look(phone, "Elect a sheriff", "forty")
        for part in phone.page.get_by_role("timer"), phone.button("Abstain"):
            expect(part).to_be_in_viewport(ratio=1)
        for _ in range(12):
            if troupe.host.view["timer"]["paused"] != "idle":
                troupe.skip_step()
        steps.read_news(phone, then="Your question")
        phone.sees("Nobody has answered for a whole turn")
        phone.screenshot("rare-idle")
        troupe.host.send("remove-seat", seat=troupe.puppets[-1].seat)
        phone.forget_everything()
        steps.join(phone, troupe.code)
        look(phone, "You are watching", "watcher")


def test_rare_steps_in_the_console(server, new_phone):
    phone = new_phone("Master")
    roles = "werewolf witch thief scapegoat stuttering-judge devoted-servant prejudiced-manipulator"
    dealt = [*roles.split(), "villager", "villager"]
    rules = hollow(dict.fromkeys(dealt, 1) | {"villager": 2})
    rules["cards"] = [{"role": role, "owner": "thief"} for role in ("seer", "hunter")]
    with Troupe(server, "game-master", 10, **rules) as troupe:
        master, *players = troupe.puppets
        wolf, witch, thief, goat, judge, _, _, sheriff, _ = range(9)

        def decide(decision):
            master.move("decide", prompt=master.view["console"]["prompt"], decision=decision)

        def reach(call, heading=None):
            while master.view["console"]["offer"]["call"] != call:
                decide(None)
            if heading:
                steps.read_news(phone, then=heading)

        def tie(*candidates, **more):
            decide({"totals": [{"candidate": at, "votes": 2} for at in candidates], **more})

        master.move(
            "deal",
            prompt=master.view["console"]["prompt"],
            recorded=dict(enumerate(dealt)),
            handsOut=True,
        )
        troupe.show(phone, master)
        phone.sees_heading("Hand out the cards")
        tie(sheriff)
        reach("steal", "Nightfall")
        phone.tap("All eyes are closed")
        phone.sees_heading("The thief")
        phone.page.locator(".tile").first.tap()
        phone.screenshot("rare-console-card")
        reach("hunt")
        decide({"targets": [{"player": thief}]})
        reach("brew", "The witch")
        phone.tile(players[thief].name).tap()
        phone.tile(players[judge].name).tap()
        phone.screenshot("rare-console-potions")
        reach("bury", "The burial")
        phone.screenshot("rare-console-burial")
        reach("vote", "The village votes")
        phone.tile(players[wolf].name).tap()
        phone.tap("Count 1 vote")
        phone.tap("See what follows")
        phone.page.get_by_role("switch", name="The judge gave his sign").tap()
        phone.sees("The judge")
        phone.screenshot("rare-console-judge")
        phone.tap("Go back")
        tie(wolf, witch, anotherVote=True)
        reach("ban", "The scapegoat’s ban")
        phone.tile(players[witch].name).tap()
        phone.screenshot("rare-console-ban")
        reach("judge-vote")
        tie(wolf, witch)
        reach("settle", "The sheriff decides")
        phone.screenshot("rare-console-tie")

        troupe.show(phone, players[goat])
        phone.tile(players[wolf].name).tap()
        phone.tile(players[witch].name).tap()
        expect(phone.tile(players[wolf].name)).to_contain_text("Group")
        phone.screenshot("rare-master-guess")
        master.move("cancel", prompt=master.view["console"]["prompt"])
        phone.tap("Skip to all roles")
        phone.sees(f"Right about {players[wolf].name}.")


def test_four_teams_of_taboo_tie(server, new_phone):
    phone = new_phone("Phone")
    with Troupe(server, "taboo", 8, teams=4, reviewsTurns=False) as troupe:
        troupe.show(phone, troupe.puppets[-1])
        look(phone, "is up", "taboo-offer")
        while (view := troupe.host.view)["stage"] != "over":
            giver = next(puppet for puppet in troupe.puppets if puppet.seat == view["giver"])
            giver.move("kickoff", turn=view["turn"])
            if view["team"] != view["teams"][-1]["number"]:
                giver.move("complete", turn=view["turn"], word=giver.view["word"])
            if view["team"] == 1:
                look(phone, "Listen to", "taboo-rival")
            troupe.skip_step()
        look(phone, "tie!", "taboo-tie")
