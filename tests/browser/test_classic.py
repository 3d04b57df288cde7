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

    saved.sees_heading("You are asleep")
    steps.choose(saved, wolf, "Suspect")
    saved.screenshot("night-asleep")
    wolf.tile(saved.owner).tap()
    wolf.screenshot("night-wolf")
    wolf.tap(f"Attack {saved.owner}")

    seer.sees_heading("Look at a card")
    seer.page.reload()
    seer.sees_heading("Look at a card")
    seer.screenshot("night-seer")
    steps.choose(seer, wolf, "Look at")
    seer.sees(f"{wolf.owner} is a werewolf.")
    seer.screenshot("night-vision")
    seer.page.keyboard.press("Escape")

    witch.page.get_by_role("switch", name=f"Heal {saved.owner}").tap()
    witch.tile(poisoned.owner).tap()
    witch.screenshot("night-witch")
    witch.tap("Use both potions")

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
    steps.read_news(wolf, then="Choose a victim")
    steps.choose(wolf, eaten, "Attack")
    steps.read_news(seer, then="Look at a card")
    seer.tap("Pass")

    living = [wolf, seer, witch]
    for phone in living:
        phone.sees(f"{eaten.owner}, a villager, died in the night")
    steps.open_vote(living)
    for voter in living:
        steps.choose(voter, wolf, "Vote for")
    for phone in phones:
        phone.sees("was voted out")
    for phone in phones:
        steps.read_news(phone, then="The village wins!")
    wolf.sees("You lost")
    poisoned.sees("You won")
    host.screenshot("ending")
    host.tap("The story so far")
    host.sees(f"{witch.owner} healed {saved.owner}.")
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

    steps.choose(wolf, hunter, "Attack")
    seer.tap("Pass")
    steps.choose(witch, seer, "Poison")
    steps.read_news(hunter, then="Take your last shot")
    hunter.tap("Hold fire")
    steps.read_news(late, then="The werewolves win!")
    late.screenshot("ending-wolves")

    steps.read_news(host, then="The werewolves win!")
    host.tap("Play again")
    steps.skip_introduction(host)
    assert len(steps.learn_roles([*phones, late])["Villager"]) == 1
    late.tap("The story so far")
    expect(late.page.get_by_text("died in the night")).to_have_count(0)
