"""A clumsy club over several evenings, against a count of its own."""

from collections import Counter
from dataclasses import dataclass
from itertools import count
from random import Random

import pytest

from tests.support.house import Phone
from tests.support.regulars import Person, order, owner_of

WEEK = 7 * 24 * 3600
SETTINGS = {"casting": "custom", "cast": {"werewolf": 1}, "options": {"hasSheriff": False}}
HABITS = {
    "come_with_a_phone": 8,
    "come_without_a_phone": 3,
    "come_with_a_new_phone": 2,
    "come_under_a_nickname": 2,
    "use_the_saved_list": 1,
    "close_the_page": 2,
    "leave": 2,
    "be_sent_home": 1,
    "be_kept_out": 1,
    "try_to_get_back_in": 3,
    "be_let_back": 1,
    "sign_up": 1,
    "hand_over": 1,
}


@dataclass(eq=False)
class Member:
    name: str
    nickname: str | None = None
    token: str | None = None
    browser: str | None = None
    phone: Phone | None = None
    has_account: bool = False
    is_kept_out: bool = False
    wins: int = 0
    games: int = 0

    @property
    def is_online(self):
        return self.phone is not None and self.phone.you is not None


class Club:
    def __init__(self, house, seed):
        self.house, self.random, self.done, self.numbers = house, Random(seed), Counter(), count()
        self.members = [Member(f"P{number}") for number in range(9)]

    async def play(self, evenings):
        [phone] = await self.house.party(["P0"], "game-master", SETTINGS)
        self.code, self.list = phone.code, None
        self.members[0].token, self.members[0].phone = phone.token, phone
        self.tv = Phone(self.house, self.code, None)
        await self.tv.connect()
        for _ in range(evenings):
            for _ in range(2):
                for habit in self.random.choices(list(HABITS), list(HABITS.values()), k=12):
                    member = self.random.choice(self.members)
                    if member.is_kept_out == (habit in ("try_to_get_back_in", "be_let_back")):
                        self.done[habit] += bool(await getattr(self, habit)(member))
                await self.play_a_game()
            await self.check_the_season()
            for member in self.members:
                await self.close_the_page(member)
            await self.house.wait(WEEK)
        await self.tv.wire.close()

    async def come_with_a_phone(self, member):
        if member.token is None and self.seat_of(member):
            return await self.come_with_a_new_phone(member)
        await self.open_the_page(member, is_new=member.token is None)
        await member.phone.do("join", name=member.nickname or member.name)
        return True

    async def come_without_a_phone(self, member):
        host = await self.host()
        if (seat := self.seat_of(member)) is None or seat["left"]:
            await host.do("add-seat", name=member.nickname or member.name)
            return True
        return False

    async def come_with_a_new_phone(self, member):
        await self.close_the_page(member)
        host, seat = await self.host(but=member), self.seat_of(member)
        if seat is None:
            return False
        await self.open_the_page(member, is_new=True)
        assert await member.phone.attempt("join", name=seat["name"]) == "name-taken"
        await member.phone.do(
            "ask-for-seat", seat=seat["id"], tag=(tag := f"T{next(self.numbers)}")
        )
        await host.do("answer-request", tag=tag, approved=True)
        assert member.phone.you == seat["id"]
        return True

    async def come_under_a_nickname(self, member):
        if (seat := self.seat_of(member)) and seat["left"] and not member.nickname:
            member.nickname = f"{member.name} again"
            await self.open_the_page(member, is_new=True)
            await member.phone.do("join", name=member.nickname)
            return True
        return False

    async def use_the_saved_list(self, member):
        host = await self.host()
        if self.list is None:
            self.list = [each.name for each in self.random.sample(self.members, 5)]
        names = [m.name for m in self.members if m.name in self.list and not m.nickname]
        item = {"kind": "players", "name": f"List {next(self.numbers)}", "contents": names}
        if names:
            file = {"parlour": "library", "format": 2, "items": [item]}
            await owner_of(host).call("POST", "/library/file", file)
            await owner_of(host).use(host, item["name"])
        return bool(names)

    async def close_the_page(self, member):
        if phone := member.phone:
            member.phone = None
            await phone.wire.close()
        return bool(phone)

    async def leave(self, member):
        if member.is_online:
            await member.phone.do("leave")
            return True
        return False

    async def be_sent_home(self, member):
        host = await self.host(but=member)
        if (seat := self.seat_of(member)) and not seat["left"]:
            await host.do("send-home", seat=seat["id"])
            return True
        return False

    async def be_kept_out(self, member):
        has_others = sum(not each.is_kept_out for each in self.members) > 6
        if (
            member.is_online
            and member is not self.members[0]
            and has_others
            and not member.nickname
        ):
            host = await self.host(but=member)
            await host.do("remove-seat", seat=self.seat_of(member)["id"])
            member.is_kept_out = True
            return True
        return False

    async def try_to_get_back_in(self, member):
        """With their own token, in an account, or signed out."""
        await self.sign_up(member)
        for token in member.token, await self.house.guest():
            phone = await self.house.phone(self.code, token, member.browser)
            assert await phone.attempt("join", name="Somebody else") == "removed"
            assert await phone.attempt("ask-for-seat", seat=1, tag="77") is not None
            assert phone.you is None
            await phone.wire.close()
        return True

    async def be_let_back(self, member):
        await (await self.host()).do("let-back", seat=self.seat_of(member)["id"])
        member.is_kept_out = False
        return True

    async def sign_up(self, member):
        if member.token and not member.has_account:
            was_open = await self.close_the_page(member)
            person = await Person(self.house, member.token).sign_up(f"U{next(self.numbers)}")
            member.token, member.has_account = person.token, True
            return not was_open or await self.open_the_page(member)
        return False

    async def hand_over(self, member):
        if member.is_online:
            await (await self.host()).do("hand-over", seat=member.phone.you)
            return True
        return False

    async def host(self, but=None):
        """Within a minute, somebody who is online hosts."""
        free = [m for m in self.members if m is not but and not m.is_kept_out]
        if not any(member.is_online for member in free):
            await self.come_with_a_phone(
                self.random.choice([m for m in free if self.may_walk_in(m)])
            )
        heir = self.random.choice([member for member in free if member.is_online]).phone
        for member in self.members:
            if member.is_online and member.phone.you == self.tv.room["host"]:
                if member is not but:
                    return member.phone
                await member.phone.do("hand-over", seat=heir.you)
                return heir
        await self.house.wait(60)
        await heir.do("back-host", seat=heir.you)
        assert self.tv.room["host"] == heir.you
        return heir

    def may_walk_in(self, member):
        return member.token is not None or self.seat_of(member) is None

    async def play_a_game(self):
        for member in self.members:
            if len(self.at_the_table()) < 5 and not member.is_kept_out:
                await self.come_without_a_phone(member)
        host = await self.host()
        await host.do("start", absent="deal-in")
        await order(host, "deal", recorded={0: "werewolf"})
        await order(host, "decide", decision={"targets": [{"player": 1}]})
        await order(host, "decide", decision={"totals": [{"candidate": 0, "votes": 1}]})
        names = {seat["id"]: seat["name"].split()[0] for seat in host.room["seats"]}
        for position, seat in enumerate(host.view["seats"]):
            [member] = [each for each in self.members if each.name == names[seat]]
            member.wins, member.games = member.wins + (position > 0), member.games + 1
        await host.do("back-to-lobby")

    async def check_the_season(self):
        for member in self.members:
            if member.nickname:
                await self.come_without_a_phone(member)  # Or it may not be listed.
                seat, member.nickname = self.seat_of(member), None
                into = self.seat_of(member)
                await (await self.host()).do("merge-seats", seat=seat["id"], into=into["id"])
                self.done["merge"] += 1
        host = await self.host()
        season = await owner_of(host).season(host)
        shown = sorted((line["name"], line["wins"], line["games"]) for line in season["lines"])
        assert shown == [(m.name, m.wins, m.games) for m in self.members if m.games]

    async def open_the_page(self, member, is_new=False):
        await self.close_the_page(member)
        if is_new:
            member.token, member.has_account = await self.house.guest(), False
            member.browser = f"browser number {next(self.numbers):04}"
        member.phone = await self.house.phone(self.code, member.token, member.browser)
        member.phone._ids = self.numbers
        return True

    def at_the_table(self):
        return [seat for seat in self.tv.room["seats"] if not seat["left"]]

    def seat_of(self, member):
        """As the host reads it on the page, by name."""
        seats = self.tv.room["seats"] + self.tv.room["formerSeats"]
        found = [seat for seat in seats if seat["name"] == (member.nickname or member.name)]
        assert len(found) <= 1, "One person has two seats"
        return next(iter(found), None)


@pytest.mark.slow
async def test_each_person_has_one_right_line_and_somebody_can_always_host(house):
    done = Counter()
    for seed in range(25):
        await (club := Club(house, seed)).play(evenings=4)
        done += club.done
    assert done.keys() == {*HABITS, "merge"}
