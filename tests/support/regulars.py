"""People who come back every week, as the live protocol's HTTP routes see them."""

from tests.support.house import bearer

DECK = b"kite,wind,string\nmoon,night,sky\n"
PASSWORD = "six or more"


class Person:
    def __init__(self, house, token):
        self.house, self.token = house, token

    async def attempt(self, method, path, body=None):
        return await self.house.call(method, f"/api/live{path}", body, self.token)

    async def call(self, method, path, body=None):
        status, reply = await self.attempt(method, path, body)
        assert status == 200, reply
        return reply

    async def refusal(self, method, path, body=None):
        status, reply = await self.attempt(method, path, body)
        assert 400 <= status < 500, reply
        return reply["code"]

    async def send_file(self, path, data):
        url = f"/api/live{path}"
        return await self.house.http.post(url, content=data, headers=bearer(self.token))

    async def open_room(self, game, **more):
        made = await self.call("POST", "/rooms", {"name": "Host", "game": game, **more})
        return await self.house.phone(made["code"], self.token)

    async def upload(self, room, name, deck=DECK):
        (await self.send_file(f"/rooms/{room.code}/uploads?name={name}", deck)).raise_for_status()

    async def save(self, room, kind, name, source="", **more):
        body = {"offered": {"kind": kind, "name": source}, "name": name, **more}
        return await self.call("POST", f"/rooms/{room.code}/library", body)

    async def items(self):
        return {item["name"]: item for item in (await self.call("GET", "/library"))["items"]}

    async def use(self, room, name):
        item = (await self.items())[name]["id"]
        await self.call("POST", f"/rooms/{room.code}/library/use", {"item": item})
        await room.reload()

    async def sign_up(self, name="Ann"):
        return await self.sign_in(name, path="/account")

    async def sign_in(self, name="Ann", password=PASSWORD, path="/account/tokens"):
        self.token = (await self.call("POST", path, {"name": name, "password": password}))["token"]
        return self

    async def rooms(self):
        return [room["code"] for room in await self.call("GET", "/my-rooms")]

    async def season(self, room):
        return await self.call("GET", f"/rooms/{room.code}/season")


async def guest(house):
    return Person(house, await house.guest())


def owner_of(phone):
    return Person(phone.house, phone.token)


async def club(house, names=("Ann", "Ben", "Cy", "Di")):
    """A game master, and a phone for each name."""
    settings = {"casting": "custom", "cast": {"werewolf": 1}, "options": {"hasSheriff": False}}
    return await house.party(["Master", *names], "game-master", settings)


async def order(master, move, **fields):
    await master.move(move, prompt=master.view["console"]["prompt"], **fields)


async def deal(master, wolf=0):
    await master.do("start", absent="deal-in")
    await order(master, "deal", recorded={wolf: "werewolf"})


async def play(master, wolf=0):
    """A whole game. The wolf eats the next player, and is voted out."""
    await deal(master, wolf)
    victim = (wolf + 1) % len(master.view["seats"])
    await order(master, "decide", decision={"targets": [{"player": victim}]})
    await order(master, "decide", decision={"totals": [{"candidate": wolf, "votes": 1}]})
    assert master.room["over"]
