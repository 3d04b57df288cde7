"""The controls of the welcome page. Only the browser that `parlour` opened has their key.

Coming from this machine proves nothing, because a tunnel's visitors do too.
"""

import secrets

from litestar import delete, get, put

from parlour.api.rest import BEARER, HttpRequest, credentials, documents_body, services_of
from parlour.games.interface import Refusal
from parlour.games.structs import Message
from parlour.reach.addresses import Reach
from parlour.reach.tunnel import TunnelState
from parlour.rooms.core.codec import parse


class Welcome(Message):
    url: str
    """For guests."""
    host_url: str
    """Where a phone can open a room."""
    lan_urls: list[str]
    """Those that it could be changed to."""
    has_phone_arrived: bool
    sharing: TunnelState
    sharing_error: str | None
    """cloudflared's last, in its own words."""


class ChosenAddress(Message):
    url: str


@get("/welcome", security=BEARER)
async def status(request: HttpRequest) -> Welcome:
    """How phones reach this server, and whether one has."""
    return _welcome(_reach(request))


@put("/welcome/address", security=BEARER, operation_class=documents_body(ChosenAddress))
async def choose_address(request: HttpRequest) -> Welcome:
    """Put another of this machine's addresses in links."""
    reach, chosen = _reach(request), parse(await request.body(), ChosenAddress)
    if chosen.url not in reach.lan_urls():
        raise Refusal("bad-request", field="url")
    reach.chosen_url = chosen.url
    return _welcome(reach)


@put("/welcome/sharing", security=BEARER)
async def share(request: HttpRequest) -> Welcome:
    """Start a tunnel, which makes the server public."""
    reach = _reach(request)
    reach.tunnel.start()
    return _welcome(reach)


@delete("/welcome/sharing", security=BEARER, status_code=200)
async def stop_sharing(request: HttpRequest) -> Welcome:
    reach = _reach(request)
    await reach.tunnel.stop()
    return _welcome(reach)


ROUTES = [status, choose_address, share, stop_sharing]


def _reach(request: HttpRequest) -> Reach:
    services = services_of(request)
    key = services.settings.welcome_key
    if key is None or not secrets.compare_digest(credentials(request).encode(), key.encode()):
        raise Refusal("unauthorized")
    return services.reach


def _welcome(reach: Reach) -> Welcome:
    return Welcome(
        reach.guest_url(),
        reach.host_url(),
        reach.choices_of_host_url(),
        reach.has_phone_arrived,
        reach.tunnel.state,
        reach.tunnel.error,
    )
