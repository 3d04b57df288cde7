"""Games set up so that the same move can be made again and again. Each has `move` and `close`."""

import asyncio
import itertools
import secrets
import time

from benchmarks.wire import Countdown, Http, WebSocket, decode
from tests.support import recordings


class VotingRoom:
    """Millers Hollow over the live protocol. Ballots are open, so each one reaches everybody."""

    @classmethod
    async def open(cls, ports, players=8):
        self, http = cls(), Http(ports[0])
        tokens = [(await http.json("POST /api/live/guests"))["token"] for _ in range(players)]
        room = {"name": "p0", "game": "millers-hollow"}
        self.code = (await http.json("POST /api/live/rooms", room, tokens[0]))["code"]
        http.close()
        self.host_token, self.sockets, self.view_bytes = tokens[0], [], 0
        self._ids, self._replies = itertools.count(), asyncio.Queue()
        for seat, token in enumerate(tokens):
            path = f"/api/live/rooms/{self.code}/socket"
            self.sockets.append(await WebSocket.open(ports[seat % len(ports)], path, self._hear))
            self.sockets[seat].send({"type": "hello", "token": token})
            await self.do(seat, "join", name=f"p{seat}")
        return self

    async def start(self):
        await self.do(
            0, "configure", game="millers-hollow", settings={"options": {"voteSeconds": 600}}
        )
        await self.do(0, "start")
        for seat in range(len(self.sockets)):
            await self.do(seat, "move", match=1, move={"type": "answer", "prompt": 1})
        await asyncio.sleep(0.1)
        self._updates, self._candidate = Countdown(), 1
        for socket in self.sockets:
            socket.on_frame = self._count
        return self

    async def do(self, seat, type, **fields):
        assert (refusal := await self.attempt(seat, type, **fields)) is None, refusal

    async def attempt(self, seat, type, **fields):
        """Gives the code of a refusal, or `None`."""
        self._send(seat, {"type": type, **fields})
        return decode(await self._replies.get()).get("problem", {}).get("code")

    async def move(self):
        """Gives the seconds from the vote to the last player's update."""
        self._candidate, sent = 3 - self._candidate, time.perf_counter()
        everyone_has_it = self._updates.expect(len(self.sockets))
        vote = {"type": "answer", "prompt": 2, "picks": [self._candidate]}
        self._send(0, {"type": "move", "match": 1, "move": vote})
        await everyone_has_it
        return time.perf_counter() - sent

    def close(self):
        for socket in self.sockets:
            socket.close()

    def _send(self, seat, command):
        self.sockets[seat].send(
            {"type": "command", "id": f"{next(self._ids):010}", "command": command}
        )

    def _hear(self, frame):
        if not frame.startswith(b'{"type":"update"'):
            self._replies.put_nowait(frame)

    def _count(self, frame):
        assert not frame.startswith(b'{"type":"refused"'), frame
        if b'"view":' in frame:
            self.view_bytes = len(frame)
            self._updates.tick()


class TabooRoom:
    """Eight players over the bari protocol, with 960 cards to get through in one turn."""

    @classmethod
    async def open(cls, port, decks=("kids", "everyday", "expert")):
        self, heard = cls(), asyncio.Queue()

        async def until(name):
            while (message := decode(await heard.get()))[0] != name:
                pass
            return message

        lobby = await WebSocket.open(
            port, "/lobby", lambda f: f.startswith(b'["HOST') and heard.put_nowait(f)
        )
        lobby.send(
            [
                "HOST",
                "taboo",
                {"numTeams": 2, "turnDurationSec": 180, "numTurns": 8, "wordSets": decks},
            ]
        )
        path, self.sockets = f"/{(await until('HOST-OKAY'))[1]}", {}
        lobby.close()
        for name in (f"p{seat}" for seat in range(8)):
            self.sockets[name] = await WebSocket.open(port, path, heard.put_nowait)
            self.sockets[name].send(["JOIN", name, 0])
            await until("JOIN-OKAY")
        for socket in self.sockets.values():
            socket.send(["READY"])
        self._giver = self.sockets[(await until("WAIT-FOR-KICKOFF"))[2]]
        self._cards, self._word = Countdown(), 1
        for socket in self.sockets.values():
            socket.on_frame = lambda frame: b"IN_PLAY" in frame and self._cards.tick()
        await self._act("KICKOFF")
        return self

    async def move(self):
        self._word += 1
        await self._act("COMPLETED" if self._word % 4 else "DISCARD", 1, self._word - 1)

    def close(self):
        for socket in self.sockets.values():
            socket.close()

    async def _act(self, *message):
        dealt = self._cards.expect(8 + 5)  # The public form to all; the secret one to five.
        self._giver.send(message)
        await dealt


class ClassicPoller:
    @classmethod
    async def open_many(cls, port, connections):
        """Connections that poll one game of eight."""
        http, tokens = Http(port), [await classic_account(port) for _ in range(8)]
        lobby = (
            f"/api/lobbies/{(await http.json('POST /api/lobbies', {}, tokens[0][1]))['lobbyCode']}"
        )
        for _, token in tokens[1:]:
            await http.raw(f"POST {lobby}/join", None, token)
            await http.raw(f"POST {lobby}/ready", None, token)
        game = await http.json(f"POST {lobby}/start", None, tokens[0][1])
        http.close()
        return [cls(port, game["id"], tokens[number % 8][1]) for number in range(connections)]

    def __init__(self, port, game_id, token):
        self._http, self._call, self._token = Http(port), f"GET /api/games/{game_id}/state", token
        self.close = self._http.close

    async def move(self):
        await self._http.raw(self._call, None, self._token)


async def classic_account(port):
    name, http = secrets.token_hex(8), Http(port)
    account = {"username": name, "email": f"{name}@example.com", "password": "moonlit"}
    token = (await http.json("POST /api/auth/register", account))["token"]
    http.close()
    return name, token


class AssistantReplayer:
    """Makes the accepted writes of games that were recorded from the original server."""

    @staticmethod
    def recorded_games():
        return [record["steps"] for record in recordings.recorded_games()]

    @classmethod
    async def open(cls, port):
        self, account = (
            cls(),
            {"email": f"{secrets.token_hex(8)}@example.com", "password": "moonlit"},
        )
        self._http = Http(port)
        await self._http.raw("POST /api/assistant/users", account)
        self._token = (await self._http.json("POST /api/assistant/users/login", account))["token"]
        return self

    async def replay(self, steps):
        """Gives the number of plays. Creating and cancelling games count towards their cost."""
        plays, game = 0, None
        for step in steps:
            method, path = step["call"].split(" ")
            if "changes" in step and method != "GET" and "on" not in step:
                path = path.replace("{game}", game["_id"]) if game else path
                body = recordings.with_ids(step.get("body"), game)
                game = await self._http.json(f"{method} /api/assistant{path}", body, self._token)
                plays += path.endswith("/play")
        if game and game["status"] == "playing":
            cancel = f"PATCH /api/assistant/games/{game['_id']}"
            await self._http.raw(cancel, {"status": "canceled"}, self._token)
        return plays
