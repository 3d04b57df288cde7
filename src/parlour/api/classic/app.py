"""The classic API as one app."""

from functools import cache

from litestar import Litestar
from litestar.config.cors import CORSConfig
from litestar.types import ControllerRouterHandler

from parlour.api.classic import auth, games, lobbies
from parlour.api.classic.errors import render_refusal
from parlour.api.rest import rest_app


@cache
def classic_app(cors_origins: tuple[str, ...]) -> Litestar:
    cors = CORSConfig(
        allow_origins=list(cors_origins),
        allow_methods=["GET", "POST"],
        allow_headers=["Authorization", "Content-Type"],
        allow_credentials=True,
    )
    routes: list[ControllerRouterHandler] = [
        auth.router,
        lobbies.router,
        lobbies.start,
        games.router,
    ]
    return rest_app("Parlour classic API", "/api", routes, render_refusal, cors)
