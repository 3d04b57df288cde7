"""What the home page and a room's season cost after 1,000 games, against 10."""

import tempfile
import time
from statistics import median

from benchmarks.report import Row
from parlour.clock import DAY
from tests.support.house import House
from tests.support.regulars import club, owner_of, play

NAMES = [f"Player {number}" for number in range(8)]
GAMES_AN_EVENING = 5
ROUNDS, REQUESTS = 7, 200


async def regular(house, games, games_a_room):
    """The phone of somebody who has played in all these games, in their last room."""
    token = await house.guest()
    for _ in range(games // games_a_room):
        master, *others = await club(house, NAMES)
        phone = await house.phone(master.code, token)
        await phone.do("join", name="Regular")
        for number in range(games_a_room):
            house.clock.now += 7 * DAY if number % GAMES_AN_EVENING == 0 else 1000
            await play(master, wolf=number % len(NAMES))
        for each in master, *others, phone:
            await each.wire.close()
    return phone


async def milliseconds(phone, paths, is_cold):
    person, rooms = owner_of(phone), phone.house.rooms
    began = time.process_time()
    for _ in range(REQUESTS):
        if is_cold:
            rooms.in_memory.clear()
        for method, path in paths:
            await person.call(method, path.format(code=phone.code))
    return (time.process_time() - began) / REQUESTS * 1000


async def measure():
    home = [("PUT", "/identity"), ("GET", "/my-rooms?most=5"), ("GET", "/rooms")]
    season, past = [("GET", "/rooms/{code}/season")], [("GET", "/past-games?most=10")]
    with tempfile.TemporaryDirectory() as folder:
        houses = [await House(f"sqlite:///{folder}/{name}.db").open() for name in "abc"]
        few, many = await regular(houses[0], 10, 10), await regular(houses[1], 1000, 1000)
        scattered = await regular(houses[2], 1000, 10)
        for title, phone, paths, is_cold in [
            ("The home page after 1,000 games in 100 rooms", scattered, home, False),
            ("The list of past games after 1,000 games", scattered, past, False),
            ("A season of 1,000 games", many, season, False),
            ("A season of 1,000 games, with its room read from disk", many, season, True),
        ]:
            rounds = [
                [await milliseconds(each, paths, is_cold) for each in (few, phone)]
                for _ in range(ROUNDS)
            ]
            base, cost = map(median, zip(*rounds, strict=True))
            figure = f"{cost / base:.2f} × ({cost:.2f} ms against {base:.2f})"
            yield Row(f"{title}, against 10", figure, "2 ×", cost <= 2 * base)
        for house in houses:
            await house.close()
