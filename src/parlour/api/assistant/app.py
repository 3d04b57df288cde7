"""The Assistant API as one app."""

from litestar import Litestar, get
from litestar.config.cors import CORSConfig
from litestar.types import ControllerRouterHandler

from parlour.api.assistant import games, shapes, users
from parlour.api.assistant.errors import render_refusal
from parlour.api.assistant.vocabulary import ROLES
from parlour.api.rest import rest_app
from parlour.api.services import Services
from parlour.games.werewolf.hollow.cards import FACTS


@get("/")
async def about() -> shapes.About:
    """The name and version of the API that this one stands in for."""
    return shapes.About("🐺 Werewolves Assistant API", "0.11.0")


@get("/roles")
async def roles() -> list[shapes.Role]:
    """The 27 roles that this API's clients know."""
    return [
        shapes.Role(f"{n:024x}", c.role, c.side, c.kind, c.most, c.fewest, c.recommended_players)
        for n, c in enumerate((FACTS[role] for role in ROLES), 1)
    ]


def assistant_app(services: Services) -> Litestar:
    cors = CORSConfig(
        allow_methods=["GET", "POST", "PATCH"], allow_headers=["Authorization", "Content-Type"]
    )
    routes: list[ControllerRouterHandler] = [about, roles, users.router, games.router]
    return rest_app(
        services, "Parlour Assistant API", "/api/assistant", routes, render_refusal, cors
    )
