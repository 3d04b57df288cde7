"""The classic API as one app."""

from litestar import Litestar
from litestar.config.cors import CORSConfig
from litestar.types import ControllerRouterHandler

from parlour.api.classic import auth, games, lobbies
from parlour.api.classic.errors import render_refusal
from parlour.api.rest import rest_app
from parlour.api.services import Services


def classic_app(services: Services) -> Litestar:
    cors = CORSConfig(
        allow_origins=list(services.settings.cors_origins),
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
    return rest_app(services, "Parlour classic API", "/api", routes, render_refusal, cors)
