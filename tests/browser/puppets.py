"""A room whose seats are played over the live socket. A phone can look in on any of them."""

import json
from contextlib import ExitStack
from secrets import token_hex

import httpx
from websockets.sync.client import connect

from tests.browser.phone import Phone

NAMES = """
    Ann Bruno Chidi Dalia Emil Freya Goran Hana Ivo Jun Kofi Lena Maximilian Noor Olga Priya Quinn
    Rosa Sven Tariq Uma Viktor Wanda Xavier Yara Zeno Abel Bea Cyrus Dora Enzo Fatima Gus Hugo Ines
    Jonas Kira Luca Mira Nils
""".split()  # noqa: SIM905


def shortened(game, settings):
    """A game has no introduction and no hunch, unless a test asks for them."""
    is_timed = game in ("classic", "millers-hollow")
    settings = {"introduction": False} | settings if game == "impostor" else settings
    return ({"introduction": False, "hunch": False} if is_timed else {}) | settings


class Puppet:
    def __init__(self, name, token, socket):
        self.name, self.token, self._socket = name, token, socket
        self._known = {}
        self._ask({"type": "hello", "token": token}, "update")

    def _ask(self, request, *replies):
        self._socket.send(json.dumps(request))
        while True:
            frame = json.loads(self._socket.recv(timeout=15))
            if frame["type"] == "update":
                self._known |= frame
            if frame["type"] in replies:
                return frame

    def _latest(self, part):
        self._ask({"type": "ping"}, "pong")
        return self._known[part]

    @property
    def seat(self):
        return self._known["you"]

    @property
    def room(self):
        return self._latest("room")

    @property
    def view(self):
        return self._latest("view")

    def send(self, type, **fields):
        request = {"type": "command", "id": token_hex(6), "command": {"type": type, **fields}}
        reply = self._ask(request, "accepted", "refused")
        assert reply["type"] == "accepted", f"{self.name} cannot {type} {fields}: {reply}"

    def go_offline(self):
        self._socket.close()

    def move(self, type, **fields):
        self.send("move", match=self.room["match"], move={"type": type, **fields})

    def play(self, type, **fields):
        """Answer the current prompt of a game of Werewolf."""
        self.move(type, prompt=self.view["promptId"], **fields)

    def answer(self, *picks):
        self.play("answer", picks=picks)

    def pick(self, *tiles):
        """Make the first picks of a secret step, as a phone does."""
        for index, tile in enumerate(tiles):
            self.play("pick", index=index, tile=tile)


class Troupe(ExitStack):
    """Starts a game. The puppets are in seating order, and the first is the host."""

    def __init__(self, server, game, size, *, starts=True, **settings):
        super().__init__()
        api = f"{server.url}/api/live"
        with httpx.Client(base_url=api, trust_env=False, timeout=15) as http:
            tokens = [http.post("/guests").json()["token"] for _ in range(size)]
            headers = {"Authorization": f"Bearer {tokens[0]}"}
            room = http.post("/rooms", json={"name": NAMES[0], "game": game}, headers=headers)
        self.code = room.json()["code"]
        address = f"ws{api.removeprefix('http')}/rooms/{self.code}/socket"
        self.puppets, self._skips = [], 0
        for name, token in zip(NAMES, tokens, strict=False):
            socket = self.enter_context(connect(address, proxy=None, max_queue=None))
            self.puppets.append(Puppet(name, token, socket))
            if name != NAMES[0]:
                self.puppets[-1].send("join", name=name)
        self.host = self.puppets[0]
        self.host.send("configure", game=game, settings=shortened(game, settings))
        if starts:
            self.host.send("start")

    def position(self, puppet):
        return self.puppets.index(puppet)

    def cast_as(self, role):
        def role_of(puppet):
            me = puppet.view["me"]
            return me.get("card", me)["role"]

        return [puppet for puppet in self.puppets if role_of(puppet) == role]

    def hand_over(self, heir):
        if heir is not self.host:
            self.host.send("hand-over", seat=heir.seat)
            self.host = heir

    def skip_step(self):
        room, self._skips = self.host.room, self._skips + 1
        assert self._skips < 1000, "The game does not get to the step that the test waits for"
        self.host.send("skip-step", match=room["match"], step=room["step"])

    def skip_to(self, kind):
        while self.host.view["step"]["kind"] != kind:
            self.skip_step()

    def show(self, phone: Phone, puppet: Puppet) -> None:
        """Open the room on the phone, in the puppet's seat."""
        if phone.page.url == "about:blank":
            phone.page.goto("/healthz")
        phone.page.evaluate("(token) => localStorage.setItem('parlour.token', token)", puppet.token)
        phone.page.goto(f"/r/{self.code}")
