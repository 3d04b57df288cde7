"""/lobby: the status of every listed room, and new rooms."""

from weakref import WeakKeyDictionary

from msgspec import UNSET, Raw

from parlour.api.asgi import Scope
from parlour.api.bari import hosting, requests
from parlour.api.bari.wire import dispatch, frame
from parlour.api.new_rooms import allow_a_room
from parlour.api.services import Services
from parlour.api.sockets import Socket
from parlour.games.interface import Refusal
from parlour.games.taboo import results
from parlour.games.taboo.game import Taboo
from parlour.games.taboo.state import TabooStage, TabooState
from parlour.rooms.core.codec import parse
from parlour.rooms.core.room import Room
from parlour.rooms.runtime.open_room import OpenRoom

MOST_LISTED = 2000

_GAME_STATES = {
    TabooStage.GATHERING: "WAITING_FOR_GAME_TO_START",
    TabooStage.OFFERED: "WAITING_FOR_KICKOFF",
    TabooStage.PLAYING: "TURN",
    TabooStage.OVER: "GAME_OVER",
}


class Lobby:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._sockets: dict[Socket, set[str] | None] = {}
        """While a socket's first listing loads, the rooms whose newer status it has been sent."""
        self._times_opened = 0
        """Goes up when somebody enters an empty lobby, where changes have not been tracked."""
        self._last_told = WeakKeyDictionary[OpenRoom, tuple[int, TabooStage, list[int]]]()
        self._observers = services.rooms.environment.observers

    async def serve(self, socket: Socket, scope: Scope) -> None:
        async def host(wanted: requests.Request) -> None:
            if not isinstance(wanted, requests.Host) or wanted.game != Taboo.name:
                raise Refusal("unknown-game")
            if wanted.surplus is not UNSET:
                raise Refusal("bad-request")
            parameters = parse(wanted.parameters, requests.HostParameters)
            await allow_a_room(self._services, scope)
            opened = await hosting.host(self._services.rooms, parameters)
            socket.send(frame("HOST-OKAY", opened.room.code))

        try:
            await socket.serve(
                lambda data: dispatch(socket, data, requests.IN_THE_LOBBY, host),
                lambda: self._welcome(socket),
            )
        finally:
            self._sockets.pop(socket, None)
            if not self._sockets and self._room_changed in self._observers:
                self._observers.remove(self._room_changed)

    async def _welcome(self, socket: Socket) -> None:
        if self._room_changed not in self._observers:
            self._observers.append(self._room_changed)
            self._times_opened += 1
        told = self._sockets[socket] = set[str]()
        listed = await self._services.rooms.listed(MOST_LISTED)
        socket.send(*(_status(room, state) for room, state in listed if room.code not in told))
        self._sockets[socket] = None

    def _room_changed(self, opened: OpenRoom) -> None:
        room = opened.room
        if not room.policy.is_listed or room.policy.origin != hosting.ORIGIN:
            return
        sockets = [seat.socket_count for seat in room.seats]
        summary = (self._times_opened, opened.state.stage, sockets)
        if self._last_told.get(opened) == summary:
            return
        self._last_told[opened] = summary
        status = _status(room, opened.state)
        for socket, told in self._sockets.items():
            socket.send(status)
            if told is not None:
                told.add(room.code)


def _status(room: Room, game: TabooState) -> bytes:
    seats, parameters = {seat.id: seat for seat in room.seats}, Raw(room.notes)
    status = {
        "gameState": _GAME_STATES[game.stage],
        "hostParameters": parameters,
        "hostParams": parameters,
        "clientCount": {
            team: {seats[p.seat].name: seats[p.seat].socket_count for p in game.members(team)}
            for team in game.teams
        },
        "winners": results.outcome(game).winners,
    }
    return frame("GAME-STATUS", room.code, status)
