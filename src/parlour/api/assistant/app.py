"""The Assistant API as one app."""

from functools import cache

from litestar import Litestar, get
from litestar.config.cors import CORSConfig
from litestar.types import ControllerRouterHandler

from parlour.api.assistant import games, roles, shapes, users
from parlour.api.assistant.errors import render_refusal
from parlour.api.rest import rest_app


@get("/")
async def about() -> shapes.About:
    """The name and version of the API that this one stands in for."""
    return shapes.About("🐺 Werewolves Assistant API", "0.11.0")


@cache
def assistant_app() -> Litestar:
    cors = CORSConfig(
        allow_methods=["GET", "POST", "PATCH"], allow_headers=["Authorization", "Content-Type"]
    )
    routes: list[ControllerRouterHandler] = [
        about,
        roles.listing,
        roles.picture,
        users.router,
        games.router,
    ]
    return rest_app("Parlour Assistant API", "/api/assistant", routes, render_refusal, cors)
