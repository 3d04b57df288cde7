"""The real runtime, with failures around its commits and phones that resend."""

import asyncio
import itertools
import random
from collections import Counter
from contextlib import suppress

import pytest

from parlour.api.live import commands
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.storage.errors import StorageError
from tests.support.classic import classic_night
from tests.support.house import settle

CAST = {"Wes": "werewolf", "Wyn": "werewolf"} | dict.fromkeys(["Ann", "Ben", "Cy"], "villager")
CRASHES = ["crash before the commit", "crash after the commit", "crash before sending"]
FAULTS = [*CRASHES, "failure that stores nothing", "failure that stores all"]
ROUNDS = [None, *FAULTS] * 4
ONCE = "a command did not count once"


class Player:
    """Keeps one command in flight, as the page does, and notes what became of each."""

    def __init__(self, phone, script):
        self.phone = phone
        self.acknowledged, self.given_up, self.refused = [], [], []
        self.pending = None
        self._script = ({"id": f"s{number}", **fields} for number, fields in enumerate(script))

    async def play(self):
        command = self.pending = self.pending or next(self._script)
        refusal = await self.phone.attempt(**command)
        if refusal != "storage-unavailable":
            (self.refused if refusal else self.acknowledged).append(command)
            self.pending = None

    def give_up_on_chat(self):
        if self.pending and self.pending["type"] == "say":
            self.given_up.append(self.pending)
            self.pending = None

    def count(self, type):
        return sum(command["type"] == type for command in self.acknowledged)


class Simulation:
    def __init__(self, house, seed):
        self.house, self.chance = house, random.Random(seed)
        self.faults = Counter()

    async def run(self):
        await self._seat_players()
        for fault in self.chance.sample(ROUNDS, len(ROUNDS)):
            await self._play_round(fault)
            await self._check_memory()
            for player in self.players:
                if self.chance.random() < 0.2:
                    player.give_up_on_chat()
                # Copies that were held up on a socket that seemed dead.
                for late_copy in player.acknowledged[-3:]:
                    assert await player.phone.attempt(**late_copy) is None, "an answer changed"
                    await self._check_drifter()
        await self._play_round(None)
        await self._check_ledger()

    async def _seat_players(self):
        wes, wyn, *_ = await classic_night(self.house, **CAST)
        self.code, self.first_deadline = wes.code, (await self._stored(wes.code)).deadline
        add_time = {"type": "add-time", "match": 1, "step": wes.room["step"], "seconds": 1}
        votes = (
            {"type": "move", "match": 1, "move": vote(wyn.view["promptId"], target)}
            for target in itertools.cycle([2, 3, 4])
        )
        forbidden = lines("Wyn", "room")  # That channel is closed during a game.
        self.host = Player(wes, alternate(lines("Wes", "wolves"), itertools.repeat(add_time)))
        self.wolf = Player(wyn, alternate(lines("Wyn", "wolves"), votes, forbidden))
        self.drifter = Player(
            await self.house.phone(self.code),
            alternate(
                ({"type": "join", "name": f"Dee {number}"} for number in itertools.count()),
                itertools.repeat({"type": "leave"}),
            ),
        )
        self.players = [self.host, self.wolf, self.drifter]

    async def _play_round(self, fault):
        """All send at once, and the fault strikes one of their commits."""
        store, crashed = self.house.rooms.environment.store, asyncio.Event()
        save, commits, victim = store.save, itertools.count(), self.chance.randrange(2)

        async def faulty_save(*change):
            if crashed.is_set():
                raise StorageError("the process is gone")
            if fault is None or next(commits) != victim:
                return await save(*change)
            self.faults[fault] += 1
            if fault not in ("crash before the commit", "failure that stores nothing"):
                await save(*change)
            if fault in CRASHES:
                for wire in self.house.wires:
                    wire.reading.clear()
                crashed.set()
            if fault == "crash before sending":
                return None
            raise StorageError(fault)

        store.save = faulty_save
        order = self.chance.sample(self.players, len(self.players))
        moves = asyncio.gather(*(player.play() for player in order))
        crash = asyncio.create_task(crashed.wait())
        await asyncio.wait([moves, crash], return_when=asyncio.FIRST_COMPLETED)
        await settle()
        crash.cancel()
        moves.cancel()
        with suppress(asyncio.CancelledError):
            await moves
        if crashed.is_set():
            await self.house.crash_and_restart()
            for player in self.players:
                await player.phone.connect()
        store.save = save

    async def _stored(self, code):
        environment = self.house.rooms.environment
        stored = OpenRoom(environment, await environment.store.id_of(code))
        await stored.refresh()
        return stored

    async def _check_memory(self):
        await self.house.wait(0)
        held, stored = self.house.rooms.in_memory, await self._stored(self.code)
        for part in "snapshot", "room", "state", "log":
            assert getattr(held[stored.id], part) == getattr(stored, part), "memory disagrees"
        heard = len(self.wolf.phone.events("said"))
        assert heard == sum(b'"said"' in event.body for event in stored.log), "a phone disagrees"

    async def _check_drifter(self):
        """A late copy of an earlier command would bring back an old name, or empty the seat."""
        if (done := self.drifter.acknowledged) and not self.drifter.pending:
            seated = (await self._stored(self.code)).room.members()[len(CAST) :]
            expected = [done[-1]["name"]] if done[-1]["type"] == "join" else []
            assert [seat.name for seat in seated] == expected, ONCE

    async def _check_ledger(self):
        stored = await self._stored(self.code)
        assert stored.deadline - self.first_deadline == 1000 * self.host.count("add-time"), ONCE
        assert stored.room.seats_made == len(CAST) + 1, ONCE
        await self.house.crash_and_restart()
        await self.wolf.phone.connect()
        said = Counter(line["text"] for line in self.wolf.phone.events("said"))
        for player in self.host, self.wolf:
            assert {said[text] for text in texts(player.acknowledged)} == {1}, ONCE
            assert {said[text] for text in texts(player.given_up)} <= {0, 1}, ONCE
        assert {said[text] for text in texts(self.wolf.refused)} == {0}, "a refusal was applied"
        *_, last_pick = (sent["move"] for sent in self.wolf.acknowledged if "move" in sent)
        assert stored.state.picks == {1: {0: last_pick["tile"]}}, ONCE


def vote(prompt, target):
    return {"type": "pick", "prompt": prompt, "index": 0, "tile": target}


def lines(name, channel):
    for number in itertools.count():
        yield {"type": "say", "channel": channel, "text": f"{name} {channel} {number}"}


def alternate(*scripts):
    return itertools.chain.from_iterable(zip(*scripts, strict=False))


def texts(sent):
    return [command["text"] for command in sent if command["type"] == "say"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
async def test_every_acknowledged_command_is_applied_exactly_once(house, seed):
    simulation = Simulation(house, seed)
    await simulation.run()
    assert simulation.faults.keys() == set(FAULTS)


def forget_resends(patch):
    patch.setattr(commands, "REMEMBERED_COMMANDS", 1)


def forget_resent_joins(patch):
    patch.setattr(commands, "REMEMBERED_ARRIVALS", 1)


def acknowledge_a_failed_write(patch):
    commit = OpenRoom._commit

    async def careless_commit(self, *change):
        with suppress(StorageError):
            await commit(self, *change)

    patch.setattr(OpenRoom, "_commit", careless_commit)


def trust_memory_after_a_failure(patch):
    commit = OpenRoom._commit

    async def trusting_commit(self, *change):
        try:
            await commit(self, *change)
        finally:
            self._is_stale = False

    patch.setattr(OpenRoom, "_commit", trusting_commit)


@pytest.mark.slow
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (forget_resends, ONCE),
        (forget_resent_joins, ONCE),
        (acknowledge_a_failed_write, ONCE),
        (trust_memory_after_a_failure, "memory disagrees"),
    ],
)
async def test_the_simulation_catches_a_planted_bug(house, monkeypatch, plant, finding):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=finding):
        await Simulation(house, seed=0).run()
