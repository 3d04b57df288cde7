"""Classic Werewolf, played on phones."""

from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.phone import Phone

NAMES = ["Ann", "Bruno", "Chidi", "Dalia", "Emil", "Freya", "Goran"]


def test_seven_phones_play_a_whole_game(new_phone: Callable[[str], Phone]) -> None:
    phones = [new_phone(name) for name in NAMES]
    host = phones[0]
    steps.gather(phones)
    host.sees("7 players")
    host.screenshot("lobby-host")
    host.tap("Start the game")
    steps.skip_introduction(host)
    host.sees_heading("Look at your card")
    host.screenshot("deal")
    roles = steps.learn_roles(phones)
    [wolf], [seer], [witch], [hunter] = (roles[r] for r in ("Werewolf", "Seer", "Witch", "Hunter"))
    saved, poisoned, eaten = roles["Villager"]

    saved.sees_heading("Your question")
    saved.screenshot("night-covered")
    assert "Bet: who is attacked tonight?" in steps.peek_at_night(saved, "night-bet")
    assert "You hunt alone." in steps.peek_at_night(wolf, "night-wolf")
    bets = {saved: [saved.owner], eaten: [hunter.owner]}
    seer.page.reload()
    assert "Whose card do you look at?" in steps.peek_at_night(seer, "night-seer")
    steps.play_night_step(phones, "Step 1 of 3", {wolf: [saved.owner], seer: [wolf.owner], **bets})

    witch.sees("Step 2 of 3")
    assert f"The wolves attacked {saved.owner}." in steps.peek_at_night(witch, "night-witch")
    steps.play_night_step(phones, "Step 2 of 3", {witch: [saved.owner, poisoned.owner]}, 2)

    seer.sees_heading(steps.LAST_STEP)
    assert f"{wolf.owner} is a werewolf." in steps.peek_at_night(seer, "night-news")
    steps.play_night_step(phones, "Step 3 of 3", {}, 0)

    saved.sees("The witch saved someone!")
    saved.sees("died in the night")
    saved.screenshot("dawn")
    steps.read_news(poisoned, then="You are dead")
    poisoned.screenshot("dead")
    steps.read_news(wolf, then="Who is a werewolf?")
    steps.say(wolf, f"{hunter.owner} has been very quiet…")
    steps.read_news(saved, then="Who is a werewolf?")
    saved.sees("has been very quiet")
    saved.screenshot("discussion")
    poisoned.sees("has been very quiet")

    steps.open_vote([wolf, seer, witch, hunter, saved, eaten])
    saved.tile(hunter.owner).tap()
    steps.choose(seer, wolf, "Vote for")
    seer.sees(f"You voted for {wolf.owner}")
    seer.screenshot("vote-cast")
    witch.tap("Abstain")
    steps.choose(hunter, wolf, "Vote for")
    for voter in (wolf, eaten):
        steps.choose(voter, hunter, "Vote for")
    saved.screenshot("vote")
    saved.tap(f"Vote for {hunter.owner}")  # The selection has outlasted everyone else's votes.
    saved.sees("was voted out")
    saved.screenshot("tally")

    steps.read_news(saved, then=f"{hunter.owner} has one last shot")
    steps.read_news(hunter, then="Take your last shot")
    hunter.screenshot("shot")
    steps.choose(hunter, saved, "Shoot")

    wolf.sees("was shot by the hunter")
    for step, answers, questions in (
        ("Step 1 of 3", {wolf: [eaten.owner]}, 1),
        ("Step 2 of 3", {}, 2),  # She has no potion left, and nobody can tell.
        ("Step 3 of 3", {seer: [wolf.owner], witch: [wolf.owner]}, 1),
    ):
        steps.play_night_step([wolf, seer, witch, eaten], step, answers, questions)

    living = [wolf, seer, witch]
    for phone in living:
        phone.sees(f"{eaten.owner}, a villager, died in the night")
    steps.open_vote(living)
    for voter in living:
        steps.choose(voter, wolf, "Vote for")
    for phone in phones:
        phone.sees("voted you out" if phone is wolf else "was voted out")
    for phone in phones:
        steps.read_news(phone, then="The village wins!")
    wolf.sees("You lost")
    poisoned.sees("You won")
    host.screenshot("ending")
    saved.sees("Your bets at night: 1 of 3 right.")
    saved.tap("Skip to all roles")
    saved.sees(f"{saved.owner}: 1 of 3 right")
    saved.page.get_by_text("The night’s bets").scroll_into_view_if_needed()
    saved.screenshot("ending-bets")
    host.open("Story so far")
    host.sees(f"The witch gave {saved.owner} the healing potion.")
    host.sees(f"The village suspects {wolf.owner} most (named 2 times).")
    host.screenshot("history")


def test_a_latecomer_watches_and_plays_in_the_rematch(new_phone: Callable[[str], Phone]) -> None:
    phones = [new_phone(name) for name in NAMES[:4]]
    host, late = phones[0], new_phone("Zoë")
    code = steps.gather(phones)
    host.tap("Start the game")
    steps.skip_introduction(host)
    roles = steps.learn_roles(phones)
    [wolf], [seer], [witch], [hunter] = (roles[r] for r in ("Werewolf", "Seer", "Witch", "Hunter"))
    steps.join(late, code)
    late.sees_heading("You are watching")
    late.screenshot("watching")
    expect(late.button("My role")).to_have_count(0)

    steps.play_night_step(phones, "Step 1 of 3", {wolf: [hunter.owner]})
    steps.play_night_step(phones, "Step 2 of 3", {witch: ["Nobody", seer.owner]}, 2)
    steps.play_night_step(phones, "Step 3 of 3", {}, 0)
    steps.read_news(hunter, then="Take your last shot")
    hunter.tap("Don’t shoot")
    steps.read_news(late, then="The werewolves win!")
    late.screenshot("ending-wolves")

    steps.read_news(host, then="The werewolves win!")
    host.tap("Play again")
    steps.skip_introduction(host)
    assert len(steps.learn_roles([*phones, late])["Villager"]) == 1
    late.open("Story so far")
    expect(late.page.get_by_text("died in the night")).to_have_count(0)
