"""Impostor. A match with four phones and a TV is part of `test_evening.py`."""

from collections.abc import Callable

import httpx
from playwright.sync_api import expect

from tests.browser import hollow_setup, steps
from tests.browser.phone import Phone
from tests.browser.puppets import Troupe
from tests.browser.television import fits, switch_on
from tests.support.house import bearer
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
    """A match of two words, which are typed. Each impostor is caught, and finds the word."""
    host = phones[0]
    steps.change_game(host, "Impostor")
    host.sees_heading("Impostor")
    host.screenshot("impostor-lobby")
    steps.open_house_rules(host)
    steps.set_call(host)
    host.page.get_by_label("Rounds").select_option("1")
    host.page.get_by_label("Secret words in a game").select_option("2")
    host.screenshot("impostor-house-rules")
    host.tap("Close")
    host.sees("2 secret words, 1 impostor.")
    host.tap("Start the game")
    says_aloud(tv, "Everyone, look at your card.")
    host.screenshot("impostor-introduction")
    for _ in range(3):
        host.tap("Next")
    host.tap("To my card")
    for phone in phones[1:]:
        phone.tap("Skip")
    impostors = [play_a_word(tv, phones)]
    host.screenshot("impostor-points")
    for phone in phones:
        phone.tap("Next word")
    impostors.append(play_a_word(tv, phones))
    scores = sorted((str(4 + impostors.count(phone)) for phone in phones), reverse=True)
    for phone in phones:
        expect(phone.page.locator(".impostor-scores strong")).to_have_text(scores)
        phone.sees_heading(impostors[0].owner)
    host.screenshot("impostor-ending")


def play_a_word(tv: Phone, phones: list[Phone]) -> Phone:
    host = phones[0]
    expect(host.button("Look at your card first")).to_be_disabled()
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

    tv.sees(f"The votes fall on {impostor.owner}…")
    fits(tv, "impostor-count")
    host.sees("The count")
    steps.skip_step(host)
    says_aloud(tv, f"{impostor.owner} is the impostor!")
    expect(impostor.page.get_by_role("list", name="The typed words")).to_contain_text("clue1")
    fits(tv, "impostor-guess")
    impostor.tap(word)
    impostor.screenshot("impostor-guess")
    impostor.tap(f"It is “{word}”")
    says_aloud(tv, f"The word was “{word}”.")
    fits(tv, "impostor-result")
    return impostor


def says_aloud(tv: Phone, words: str) -> None:
    tv.sees(words)
    tv.page.wait_for_function("(words) => spoken.join().includes(words)", arg=words)


def test_at_one_table_the_tv_introduces_the_game(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    tv = new_phone("TV")
    with Troupe(server, "impostor", 4, starts=False, introduction=True) as troupe:
        switch_on(tv, troupe.code)
        troupe.host.send("start")
        says_aloud(tv, "Everyone gets the same secret word")
        fits(tv, "impostor-introduction")


def test_three_people_pass_one_phone_round(new_phone: Callable[[str], Phone]) -> None:
    phone = new_phone("Ann")
    steps.open_room(phone, "Impostor")
    with steps.setting_up(phone):
        phone.page.get_by_role("switch", name="One phone").tap()
        phone.page.get_by_label("Secret words in a game").select_option("1")
    hollow_setup.add_players(phone, ["Zoë", "李雷"])
    phone.tap("Start the game")
    phone.tap("Skip")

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
    phone.tap("See a card again")
    phone.tap(order[2])
    phone.sees_heading(f"{order[2]}: Look at your card")
    assert look_at_card(phone)[0] == words[order[2]]
    phone.tap("Done, hide it")
    expect(phone.tile(order[2])).to_contain_text("Looked again")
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
    phone.sees("The count")
    steps.skip_step(phone)
    phone.sees_heading(f"{impostor}: You are caught!")
    choices = phone.page.get_by_role("group", name="Pick a word").get_by_role("button")
    wrong = next(word for word in choices.all_inner_texts() if word not in words.values())
    phone.tap(wrong)
    phone.tap(f"It is “{wrong}”")
    phone.sees(f"{impostor} was caught, and did not find the word.")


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
        troupe.skip_step()
        tv.sees("ist der Hochstapler!")
        fits(tv, "impostor-twelve")


LONG_WORDS = [
    "Donaudampfschifffahrtsgesellschaftskapitän",
    "Rindfleischetikettierungsüberwachung und die Aufgaben dazu",
]


def use_deck(server: Server, troupe: Troupe, game: str, deck: str, **settings: object) -> None:
    url = f"{server.url}/api/live/rooms/{troupe.code}/uploads?name=ours"
    headers = bearer(troupe.host.token)
    httpx.post(url, content=deck, headers=headers, trust_env=False).raise_for_status()
    troupe.host.send("configure", game=game, settings={"decks": ["ours"], **settings})
    troupe.host.send("start")


def test_two_impostors_guess_long_words_aloud_and_are_judged(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    phone, guesser, tv = map(new_phone, ["Judge", "Guesser", "TV"])
    with Troupe(server, "impostor", 7, starts=False) as troupe:
        rules = {"impostors": 2, "words": 2, "introduction": False}
        use_deck(server, troupe, "impostor", "\n".join(LONG_WORDS), **rules)
        impostors = [p for p in troupe.puppets if p.view["me"]["card"]["word"] is None]
        judge, *others = (p for p in troupe.puppets if p not in impostors)
        troupe.show(phone, judge)
        troupe.show(guesser, impostors[0])
        switch_on(tv, troupe.code, "en")
        assert look_at_card(phone)[0] in LONG_WORDS
        while troupe.host.view["step"] != "vote":
            troupe.skip_step()
        phone.sees_heading("Who are the two impostors?")
        for at, puppet in enumerate(others):
            puppet.play("accuse", player=puppet.seat, suspect=impostors[at % 2].seat)
        troupe.skip_step()
        tv.sees("The votes fall on")
        troupe.skip_step()
        tv.sees("are the impostors!")
        guesser.sees("Say your one guess aloud.")
        guesser.tap("I have said it")
        guesser.sees_heading("are the impostors!")
        impostors[1].play("guess-word", player=impostors[1].seat)
        for impostor, verdict in zip(impostors, ["Yes, that counts", "No"], strict=True):
            phone.sees_heading(f"Did {impostor.name} find the word?")
            phone.screenshot("impostor-judge")
            fits(tv, "impostor-judge")
            phone.tap(verdict)
            phone.sees("The others decide.")
            troupe.skip_step()
        phone.sees(f"{impostors[0].name} was caught, but found the word.")
        phone.sees(f"{impostors[1].name} was caught, and did not find the word.")
        phone.screenshot("impostor-two")
        fits(tv, "impostor-two")


def test_a_taboo_rival_sees_every_long_word_whole(
    new_phone: Callable[[str], Phone], server: Server
) -> None:
    phone = new_phone("Rival")
    with Troupe(server, "taboo", 4, starts=False) as troupe:
        forbidden = ",".join(f"{LONG_WORDS[0]}{letter}" for letter in "abcde")
        deck = "".join(f"{word},{forbidden}\n" for word in LONG_WORDS)
        use_deck(server, troupe, "taboo", deck)
        [giver] = (p for p in troupe.puppets if p.view["me"]["part"] == "giver")
        giver.move("kickoff", turn=giver.view["turn"])
        troupe.show(phone, next(p for p in troupe.puppets if p.view["me"]["part"] == "rival"))
        expect(phone.page.locator(".live-card li")).to_have_count(5)
        phone.page.wait_for_function(
            """() => [...document.querySelectorAll(".live-card :is(h2, ul)")].every((part) =>
                part.scrollHeight <= part.clientHeight && part.scrollWidth <= part.clientWidth)"""
        )
