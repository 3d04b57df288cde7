"""Who may open a room, whatever the protocol."""

import secrets

from parlour.api.asgi import THROUGH_THE_TUNNEL, Scope
from parlour.api.rate_limits import address_of
from parlour.api.services import Services
from parlour.games.interface import Refusal


def may_host_from_there(services: Services, scope: Scope) -> bool:
    return THROUGH_THE_TUNNEL not in scope or services.settings.allows_far_hosts


def require_a_place_to_host_from(services: Services, scope: Scope) -> None:
    if not may_host_from_there(services, scope):
        raise Refusal("hosting-is-local")


async def allow_a_room(services: Services, scope: Scope, password: str = "") -> None:
    require_a_place_to_host_from(services, scope)
    await require_the_password(services, scope, password)
    await services.limits.spend("rooms", address_of(scope))


async def require_the_password(services: Services, scope: Scope, password: str = "") -> None:
    """A request that has no field for the password takes it from a header."""
    address, limits = address_of(scope), services.limits
    if needed := services.settings.hosting_password:
        given = password.encode() or dict(scope["headers"]).get(b"hosting-password", b"")
        await limits.require_some_left("hosting-password", address)
        if not secrets.compare_digest(given.strip(), needed.strip().encode()):
            if given:
                await limits.spend("hosting-password", address)
            raise Refusal("hosting-password")
