"""Wires the parts together, and hands each request to its protocol."""

import re

from parlour.accounts.passwords import Passwords
from parlour.accounts.service import Accounts
from parlour.api.asgi import App, Receive, Scope, Send
from parlour.api.assistant.app import assistant_app
from parlour.api.classic.app import classic_app
from parlour.api.live.routes import live_app
from parlour.api.live.session import Session
from parlour.api.page import page_app
from parlour.api.rate_limits import RateLimits
from parlour.api.services import Services
from parlour.api.taboo.lobby import Lobby
from parlour.api.taboo.session import RoomSession
from parlour.clock import Clock, wall_clock
from parlour.games.catalogue import all_games
from parlour.rooms.environment import Environment
from parlour.rooms.registry import Rooms
from parlour.settings import Settings
from parlour.storage.database import Database
from parlour.storage.rooms import RoomStore
from parlour.storage.users import UserStore
from parlour.words import word_sets

_LIVE_SOCKET = re.compile(r"/api/live/rooms/([^/]+)/socket")


def build_services(
    settings: Settings,
    database: Database,
    clock: Clock = wall_clock,
    passwords: Passwords | None = None,
) -> Services:
    rooms = Rooms(Environment(RoomStore(database), all_games(word_sets(settings.words)), clock))
    accounts = Accounts(UserStore(database), passwords or Passwords(), clock)
    limits = RateLimits(settings.rates, enabled=settings.rate_limits)
    return Services(settings, rooms, accounts, limits)


class Parlour:
    """The ASGI app. Each protocol has an app of its own, for its own CORS and error shapes."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._lobby = Lobby(services)
        self._http: list[tuple[str, App]] = [
            ("/api/live/", live_app(services)),
            ("/api/assistant/", assistant_app(services)),
            ("/api/", classic_app(services)),
            ("", page_app(services)),
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        if scope["type"] == "http":
            app = next(app for prefix, app in self._http if f"{path}/".startswith(prefix))
            await app(scope, receive, send)
        elif live := _LIVE_SOCKET.fullmatch(path):
            await Session(self._services, live[1], receive, send).run()
        elif path == "/lobby":
            await self._lobby.serve(scope, receive, send)
        else:
            await RoomSession(self._services, path, receive, send).run()
