"""The HTTP routes of the live protocol."""

import json
from itertools import count
from time import perf_counter

from benchmarks.routes import commands
from benchmarks.routes.club import club, deck
from tests.support.regulars import PASSWORD, Person, guest, owner_of

_numbers = count()


async def visit(house):
    host, players = await club(house)
    await commands.visit(house, host, players)
    person = owner_of(host)
    library = await furnish(person)
    for _ in house.rounds:
        await host.do("name-room", name=f"Club {next(_numbers)}")  # So that nothing is cached.
        with house.timing():
            await rooms(person, f"/rooms/{host.code}")
            await files(person, f"/rooms/{host.code}", library)
            await account(house)
    with house.timing("lobby"):
        await host.do("new-season")


async def furnish(person):
    """Gives them rooms and a library, and returns the library as a file."""
    for _ in range(5 * person.house.scale):
        await person.call("POST", "/rooms", {"game": "classic", "name": "Host"})
    items = [
        {"kind": "players", "name": f"Friends {n}", "contents": [f"Friend {n}", "Ann", "Ben"]}
        for n in range(15 * person.house.scale)
    ]
    library = json.dumps({"parlour": "library", "format": 2, "items": items}).encode()
    await _send(person, "/library/file", library)
    return library


async def rooms(person, room):
    house, call = person.house, person.call
    for path in room, f"{room}/season", f"{room}/season/games", "/my-rooms", "/last-setups":
        await call("GET", path)
    for path in "/server", "/games/millers-hollow/reference":
        await call("GET", path)
    latest, *_ = await call("GET", "/past-games")
    await call("GET", f"/past-games/{latest['id']}")
    await call("POST", "/qr", {"link": f"http://parlour.test/r/{next(_numbers)}"})
    made = await call("POST", "/rooms", {"game": "taboo", "name": "Host", "fromLastSetup": True})
    await call("DELETE", f"/my-rooms/{made['code']}")
    bots = [f"Bot {n}" for n in range(4 * house.scale - 1)]
    await call("POST", "/solo-games", {"game": "millers-hollow", "name": "Host", "bots": bots})


async def files(person, room, library):
    house, call = person.house, person.call
    with house.untimed():
        stranger = await guest(house)
    with house.timing("wall clock", perf_counter):
        await _send(person, f"{room}/uploads?name=New", deck(house, "New"))
        await _send(stranger, "/library/file", library)
        await call("GET", f"{room}/uploads?name=New")
    await call("GET", f"{room}/library")
    saving = {"offered": {"kind": "deck", "name": "New"}, "name": "Kept"}
    saved = await call("POST", f"{room}/library", saving)
    [item] = (each["id"] for each in saved["items"] if each["name"] == "Kept")
    await call("DELETE", f"{room}/uploads?name=New")
    await call("POST", f"{room}/library/use", {"item": item})
    with house.untimed():
        await call("DELETE", f"{room}/uploads?name=Kept")
    await call("GET", "/library")
    await call("GET", "/library/file")
    await call("PATCH", f"/library/items/{item}", {"name": "Renamed"})
    await call("DELETE", f"/library/items/{item}")


async def account(house):
    """A guest with rooms and a library signs up, and another such guest signs in."""
    name, people = f"ann{next(_numbers)}", [await guest(house), await guest(house)]
    with house.untimed():
        for person in people:
            await furnish(person)
    ann, laptop = await people[0].sign_up(name), await people[1].sign_in(name)
    await ann.call("PUT", "/identity")
    await laptop.call("DELETE", "/identity")
    await ann.call("PUT", "/account/password", {"password": PASSWORD, "newPassword": PASSWORD})
    await ann.call("DELETE", "/account/tokens")
    with house.untimed():
        ann = await Person(house, None).sign_in(name)
    await ann.call("POST", "/account/deletion", {"password": PASSWORD})


async def _send(person, path, data):
    reply = await person.send_file(path, data)
    assert reply.is_success, reply.text
