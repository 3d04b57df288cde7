"""No frame causes an internal error or a hang. `PARLOUR_FUZZ=20` tries twenty times as many."""

import asyncio
import itertools
import logging

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.api.bari import requests
from parlour.api.live.commands import RoomCommand
from tests.kits.kit import catalogue
from tests.support import bari
from tests.support.house import House
from tests.support.odd_values import EFFORT, any_json, values_of

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Flo"]
seats = st.integers(0, len(NAMES) - 1)


@pytest.fixture
def play(database_url, caplog):
    """Runs one example. They share a house, since building one is slow."""

    def play(example):
        seeds = itertools.count()
        house.rooms.environment.new_seed = lambda: f"seed {next(seeds)}"
        house.rooms.in_memory.clear()
        caplog.clear()
        try:
            runner.run(example(house))
        finally:
            for wire in list(house.wires):
                runner.run(wire.close())
        assert not [r for r in caplog.records if r.levelno >= logging.ERROR], caplog.text

    with asyncio.Runner() as runner:
        house = runner.run(House(database_url).open())
        play.games = house.rooms.environment.games
        yield play
        runner.run(house.close())


def up_to_date(fields, phone):
    """Cite what is current, or nearly everything would be refused as stale."""
    view = phone.view or {}
    current = {
        "match": phone.room["match"],
        "step": phone.room["step"],
        "prompt": (view.get("console") or {}).get("prompt", view.get("promptId")),
        "turn": view.get("turn"),
        "word": view.get("word"),
    }
    return fields | {key: now for key, now in current.items() if key in fields and now is not None}


@pytest.mark.slow
@pytest.mark.parametrize("name", catalogue())
def test_no_frame_breaks_the_live_protocol(play, name):
    game = play.games[name]
    moves = st.tuples(st.just("move"), values_of(game.move_type))
    others = st.one_of(
        st.tuples(st.just("command"), values_of(RoomCommand)),
        st.tuples(st.just("frame"), any_json),
    )
    turns = st.tuples(st.lists(moves, min_size=4, max_size=4), others, seats, st.integers(0, 200))

    @settings(max_examples=6 * EFFORT)
    @given(values_of(game.settings_type), st.lists(turns, min_size=8, max_size=8))
    def check(chosen, turns):
        async def example(house):
            host, *_ = phones = await house.party(NAMES, name)
            await host.attempt("configure", game=name, settings=chosen)
            if await host.attempt("start"):
                await host.do("configure", game=name, settings={})
                await host.do("start")
            if name == "game-master":
                await send(host, "move", {"type": "deal", "prompt": 0})
            for moves, other, seat, seconds in turns:
                # Everybody tries each move, so whoever may make it does.
                for move, phone in itertools.product(moves, phones):
                    await send(phone, *move)
                await send(phones[seat], *other)
                if name == "game-master":
                    await send(host, "move", {"type": "decide", "prompt": 0, "decision": None})
                await house.wait(seconds)

        play(example)

    async def send(phone, kind, value):
        if kind == "move":
            await phone.attempt("move", match=phone.room["match"], move=up_to_date(value, phone))
        elif kind == "command":
            await phone.attempt(**up_to_date(value, phone))
        else:
            phone.wire.send(value)
            assert (await phone.wire.next(lambda f: f["type"] != "update"))["type"] == "refused"

    check()


@pytest.mark.slow
def test_no_frame_breaks_the_bari_protocol(play):
    known = requests.IN_THE_LOBBY | requests.IN_A_ROOM
    well_typed = st.one_of(*map(values_of, known.values()))
    ill_typed = st.builds(
        lambda name, rest: [name, *rest], st.sampled_from(list(known)), st.lists(any_json)
    )
    on_the_first_card = st.sampled_from(["COMPLETED", "DISCARD", "ALERT"]).map(lambda n: [n, 1, 1])
    frames = st.one_of(well_typed, ill_typed, on_the_first_card, st.just(["KICKOFF"]))

    @settings(max_examples=10 * EFFORT)
    @given(st.lists(st.tuples(frames, st.integers(0, 10)), min_size=15, max_size=15))
    def check(steps):
        async def example(house):
            path, *players = await bari.started(house)
            await players[0].ask("KICKOFF")
            clients = [*players, bari.Client(house, path), bari.Client(house, "/lobby")]
            for frame, seconds in steps:
                for client in clients:
                    client.send(frame)
                    client.send(["HOST" if client is clients[-1] else "JOIN"])
                    await client.next(lambda reply: reply[-1] == "Wrong arguments")
                await house.wait(seconds)

        play(example)

    check()
