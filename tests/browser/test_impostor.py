"""Impostor on one phone. With four phones and a TV it is part of `test_evening.py`."""

from collections.abc import Callable

from playwright.sync_api import expect

from tests.browser import hollow_setup, steps
from tests.browser.phone import Phone
from tests.browser.puppets import Troupe
from tests.browser.television import fits, switch_on
from tests.support.server import Server

SHAPE = "card => [card, ...card.children].map((part) => [part.offsetTop, part.offsetHeight])"


def look_at_card(phone: Phone) -> tuple[str, list[list[int]]]:
    """What the card says, and where its parts are."""
    card = phone.page.get_by_role("region", name="Your secret card")
    phone.page.get_by_role("button", name="My card").tap()
    word, shape = card.get_by_role("heading").inner_text(), card.evaluate(SHAPE)
    phone.screenshot("impostor-card" if word == "Impostor" else "impostor-word")
    steps.put_away(card)
    return word, shape


def play_impostor(tv: Phone, phones: list[Phone]) -> None:
    """The words are typed. The impostor is caught, and finds the word."""
    host = phones[0]
    steps.change_game(host, "Impostor")
    host.sees_heading("Impostor")
    host.screenshot("impostor-lobby")
    steps.open_house_rules(host)
    host.page.get_by_role("switch", name="Type the words").tap()
    host.page.get_by_label("Rounds").select_option("1")
    host.screenshot("impostor-house-rules")
    host.tap("Close")
    host.sees("Everyone says 1 word")
    host.tap("Start the game")
    says_aloud(tv, "look at your card")
    cards = {phone: look_at_card(phone) for phone in phones}
    assert len({str(shape) for _, shape in cards.values()}) == 1
    [impostor] = (phone for phone in phones if cards[phone][0] == "Impostor")
    [word] = {word for word, _ in cards.values()} - {"Impostor"}
    host.screenshot("impostor-look")
    for phone in phones:
        phone.tap("I have seen it")

    by_name = {phone.owner: phone for phone in phones}
    host.sees("Round 1 of 1")
    for number, name in enumerate(host.page.locator(".tile-name").all_inner_texts()):
        tv.sees(f"Your word, {name}.")
        by_name[name].fill("Your word", f"clue{number}")
        by_name[name].screenshot("impostor-clue")
        by_name[name].tap("Send my word")
        tv.sees(f"clue{number}")
    fits(tv, "impostor-vote")
    expect(tv.page.get_by_text(word, exact=True)).to_have_count(0)
    for phone in phones:
        phone.sees_heading("Who is the impostor?")
        phone.screenshot("impostor-vote")
        if phone is impostor:
            phone.tap("Abstain")
        else:
            steps.choose(phone, impostor, "Vote for")

    says_aloud(tv, f"{impostor.owner} is the impostor!")
    fits(tv, "impostor-guess")
    impostor.tap(word)
    impostor.screenshot("impostor-guess")
    impostor.tap(f"It is “{word}”")
    says_aloud(tv, f"The word was “{word}”.")
    fits(tv, "impostor-result")
    for phone in phones:
        phone.sees_heading("The impostor wins!")
    host.screenshot("impostor-ending")


def says_aloud(tv: Phone, words: str) -> None:
    tv.sees(words)
    tv.page.wait_for_function("(words) => spoken.join().includes(words)", arg=words)


def test_three_people_pass_one_phone_round(new_phone: Callable[[str], Phone]) -> None:
    phone = new_phone("Ann")
    steps.open_room(phone, "Impostor")
    with steps.setting_up(phone):
        phone.page.get_by_role("switch", name="One phone").tap()
    hollow_setup.add_players(phone, ["Zoë", "李雷"])
    phone.tap("Start the game")

    def next_holder(task: str, done: list[str]) -> str:
        heading = phone.heading(task)
        expect(heading).to_be_visible()
        for name in done[-1:]:
            expect(heading).not_to_contain_text(name)
        done.append(heading.inner_text().partition(":")[0])
        return done[-1]

    order, words = [], {}
    for _ in range(3):
        name = next_holder("Look at your card", order)
        phone.screenshot("impostor-one-phone")
        words[name], _ = look_at_card(phone)
        phone.tap("Done, pass the phone on")
    for name in order * 2:
        phone.sees_heading(f"{name}: Say one word")
        expect(phone.button("My card")).to_have_count(0)
        phone.tap("I have said it")
    [impostor] = (name for name in order if words[name] == "Impostor")
    for name in order:
        phone.sees_heading(f"{name}: Who is the impostor?")
        if name == impostor:
            phone.tap("Abstain")
        else:
            phone.tile(impostor).tap()
            phone.tap(f"Vote for {impostor}")
    phone.sees_heading(f"{impostor}: You are caught!")
    choices = phone.page.get_by_role("group", name="Pick a word").get_by_role("button")
    wrong = next(word for word in choices.all_inner_texts() if word not in words.values())
    phone.tap(wrong)
    phone.tap(f"It is “{wrong}”")
    phone.sees_heading("The impostor loses!")


def test_twelve_players_and_their_words_fit(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    phone, tv = new_phone("Ann"), new_phone("TV")
    with Troupe(server, "impostor", 12, rounds=3, typesClues=True) as troupe:
        by_seat, words = {p.seat: p for p in troupe.puppets}, ["Sonnenschirm", "wet", "lighthouse"]
        [impostor] = (p for p in troupe.puppets if p.view["me"]["card"]["word"] is None)
        troupe.skip_step()
        for word in words:
            for seat in troupe.host.view["order"]:
                by_seat[seat].play("give-clue", player=seat, word=word)
        switch_on(tv, troupe.code, "de")
        troupe.show(phone, troupe.host)
        phone.sees(" · ".join(words))
        phone.screenshot("impostor-twelve")
        voter = next(puppet for puppet in troupe.puppets if puppet is not impostor)
        voter.play("accuse", player=voter.seat, suspect=impostor.seat)
        troupe.skip_step()
        tv.sees("ist der Hochstapler!")
        fits(tv, "impostor-twelve")
