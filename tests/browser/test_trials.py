"""Trials, the dead and a decided game, on the page."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.puppets import Troupe
from tests.browser.television import fits, says, switch_on
from tests.browser.test_game_master import close_eyes, confirm, count_hands

WOLVES = {"casting": "custom", "cast": {"werewolf": 2}, "options": {"hasSheriff": False}}


def test_a_trial_on_phones_and_the_tv_and_a_ghost_who_predicts_it(server, new_phone):
    accuser, accused, ghost, tv = map(new_phone, ["Accuser", "Accused", "Ghost", "TV"])
    with Troupe(server, "millers-hollow", 8, day="trials", **WOLVES) as troupe:
        [wolf, mate], [prey, first, second, *others] = map(troupe.cast_as, ["werewolf", "villager"])
        troupe.skip_to("beat")
        wolf.pick(troupe.position(prey))
        troupe.skip_to("discussion")
        switch_on(tv, troupe.code)
        for phone, puppet in (accuser, first), (accused, wolf), (ghost, prey):
            troupe.show(phone, puppet)
        steps.read_news(ghost, then="You are dead")
        ghost.tile(wolf.name).tap()
        expect(ghost.tile(wolf.name)).to_have_attribute("aria-pressed", "true")
        ghost.screenshot("ghost-predicts")
        ghost.tap("Who is a wolf?")
        ghost.tile(mate.name).tap()

        steps.read_news(accuser, then="Who is a werewolf?")
        accuser.tap("Nominate")
        accuser.tile(wolf.name).tap()
        accuser.screenshot("trial-nominate")
        accuser.tap(f"Nominate {wolf.name}")
        says(tv, f"{first.name} nominates {wolf.name}.")
        fits(tv, "trial-nomination")
        second.play("nominate", player=troupe.position(wolf))
        accuser.sees_heading(f"Why {wolf.name}?")
        tv.sees_heading(f"{first.name} accuses {wolf.name}")
        expect(tv.page.locator(".tile[data-lit=true] .tile-name")).to_have_text([first.name])
        fits(tv, "trial-speech")
        accuser.tap("I have finished")
        steps.read_news(accused, then="Defend yourself")
        accused.screenshot("trial-defence")
        accused.tap("I have finished")
        accuser.sees(f"Accused: {wolf.name}.")

        troupe.skip_to("ballot")
        accused.tap("Spare")
        accused.sees("You voted to spare them")
        expect(accuser.page.locator("button.tile .tile-name")).to_have_text([wolf.name])
        accuser.tile(wolf.name).tap()
        accuser.screenshot("trial-vote")
        accuser.tap(f"Vote for {wolf.name}")
        for puppet in second, *others, mate:
            puppet.answer(None if puppet is mate else troupe.position(wolf))
        accused.sees_heading("Your last words")
        expect(accused.page).to_have_title("Your turn · Parlour")
        tv.sees_heading(f"Last words from {wolf.name}")
        expect(tv.page.locator("[data-goes-round=true] .table-arrows g")).to_have_count(5)
        expect(tv.tile(wolf.name)).to_have_attribute("data-alive", "true")
        fits(tv, "trial-last-words")
        accused.tap("I have finished")
        expect(tv.tile(wolf.name)).to_contain_text("Werewolf")

        troupe.host.send("remove-seat", seat=mate.seat)
        steps.read_news(ghost, then="The village wins!")
        ghost.sees("Wisest ghost")
        ghost.tap("Skip to all roles")
        ghost.sees(f"{prey.name}: 3 points. Predicted 1 of 1 votes.")


def test_a_dead_host_skips_to_the_end_of_a_game_of_bots(server, new_phone):
    phone, tv = new_phone("Phone"), new_phone("TV")
    rules = WOLVES | {"options": {"hasSheriff": False, "peacefulFirstNight": True}}
    with Troupe(server, "millers-hollow", 8, **rules) as troupe:
        host, *guests = troupe.puppets
        troupe.skip_to("ballot")
        for guest in guests:
            guest.answer(0)
        troupe.skip_step()
        troupe.show(phone, host)
        switch_on(tv, troupe.code)
        steps.read_news(phone, then="You are dead")
        expect(phone.button("Skip to the end")).to_have_count(0)
        for guest in guests:
            host.send("replace-with-bot", seat=guest.seat)
        phone.tap("Skip to the end")
        phone.sees_heading(" win")
        assert [telling["isEnding"] for telling in host.room["tellings"]] == [True]


def test_a_master_holds_a_trial_and_ends_a_decided_game(server, new_phone):
    master, player, tv = map(new_phone, ["Master", "Player", "TV"])
    with Troupe(server, "game-master", 7, **WOLVES) as troupe:
        troupe.show(master, troupe.host)
        master.tap("Deal 6 cards at random")
        master.tap("Begin the game")
        close_eyes(master)
        master.sees_heading("The werewolves")
        roles = [puppet.view["me"]["role"] for puppet in troupe.puppets[1:]]
        prey, suspect, voter, _ = (
            puppet
            for puppet, role in zip(troupe.puppets[1:], roles, strict=True)
            if role != "werewolf"
        )
        master.tile(prey.name).tap()
        master.tap(f"Choose {prey.name}")
        confirm(master)
        master.tap("Continue")
        switch_on(tv, troupe.code)
        troupe.show(player, voter)
        player.tap("I know my role")

        master.tap("Accused")
        master.tile(suspect.name).tap()
        master.tap(f"Let {suspect.name} speak")
        for screen in player, tv:
            screen.sees_heading(f"{suspect.name} has the floor")
            expect(screen.tile(suspect.name)).to_contain_text("Accused")
            assert 0 < screen.seconds_left() <= 30
        master.screenshot("master-trial")
        expect(player.page).to_have_title("Parlour")
        master.tap("Open the vote on phones")
        expect(player.page).to_have_title("Your turn · Parlour")
        player.tap("Spare")
        expect(player.page).to_have_title("Parlour")
        master.sees("1 vote for “Spare”")
        master.tap("Hands")
        count_hands(master, **{suspect.name: 3})
        master.tap("Take one back")
        master.tap("Count 3 votes")
        confirm(master, f"{suspect.name}, a villager, was voted out.")
        master.tap("Continue")

        master.sees("Nothing can stop the wolves any more.")
        master.tap("End the game now")
        confirm(master, "This ends the game.")
        player.sees("nothing could stop them any more")
