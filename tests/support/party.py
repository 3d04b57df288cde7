"""A clumsy evening in a real room: people come and go, hosts change, and the server dies."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import get_type_hints

import msgspec

from tests.support.house import Phone

LONGEST_GAME = 2000
HABITS = {
    "play": 70,
    "close_the_page": 4,
    "come_back": 6,
    "open_a_second_tab": 1.5,
    "leave": 1,
    "arrive": 0.7,
    "be_removed": 1,
    "be_let_back": 3,
    "be_replaced_by_a_bot": 1.5,
    "hand_over": 1.5,
    "vote_for_a_host": 1.5,
    "change_phones": 2,
    "lose_the_server": 0.5,
}


@dataclass(eq=False)
class Guest:
    name: str
    token: str
    tabs: list[Phone] = field(default_factory=list)
    ids: count = field(default_factory=count)

    @property
    def seat(self):
        return self.tabs[0].you if self.tabs else None


class ClumsyParty:
    """`done` counts what people got to do. `score` is kept here, by name, apart from the room's."""

    def __init__(self, house, kit, seed):
        self.house, self.kit, self.random = house, kit, Random(seed)
        self.game, self.done, self.score = kit.new_game(), Counter(), {}
        self.guests, self.watchers = [], []
        self._names, self._holders = (f"P{n}" for n in count()), {}

    async def play_an_evening(self, games):
        await self._open_the_room(next(self._names))
        for _ in range(games):
            await self._play_a_game()
        for wire in list(self.house.wires):
            await wire.close()
        return self

    async def _play_a_game(self):
        await self._start()
        for _ in range(LONGEST_GAME):
            if self.tv.room["over"]:
                return await self._check_the_scores()
            [habit] = self.random.choices(list(HABITS), list(HABITS.values()))
            self.done[habit] += bool(await getattr(self, habit)())
            await self.house.wait(self.random.random())
            if self.tv.room["match"] is None:  # Somebody left, and the cast no longer fitted.
                await self._start()
            await self._check_the_secrets()
        raise AssertionError("The game does not end")

    async def play(self):
        for guest in self._shuffled(self._seated()):
            phone = self.random.choice(guest.tabs)
            view_type = get_type_hints(self.game.view)["return"]
            view = msgspec.convert(phone.view, view_type, str_keys=True)
            if moves := self.kit.awaited_moves(view, phone.you, self.random):
                move = msgspec.json.decode(msgspec.json.encode(self.random.choice(moves)))
                await phone.do("move", match=phone.room["match"], move=move)
                return True
        if deadline := (await self._opened()).deadline:
            return await self.house.wait(max(0, deadline - self.house.clock.now) / 1000)
        return await self.come_back()

    async def close_the_page(self):
        for guest in self._anybody(self._seated()):
            await self._close_the_tabs(guest)
            return True
        return False

    async def come_back(self):
        for guest in self._anybody([guest for guest in self.guests if guest.seat is None]):
            return await self._bring_back(guest)
        return False

    async def open_a_second_tab(self):
        for guest in self._anybody([guest for guest in self._seated() if len(guest.tabs) == 1]):
            return await self._open_a_tab(guest)
        return False

    async def leave(self):
        return await self._try(self._seated(), "leave")

    async def arrive(self):
        self.guests.append(Guest(next(self._names), await self.house.guest()))
        return await self._bring_back(self.guests[-1])

    async def be_removed(self):
        return await self._try(self._hosts(), "remove-seat", seat=self._any_seat())

    async def be_let_back(self):
        for seat in self._anybody([seat for seat in self._every_seat() if seat["isRemoved"]]):
            return await self._try(self._hosts(), "let-back", seat=seat["id"])
        return False

    async def be_replaced_by_a_bot(self):
        return await self._try(self._hosts(), "replace-with-bot", seat=self._any_seat())

    async def hand_over(self):
        return await self._try(self._hosts(), "hand-over", seat=self._any_seat())

    async def vote_for_a_host(self):
        for host in self._hosts():
            await self._close_the_tabs(host)
        if not self._seated():
            return False
        await self.house.wait(30)
        candidate, before = self._seated()[-1].seat, self.tv.room["host"]
        for guest in self._seated():
            await self._try([guest], "back-host", seat=candidate)
        return self.tv.room["host"] != before

    async def change_phones(self):
        """By a link or a request. The host tries it on any seat, as a cheat would."""
        seat, spare = self._any_seat(), Guest("", await self.house.guest())
        await self._open_a_tab(spare)
        secret = f"{self.random.getrandbits(128):032X}"
        if self.random.random() < 0.5:
            owners = [guest for guest in self._seated() if guest.seat == seat]
            await self._try(owners + self._hosts(), "offer-link", seat=seat, token=secret)
            await self._try([spare], "follow-link", token=secret)
        else:
            await self._try([spare], "ask-for-seat", seat=seat, tag=secret[:6])
            await self._try(self._hosts(), "answer-request", tag=secret[:6], approved=True)
        if has_moved := spare.seat is not None:
            [name] = [each["name"] for each in self._every_seat() if each["id"] == seat]
            [owner] = [guest for guest in self.guests if guest.name == name]
            self.guests[self.guests.index(owner)], spare.name, spare = spare, name, owner
        self.watchers = [*self.watchers, spare]
        if len(self.watchers) > 2:
            await self._close_the_tabs(self.watchers.pop(0))
        return has_moved

    async def lose_the_server(self):
        await self.house.crash_and_restart(self.random.choice([1, 20, 900]))
        self.house.rooms.environment.games[self.kit.name] = self.game
        for phone in self.tv, *self._tabs():
            await phone.connect()
        return True

    async def _open_the_room(self, name):
        self.house.rooms.environment.games[self.kit.name] = self.game
        [phone] = await self.house.party([name], self.kit.name)
        self.guests.append(Guest(name, phone.token, [phone], phone._ids))
        self.tv = Phone(self.house, phone.code, None)
        await self.tv.connect()

    async def _start(self):
        for guest in self.guests:
            await self._bring_back(guest)
        while len(self._seated()) <= self.kit.head_counts[0]:
            await self.arrive()
        [host] = (guest.tabs[0] for guest in self._hosts())
        await host.do("back-to-lobby")
        seats = [host.you, *(guest.seat for guest in self._seated() if guest.seat != host.you)]
        await host.do("arrange", seats=seats)
        for seat in host.room["seats"]:
            if seat["id"] not in seats:
                await host.do("remove-seat", seat=seat["id"])
        settings = msgspec.json.decode(msgspec.json.encode(self.kit.settings(seats, self.random)))
        await host.do("configure", game=self.kit.name, settings=settings)
        await host.do("start")
        self._first_master, self._news = host.room["master"], len(self.tv.log)
        await self._check_the_secrets()

    async def _check_the_secrets(self):
        """Whoever is sent more than the TV has a right to it, and the TV knows how they got it."""
        moves = Counter(event["seat"] for event in self.tv.events("seat-moved"))
        opened = await self._opened()
        masters = [entry["event"] for entry in self.tv.log[self._news :]]
        masters = [event["seat"] for event in masters if event["type"] == "console-moved"]
        insiders = {*self.game.parts(opened.state), [self._first_master, *masters][-1]}
        for tab in self._tabs():
            if tab.you is not None:
                holders = self._holders.setdefault(tab.you, set())
                holders.add(tab.token)
                assert len(holders) <= 1 + moves[tab.you], "A seat has moved in silence"
            if tab.you is None or tab.you not in insiders:
                assert (tab.view, tab.log) == (self.tv.view, self.tv.log), "A secret has leaked"

    async def _check_the_scores(self):
        summary = self.game.summary((await self._opened()).state)
        for seat in self.tv.room["seats"]:
            if seat["id"] in summary.finishers:
                wins, games = self.score.get(seat["name"], (0, 0))
                self.score[seat["name"]] = (wins + (seat["id"] in summary.winners), games + 1)
        shown = [(s["name"], (s["wins"], s["games"])) for s in self._every_seat() if s["games"]]
        assert sorted(shown) == sorted(self.score.items()), "The scoreboard is wrong"

    async def _bring_back(self, guest):
        if not guest.tabs:
            await self._open_a_tab(guest)
        return guest.seat is not None or await self._try([guest], "join", name=guest.name)

    async def _open_a_tab(self, guest):
        guest.tabs.append(tab := Phone(self.house, self.tv.code, guest.token))
        tab._ids = guest.ids
        return await tab.connect()

    async def _close_the_tabs(self, guest):
        while guest.tabs:
            await guest.tabs.pop().wire.close()

    async def _try(self, guests, command, **fields):
        for guest in self._anybody(guests):
            refusal = await guest.tabs[0].attempt(command, **fields)
            assert refusal != "internal-error"
            return refusal is None
        return False

    async def _opened(self):
        return await self.house.rooms.by_code(self.tv.code)

    def _tabs(self):
        return [tab for guest in self.guests + self.watchers for tab in guest.tabs]

    def _seated(self):
        return [guest for guest in self.guests if guest.seat is not None]

    def _hosts(self):
        return [guest for guest in self._seated() if guest.seat == self.tv.room["host"]]

    def _every_seat(self):
        return self.tv.room["seats"] + self.tv.room["formerSeats"]

    def _any_seat(self):
        return self.random.choice(self._every_seat())["id"]

    def _shuffled(self, items):
        return self.random.sample(items, len(items))

    def _anybody(self, items):
        return self._shuffled(items)[:1]
