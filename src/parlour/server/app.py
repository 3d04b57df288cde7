"""Wires the parts together, and hands each request to its protocol."""

import re
from collections.abc import Callable

from parlour.api import blocked_sockets
from parlour.api.asgi import App, Receive, Scope, Send
from parlour.api.assistant.app import assistant_app
from parlour.api.bari import wire as bari
from parlour.api.bari.lobby import Lobby
from parlour.api.bari.session import RoomSession
from parlour.api.classic.app import classic_app
from parlour.api.files import Files
from parlour.api.live import session as live
from parlour.api.live.app import live_app
from parlour.api.live.session import Session
from parlour.api.page import page_app
from parlour.api.rate_limits import VISITOR, RateLimits, address_of
from parlour.api.services import SERVICES, Services
from parlour.api.socket_gate import SocketGate
from parlour.api.sockets import Socket
from parlour.clock import Clock
from parlour.games.catalogue import all_games
from parlour.games.interface import Refusal
from parlour.people.accounts.passwords import Passwords
from parlour.people.accounts.service import Accounts
from parlour.people.belongings import Belongings
from parlour.people.kinds import Kinds
from parlour.people.library import Libraries
from parlour.reach.addresses import Reach
from parlour.rooms.core.refused_words import RefusedWords
from parlour.rooms.runtime.cluster import Cluster
from parlour.rooms.runtime.environment import Environment
from parlour.rooms.runtime.peers import Peers
from parlour.rooms.runtime.registry import Rooms
from parlour.rooms.runtime.space import Space
from parlour.server.decks import word_sets
from parlour.settings import Settings
from parlour.storage.clock import ClockStore
from parlour.storage.database import Database
from parlour.storage.departures import DepartureStore
from parlour.storage.history import HistoryStore
from parlour.storage.leases import LeaseStore
from parlour.storage.library import LibraryStore
from parlour.storage.rooms import RoomStore
from parlour.storage.users import UserStore

_LIVE_SOCKET = re.compile(r"/api/live/rooms/([^/]+)/socket")
_HTTP_APPS: dict[str, Callable[[Services], App]] = {
    "/api/live/": lambda services: live_app(),
    "/api/assistant/": lambda services: assistant_app(),
    "/api/": lambda services: classic_app(services.settings.cors_origins),
    "": page_app,
}


def build_services(
    settings: Settings,
    database: Database,
    clock: Clock | None = None,
    passwords: Passwords | None = None,
) -> Services:
    clock, clock_store = clock or Clock(), ClockStore(database)
    clock_store.resume(clock)
    games, peers = all_games(word_sets(settings.words)), _peers(settings, database, clock)
    limits = RateLimits(settings.rates if settings.rate_limits else None, clock, settings.redis)
    store, space = RoomStore(database), Space(database, limits.for_storage())
    refused_words = RefusedWords(settings.refused_words)
    rooms = Rooms(Environment(store, games, clock, clock_store, peers, space, refused_words))
    accounts = Accounts(UserStore(database), passwords or Passwords(), clock)
    gate = SocketGate(settings, limits)
    libraries, history = Libraries(LibraryStore(database), Kinds(games)), HistoryStore(database)
    belongings = Belongings(accounts, DepartureStore(database), history, rooms)
    reach = Reach(settings)
    return Services(
        settings, rooms, accounts, libraries, history, belongings, limits, gate, reach, Files()
    )


def _peers(settings: Settings, database: Database, clock: Clock) -> Peers:
    if settings.redis is None:
        return Peers(clock)
    from parlour.storage.wakeups import Wakeups

    return Cluster(clock, LeaseStore(database), Wakeups(settings.redis))


class Parlour:
    """The ASGI app. Each protocol has an app of its own, for its own CORS and error shapes."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._lobby = Lobby(services)
        self._blocked_sockets = blocked_sockets.BlockedSockets(services.rooms.environment.clock)
        self._apps: dict[str, App] = {}

    def prepare(self) -> None:
        """Build every protocol's app now, rather than at its first request."""
        for prefix in _HTTP_APPS:
            self._app_for(prefix)

    def _app_for(self, path: str) -> App:
        prefix = next(prefix for prefix in _HTTP_APPS if path.startswith(prefix))
        if prefix not in self._apps:
            self._apps[prefix] = _HTTP_APPS[prefix](self._services)
        return self._apps[prefix]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        VISITOR.set(address_of(scope))
        if scope["type"] != "http":
            await self._serve_socket(scope, receive, send)
        elif blocked_sockets.PATHS.fullmatch(path):
            await self._blocked_sockets.answer(send)
        else:
            scope.setdefault("state", {})[SERVICES] = self._services
            await self._app_for(f"{path}/")(scope, receive, send)

    async def _serve_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        services, path = self._services, scope["path"]
        socket, room = (
            Socket(scope, receive, send, services.limits.for_one_socket()),
            _LIVE_SOCKET.fullmatch(path),
        )
        try:
            address = await services.socket_gate.enter(scope)
        except Refusal as refusal:
            await socket.turn_away(
                live.refusal_frame(refusal) if room else bari.refusal_frame(refusal)
            )
            return
        try:
            if room:
                await Session(services, room[1], socket, address).run()
            elif path == "/lobby":
                await self._lobby.serve(socket, scope)
            else:
                await RoomSession(services, path, socket).run()
        finally:
            services.socket_gate.leave(address)
