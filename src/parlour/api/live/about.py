"""What the operator has chosen that every visitor should know."""

from litestar import get

from parlour.api.rest import HttpRequest, services_of
from parlour.games.structs import Message


class AboutServer(Message):
    notice: str
    """The operator's rules, contact and privacy notice, as plain text."""
    needs_hosting_password: bool
    keep_days: int | None
    """After so many days without use, a room of guests is deleted. `None` means never."""


@get("/server")
async def server(request: HttpRequest) -> AboutServer:
    settings = services_of(request).settings
    return AboutServer(settings.notice, bool(settings.hosting_password), settings.keep_days)


ROUTES = [server]
