"""Impostor's rules, played in a real room."""

from random import Random

import pytest

from parlour.games.impostor import flow
from parlour.games.impostor.state import ImpostorSettings, Secret
from parlour.server.decks import word_sets
from tests.support.house import House, bearer

NAMES = ["Ann", "Ben", "Cy", "Di"]


class Table:
    @classmethod
    async def dealt(cls, house, names=NAMES, **settings):
        self = cls()
        self.house = house
        self.phones = await house.party(names, "impostor", {"rounds": 1, "words": 1, **settings})
        self.host = self.phones[0]
        await self.deal()
        return self

    async def deal(self):
        await self.host.do("start")
        self.look()

    def look(self):
        self.impostors = [phone for phone in self.phones if card(phone)["word"] is None]
        self.impostor = self.impostors[0]
        self.others = [phone for phone in self.phones if phone not in self.impostors]
        [self.word] = {card(phone)["word"] for phone in self.others}

    async def skip_to(self, step):
        while self.host.view["step"] != step:
            await self.host.do(
                "skip-step", match=self.host.room["match"], step=self.host.room["step"]
            )

    async def vote(self, *suspects):
        """The impostor votes last."""
        await self.skip_to("vote")
        for phone, suspect in zip([*self.others, *self.impostors], suspects, strict=True):
            await answer(phone, "accuse", suspect=suspect and suspect.you)
        assert (self.host.view["step"], self.host.view["caught"]) == ("count", [])
        await self.house.wait(5)

    async def use(self, deck, **settings):
        await self.host.do("back-to-lobby")
        url = f"/api/live/rooms/{self.host.code}/uploads?name=ours&replaces=true"
        await self.house.http.post(url, content=deck, headers=bearer(self.host.token))
        settings = {"decks": ["ours"], "rounds": 1, "words": 1, **settings}
        await self.host.do("configure", game="impostor", settings=settings)

    @property
    def results(self):
        return [fate["result"] for fate in self.host.view["played"][-1]["fates"]]

    def score(self, phone):
        return self.host.view["scores"][str(phone.you)]

    @property
    def winners(self):
        won = {seat["id"] for seat in self.host.room["seats"] if seat["wins"]}
        return [phone for phone in self.phones if phone.you in won]


def card(phone):
    return phone.view["me"]["card"]


async def attempt(phone, move, **fields):
    return await phone.try_move(move, player=phone.view["me"]["player"], **fields)


async def answer(phone, move, **fields):
    assert await attempt(phone, move, **fields) is None


async def test_a_tie_lets_the_impostor_get_away(house):
    t = await Table.dealt(house)
    await t.vote(t.impostor, t.impostor, t.others[0], t.others[0])
    assert (t.results, t.host.view["played"][0]["word"]) == (["escaped"], t.word)
    assert [*map(t.score, [*t.others, t.impostor])] == [2, 2, 0, 4]
    assert t.winners == [t.impostor]


@pytest.mark.parametrize("is_right", [True, False])
async def test_one_vote_more_catches_the_impostor_who_then_picks_from_eight(house, is_right):
    t = await Table.dealt(house)
    await t.vote(t.impostor, None, None, None)
    choices = t.impostor.view["choices"]
    assert (len(set(choices)), t.word in choices, t.impostor.view["played"]) == (8, True, [])
    category = t.impostor.view["category"]
    assert set(choices) <= {c.secret for c in word_sets(None)["everyday"] if c.category == category}
    assert await attempt(t.others[0], "guess-word", word=t.word) == "not-your-turn"
    assert await attempt(t.impostor, "guess-word", word="?") == "not-a-choice"
    await answer(
        t.impostor, "guess-word", word=next(c for c in choices if (c == t.word) == is_right)
    )
    assert (t.score(t.others[0]), t.score(t.impostor)) == (2, 3 * is_right)
    assert t.winners == [t.impostor if is_right else t.others[0]]


async def test_everybody_types_one_word_a_round_in_the_same_order(database_url):
    async with House(database_url, refused_words=("darn",)) as house:
        t = await Table.dealt(house, rounds=3, typesClues=True)
        await t.skip_to("clue")
        by_seat, order = {phone.you: phone for phone in t.phones}, t.host.view["order"]
        for word, refusal in (
            ("two words", "not-one-word"),
            (" ", "not-one-word"),
            ("Darn", "text-refused"),
        ):
            assert await attempt(by_seat[order[0]], "give-clue", word=word) == refusal
        for seat in order * 3:
            await answer(by_seat[seat], "give-clue", word=f" word{seat} ")
        assert [clue["word"] for clue in t.host.view["said"]] == [
            f"word{seat}" for seat in order * 3
        ]
        assert t.host.view["step"] == "vote"


async def test_a_match_has_three_words_and_the_most_points_win(house):
    t = await Table.dealt(house, words=3)
    words, points = set(), dict.fromkeys(t.phones, 0)
    for number in 1, 2, 3:
        t.look()
        words.add(t.word)
        assert (t.host.view["number"], t.host.view["step"]) == (number, "look")
        assert len(t.host.view["newcomers"]) == 4 * (number == 1)
        await t.vote(None, None, None, None)
        points[t.impostor] += 4
        for phone in t.phones if number < 3 else ():
            await answer(phone, "next-word")
    assert (len(words), {phone: t.score(phone) for phone in t.phones}) == (3, points)
    assert t.winners == [phone for phone in t.phones if points[phone] == max(points.values())]
    await t.deal()
    assert t.host.view["newcomers"] == []


async def test_the_two_with_most_votes_are_unmasked_and_each_impostor_scores_alone(house):
    t = await Table.dealt(house, [*NAMES, "Eve", "Flo"], impostors=2)
    (one, two), scapegoat = t.impostors, t.others[3]
    await t.vote(one, one, scapegoat, two, scapegoat, None)
    assert (set(t.host.view["accused"]), t.host.view["caught"]) == (
        {one.you, scapegoat.you},
        [one.you],
    )
    assert await attempt(two, "guess-word", word=t.word) == "not-your-turn"
    await answer(one, "guess-word", word=t.word)
    assert [*map(t.score, [*t.others, one, two])] == [2, 2, 0, 2, 3, 4]


async def test_two_impostors_need_six_players(house):
    host, *_ = await house.party([*NAMES, "Eve"], "impostor", {"impostors": 2})
    assert host.room["obstacle"] == {"code": "too-few-players", "details": {"fewest": 6}}


def test_the_impostor_speaks_first_less_often_than_others_but_sometimes():
    first = 0
    for seed in range(1000):
        hand = flow.deal(ImpostorSettings(), [1, 2, 3, 4], Secret("kite"), Random(seed))
        first += hand.to_say[0].player == hand.fates[0].impostor
    assert 70 < first < 170


async def test_the_choices_hold_no_word_that_has_been_played(house):
    t, played = await Table.dealt(house), []
    await t.use("word,category\n" + "".join(f"w{n}x,c{n % 2}x\n" for n in range(24)))
    for _ in range(10):
        await t.deal()
        await t.vote(t.impostor, None, None, None)
        assert len(set(t.host.view["choices"]) - set(played)) == 8
        played.append(t.word)
        await t.host.do("back-to-lobby")


@pytest.mark.parametrize(("verdicts", "result"), [("yyn", "guessed"), ("ynn", "caught")])
async def test_without_categories_the_guess_is_said_aloud_and_judged(house, verdicts, result):
    t = await Table.dealt(house)
    await t.use("kite\npiano\nigloo")
    await t.deal()
    await t.vote(t.impostor, None, None, None)
    assert (t.impostor.view["choices"], t.impostor.view["judged"]) == ([], None)
    await answer(t.impostor, "guess-word")
    assert t.impostor.view["judged"]["word"] == t.word
    assert await attempt(t.impostor, "judge-guess", isRight=True) == "not-your-turn"
    for phone, verdict in zip(t.others, verdicts, strict=True):
        await answer(phone, "judge-guess", isRight=verdict == "y")
    assert t.results == [result]


async def test_the_word_as_a_clue_is_refused_only_to_those_who_know_it(house):
    t = await Table.dealt(house)
    await t.use("ice cream", typesClues=True)
    await t.deal()
    await t.skip_to("clue")
    for seat in t.host.view["order"]:
        [phone] = (phone for phone in t.phones if phone.you == seat)
        refusal = await attempt(phone, "give-clue", word="Ice-Cream!")
        assert refusal == (None if phone is t.impostor else "clue-is-the-word")
        if refusal:
            await answer(phone, "give-clue", word="cold")


async def test_no_word_comes_twice_until_all_have_and_the_hint_is_from_its_card(house):
    t = await Table.dealt(house)
    await t.use("kite,wind\nsun,hot", words=3)
    assert t.host.room["obstacle"] == {"code": "too-few-cards", "details": {"fewest": 3}}
    await t.use("".join(f"word{n},hint{n}\n" for n in range(9)), givesHint=True)
    words = []
    for _ in range(18):
        await t.deal()
        words.append(t.word)
        assert card(t.impostor)["hint"] == t.word.replace("word", "hint")
        await t.host.do("back-to-lobby")
    assert len(set(words[:9])) == len(set(words[9:])) == 9


async def test_without_timers_a_step_waits(house):
    t = await Table.dealt(house, lookSeconds=None, clueSeconds=5)
    await house.wait(3600)
    for phone in t.phones:
        await answer(phone, "see-word")
    await house.wait(5)
    assert t.host.view["awaited"] == t.host.view["order"][1:2]


async def test_one_phone_is_sent_each_card_once_and_a_double_tap_skips_nobody(house):
    (host,) = await house.party(["Ann"], "impostor", {"onePhone": True})
    for name in NAMES[1:]:
        await host.do("add-seat", name=name)
    await host.do("start")
    words = []
    for player in host.view["order"][:-1]:
        words.append(card(host)["word"])
        for _ in range(2):
            await host.move("see-word", player=player)
    words.append(card(host)["word"])
    await answer(host, "see-word")
    assert (words.count(None), len(set(words)), card(host)) == (1, 2, None)


async def test_on_one_phone_nobody_is_passed_over_and_a_second_look_is_public(house):
    host, guest = await house.party(["Ann", "Ben"], "impostor")
    for name in NAMES[2:]:
        await host.do("add-seat", name=name)
    await host.do("start")
    await house.wait(3600)
    sharers, cards = host.view["me"]["sharers"], {}
    assert (host.view["step"], host.view["awaited"]) == ("look", sharers)
    for player in sharers:
        cards[player] = card(host)
        await answer(host, "see-word")
    look = {"match": host.room["match"], "move": {"type": "look-again", "player": sharers[1]}}
    assert await guest.attempt("move", **look) == "not-your-turn"
    await host.do("move", **look)
    assert (card(host), guest.view["lookedAgain"]) == (cards[sharers[1]], [sharers[1]])
    await host.do("move", match=look["match"], move={"type": "look-again", "player": None})
    assert card(host) is None


async def test_an_impostor_who_leaves_loses_and_two_players_cannot_go_on(house):
    t = await Table.dealt(house)
    await t.impostor.do("leave")
    assert [seat["wins"] for seat in t.others[0].room["seats"] if not seat["left"]] == [1, 1, 1]
    t = await Table.dealt(house, NAMES[:3])
    await t.others[0].do("leave")
    assert t.impostor.view["step"] == "over"
    assert not any(seat["games"] for seat in t.impostor.room["seats"])
