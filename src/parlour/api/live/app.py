"""The live protocol's HTTP routes, put together from its features."""

from functools import cache
from typing import Any

from litestar import Litestar, Response

from parlour.api.live import (
    about,
    identity,
    invitations,
    library,
    my_rooms,
    past_games,
    rooms,
    solo,
    uploads,
    welcome,
)
from parlour.api.rest import rest_app
from parlour.games.interface import Refusal

_FEATURES = (
    about,
    identity,
    invitations,
    library,
    my_rooms,
    past_games,
    rooms,
    solo,
    uploads,
    welcome,
)

BODIES = (
    about.AboutServer,
    identity.Guest,
    identity.Identity,
    identity.NameAndPassword,
    identity.PasswordChange,
    identity.PasswordCheck,
    invitations.Invitation,
    library.Library,
    library.Imported,
    library.Saving,
    library.LastSetupView,
    my_rooms.MyRoom,
    my_rooms.SeasonGame,
    my_rooms.SeasonView,
    past_games.PastGame,
    rooms.NewRoom,
    rooms.RoomMade,
    rooms.OpenTable,
    solo.SoloGame,
    welcome.Welcome,
)
"""Wire types that are not reached through a frame type, listed for the TypeScript generator."""

_STATUSES = {
    "unauthorized": 401,
    "hosting-password": 403,
    "hosting-is-local": 403,
    "room-not-found": 404,
    "game-not-found": 404,
    "item-not-found": 404,
    "no-such-route": 404,
    "method-not-allowed": 405,
    "body-too-large": 413,
    "too-many-requests": 429,
    "stored-too-much": 429,
    "internal-error": 500,
    "room-damaged": 500,
    "storage-unavailable": 503,
    "server-full": 503,
}


@cache
def live_app() -> Litestar:
    routes = [route for feature in _FEATURES for route in feature.ROUTES]
    return rest_app("Parlour live protocol", "/api/live", routes, _render_refusal)


def _render_refusal(refusal: Refusal) -> Response[Any]:
    status = _STATUSES.get(refusal.code, 400)
    return Response(refusal.problem, status_code=status)
