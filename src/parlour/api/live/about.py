"""What the operator has chosen that every visitor should know."""

from litestar import get

from parlour.api.new_rooms import may_host_from_there
from parlour.api.rest import HttpRequest, services_of
from parlour.games.structs import Message


class AboutServer(Message):
    notice: str
    """The operator's rules, contact and privacy notice, as plain text."""
    may_host: bool
    """False for somebody who came through the tunnel, and may only join."""
    needs_hosting_password: bool
    keep_days: int | None
    """After so many days without use, a room of guests is deleted. `None` means never."""


@get("/server")
async def server(request: HttpRequest) -> AboutServer:
    services = services_of(request)
    settings, may_host = services.settings, may_host_from_there(services, request.scope)
    return AboutServer(
        settings.notice, may_host, bool(settings.hosting_password), settings.keep_days
    )


ROUTES = [server]
