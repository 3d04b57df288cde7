"""A room with a past: games, evenings, chat, and people who came and left."""

from itertools import count

from tests.support import regulars

HOURS = 3600
_numbers = count()


async def newcomer(house, code):
    with house.untimed():
        phone = await house.phone(code)
    await phone.do("join", name=f"Guest {next(_numbers)}")
    return phone


async def go_home(phone):
    await phone.do("leave")
    await phone.wire.close()


async def club(house):
    """The host's phone, and those of 4 or 38 players. Werewolf takes 40, and two will come."""
    scale = house.scale
    host, *players = await regulars.club(house, [f"Regular {n}" for n in range(4)])
    for _ in range(10 * scale):
        await go_home(await newcomer(house, host.code))
    for line in range(50 * scale):
        await players[line % 4].do("say", channel="room", text=f"This is line {line} of our chat.")
    players += [await newcomer(house, host.code) for _ in range(4, 4 * scale - 2)]
    for _ in range(2 * scale):
        await house.wait(7 * HOURS)
        for wolf in range(4):
            await regulars.play(host, wolf)
    return host, players


def deck(house, name):
    """A file of 500 or 5,000 cards."""
    cards = (f"{name} {n},wind {n},string,fly,sky,tail" for n in range(500 * house.scale))
    return "\n".join(["secret,w1,w2,w3,w4,w5", *cards]).encode()
