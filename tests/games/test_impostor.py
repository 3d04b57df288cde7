"""Impostor's rules, played in a real room."""

import pytest

from tests.support.house import House, bearer

NAMES = ["Ann", "Ben", "Cy", "Di"]


class Table:
    @classmethod
    async def dealt(cls, house, names=NAMES, **settings):
        self = cls()
        self.phones = await house.party(names, "impostor", {"rounds": 1, **settings})
        self.host = self.phones[0]
        await self.deal()
        return self

    async def deal(self):
        await self.host.do("start")
        [self.impostor] = (phone for phone in self.phones if card(phone)["word"] is None)
        self.others = [phone for phone in self.phones if phone is not self.impostor]
        [self.word] = {card(phone)["word"] for phone in self.others}

    async def skip_to(self, step):
        while self.host.view["step"] != step:
            await self.host.do(
                "skip-step", match=self.host.room["match"], step=self.host.room["step"]
            )

    async def vote(self, *suspects):
        """The impostor votes last."""
        await self.skip_to("vote")
        for phone, suspect in zip([*self.others, self.impostor], suspects, strict=True):
            await answer(phone, "accuse", suspect=suspect and suspect.you)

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
    assert (t.host.view["result"], t.host.view["word"], t.winners) == (
        "escaped",
        t.word,
        [t.impostor],
    )


@pytest.mark.parametrize("is_right", [True, False])
async def test_one_vote_more_catches_the_impostor_who_then_picks_from_eight(house, is_right):
    t = await Table.dealt(house)
    await t.vote(t.impostor, None, None, None)
    choices = t.impostor.view["choices"]
    assert (len(set(choices)), t.word in choices, t.impostor.view["word"]) == (8, True, None)
    assert await attempt(t.others[0], "guess-word", word=t.word) == "not-your-turn"
    assert await attempt(t.impostor, "guess-word", word="?") == "not-a-choice"
    await answer(
        t.impostor, "guess-word", word=next(c for c in choices if (c == t.word) == is_right)
    )
    assert t.winners == ([t.impostor] if is_right else t.others)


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


async def test_no_word_comes_twice_until_all_have_and_the_hint_is_from_its_card(house):
    t = await Table.dealt(house)
    await t.host.do("back-to-lobby")
    settings = {"decks": ["ours"], "givesHint": True}
    await t.host.do("configure", game="impostor", settings=settings)
    for size, obstacle in (7, {"code": "too-few-cards", "details": {"fewest": 8}}), (9, None):
        deck = "".join(f"word{n},hint{n}\n" for n in range(size))
        url = f"/api/live/rooms/{t.host.code}/uploads?name=ours&replaces=true"
        await house.http.post(url, content=deck, headers=bearer(t.host.token))
        await t.host.reload()
        assert t.host.room["obstacle"] == obstacle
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


async def test_an_impostor_who_leaves_loses_and_two_players_cannot_go_on(house):
    t = await Table.dealt(house)
    await t.impostor.do("leave")
    assert [seat["wins"] for seat in t.others[0].room["seats"] if not seat["left"]] == [1, 1, 1]
    t = await Table.dealt(house, NAMES[:3])
    await t.others[0].do("leave")
    assert t.impostor.view["result"] == "too-few"
    assert not any(seat["games"] for seat in t.impostor.room["seats"])
