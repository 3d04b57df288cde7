"""Whole games in which every main button is tapped twice: no secret opens, and no step is lost."""

import pytest
from playwright.sync_api import Locator, expect

from tests.browser import steps
from tests.browser.clumsy import Clumsy, clumsy_guest
from tests.browser.hollow_setup import close_sheets
from tests.browser.puppets import Troupe

CAST = {"werewolf": 1, "seer": 1, "witch": 1, "villager": 2}
HOLLOW = {"casting": "custom", "cast": CAST, "options": {"hasSheriff": False}}


def hear_the_story_and_play_again(guest: Clumsy, *, then: str | Locator) -> None:
    page = guest.page.get_by_role("main")
    guest.taps_twice("Tell the story", then=page.get_by_text("The story · 1 of"))
    chapters = int(page.get_by_text("The story · 1 of").text_content().split()[-1])
    for chapter in range(2, chapters + 1):
        guest.taps_twice("Next", then=page.get_by_text(f"The story · {chapter} of"))
    guest.taps_twice("Next", then="The village wins!")
    guest.taps_twice("Play again", then=then)


@pytest.mark.parametrize(("game", "rules"), [("classic", {}), ("millers-hollow", HOLLOW)])
def test_a_timed_game(server, new_phone, game, rules):
    phone = new_phone("Phone")
    with Troupe(server, game, 5, introduction=True, **rules) as troupe:
        [wolf], [me] = map(troupe.cast_as, ["werewolf", "seer"])
        troupe.hand_over(me)

        with clumsy_guest(phone, troupe, me) as guest:
            guest.taps_twice("Skip the introduction", then="Look at your card")
            guest.taps("My role")
            card = phone.page.get_by_role("region", name="Your secret role")
            guest.taps_twice(card, then=phone.page.locator(".my-card[aria-expanded=false]"))
            guest.taps_twice("I know my role", then="Waiting for the others")
            troupe.skip_step()
            guest.taps(steps.cover(phone))
            guest.waits_for(steps.strip(phone))
            guest.taps(steps.strip(phone))
            guest.waits_for(phone.page.locator("button.tile").first)
            guest.taps(phone.tile(wolf.name), times=2)
            guest.waits_for(steps.strip(phone))
            guest.taps_twice("Done", then=phone.button("Waiting for the others"))
            assert me.view["me"]["night"]["picks"][0]["tile"] == troupe.position(wolf)
            troupe.skip_to("discussion")
            guest.taps_twice("Continue", then="Who is a werewolf?")
            guest.taps_twice("Ready to vote", then=phone.button("Ready to vote: 1 of 5"))

            my_role = guest.aims_at("My role")
            troupe.skip_step()
            guest.taps_late(my_role, on="Vote someone out")
            guest.taps(phone.tile(wolf.name), times=2)
            guest.taps_twice(
                f"Vote for {wolf.name}", then=phone.button(f"You voted for {wolf.name}")
            )
            troupe.skip_to("over")
            guest.taps_twice("Continue", then="The village wins!")
            hear_the_story_and_play_again(guest, then="Look at your card")


def test_a_double_tap_on_a_name_in_the_vote_selects_it(server, new_phone):
    phone = new_phone("Phone")
    with Troupe(server, "classic", 5) as troupe:
        troupe.skip_to("ballot")
        me, suspect = troupe.puppets[:2]
        with clumsy_guest(phone, troupe, me) as guest:
            guest.taps_twice("Continue", then="Vote someone out")
            for taps in 2, 1:  # The third tap comes too late to be a part of the double tap.
                guest.taps(phone.tile(suspect.name), times=taps)
                guest.waits_for(phone.button(f"Vote for {suspect.name}"))
                phone.page.clock.run_for(100)
                expect(phone.tile(suspect.name)).to_have_attribute("aria-pressed", "true")


def test_the_console(server, new_phone):
    phone = new_phone("Master")
    confirm, forecast = phone.button("Confirm"), phone.page.get_by_role("dialog")
    with (
        Troupe(server, "game-master", 6, **HOLLOW) as troupe,
        clumsy_guest(phone, troupe, troupe.host) as master,
    ):
        master.taps_twice("Deal 5 cards at random", then="Hand out the cards")
        board = troupe.host.view["console"]["board"]["players"]
        names = {each["role"]: troupe.puppets[1 + each["position"]].name for each in board}
        wolf, prey = names["werewolf"], names["villager"]
        master.taps_twice("Begin the game", then="Nightfall")
        master.taps_twice("All eyes are closed", then="The seer")
        master.taps(phone.tile(wolf))
        master.taps_twice(f"Choose {wolf}", then=forecast)
        master.taps_twice(confirm, then="The werewolves")
        master.taps(phone.tile(prey))
        master.taps_twice(f"Choose {prey}", then="The witch")
        master.taps_twice("Use no potion", then=forecast)
        master.taps_twice(confirm, then="Dawn")
        master.taps_twice("Continue", then="The village votes")

        master.taps_twice("Board", then=phone.button("Uncover the board"))
        master.taps_twice("Close", then=phone.page.locator("body:not(:has(dialog))"))
        master.taps(phone.tile(wolf), times=3)
        master.taps_twice("Count 3 votes", then=forecast)
        master.taps_twice("See what follows", then=confirm)
        master.taps_twice(confirm, then="Tell the village")
        master.taps_twice("Continue", then="The village wins!")
        hear_the_story_and_play_again(master, then="Deal the cards")

        master.taps_twice("More", then=forecast)
        master.taps_twice("Call off the game", then=phone.button("Cancel"))
        master.taps_twice("Call off the game", then="The game was called off")
        master.taps_twice("Back to lobby", then=phone.button("Start the game"))
        master.taps_twice("Start the game", then="Deal the cards")


def test_taboo(server, new_phone):
    phone = new_phone("Phone")
    with Troupe(server, "taboo", 4) as troupe:

        def giver():
            seat = troupe.host.view["giver"]
            return next(puppet for puppet in troupe.puppets if puppet.seat == seat)

        def cards_left(count):
            return phone.page.get_by_text(f"· {count} cards left")

        me = giver()
        troupe.hand_over(me)
        with clumsy_guest(phone, troupe, me) as guest:
            guest.taps_twice("Start the clock", then="Give clues")
            for verdict in "Correct", "Skip", "Correct":
                guest.taps_twice(verdict, then=cards_left(me.view["cardsLeft"] - 1))
            guest.taps_twice("Pause", then="Paused")
            guest.taps_twice("Resume", then="Give clues")
            correct = guest.aims_at("Correct")
            troupe.skip_step()
            guest.taps_late(correct, on="Check the cards")
            results = [card["result"] for card in me.view["played"]]
            assert results == ["completed", "discarded", "completed", "timed-out"]
            guest.taps_twice("Next turn", then="is up")

            rival, turn = giver(), me.view["turn"]
            rival.move("kickoff", turn=turn)
            buzzer, left = guest.aims_at("Buzz!"), me.view["cardsLeft"]
            rival.move("complete", turn=turn, word=rival.view["word"])
            guest.taps_late(buzzer, on=cards_left(left - 1))
            guest.taps_twice("Buzz!", then=phone.button("Take back my buzz"))
            while not ((view := me.view)["stage"] == "review" and view["nextGiver"] is None):
                if view["stage"] == "offered":
                    giver().move("kickoff", turn=view["turn"])
                troupe.skip_step()
            guest.taps_twice("See who won", then=phone.button("Play again"))
            guest.taps_twice("Play again", then=phone.page.get_by_text("Round 1 of"))


def test_quick_taps_on_one_screen_count_and_the_keyboard_never_waits(server, new_phone):
    phone = new_phone("Phone")
    with (
        Troupe(server, "millers-hollow", 5, **HOLLOW) as troupe,
        clumsy_guest(phone, troupe, troupe.host) as host,
    ):
        troupe.host.send("back-to-lobby")
        host.taps("Set up")
        host.taps("Hand-picked")
        host.taps("More: Werewolf", times=3)
        host.waits_for(phone.page.locator("output", has_text="4"))
        close_sheets(phone)

        phone.button("Set up").press("Enter")
        expect(phone.button("Close")).to_be_focused()
        phone.page.keyboard.press("Enter")
        expect(phone.button("Set up")).to_be_focused()
