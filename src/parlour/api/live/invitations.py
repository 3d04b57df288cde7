"""The link that leads to a room, and QR codes."""

import asyncio
import ipaddress
from functools import lru_cache
from typing import Annotated
from urllib.parse import urlsplit

import segno
from litestar import get, post
from litestar.params import FromPath
from msgspec import Meta

from parlour.api.live.access import find_room
from parlour.api.rate_limits import address_of
from parlour.api.rest import HOST, HttpRequest, documents_body, services_of, spend_for_address
from parlour.games.structs import Message
from parlour.reach import network
from parlour.rooms.core.codec import parse


class Invitation(Message):
    """What the holder of a code learns before joining."""

    code: str
    game: str
    link: str
    qr: list[str]
    """The QR code of the link without its margin: one string of `0` and `1` for each row."""
    is_local: bool
    """The link works only on the server's own network."""


class Link(Message):
    link: Annotated[str, Meta(min_length=1, max_length=400)]


@get("/rooms/{code:str}")
async def invitation(request: HttpRequest, code: FromPath[str]) -> Invitation:
    """The link and QR code that lead to a room."""
    room = (await find_room(services_of(request), address_of(request.scope), code)).room
    link = f"{_address_for_guests(request)}/r/{room.code}"
    await spend_for_address(request, "connections")
    is_local = network.is_local(urlsplit(link).hostname or "")
    return Invitation(room.code, room.game, link, _qr_rows(link), is_local)


@post("/qr", status_code=200, operation_class=documents_body(Link))
async def qr_code(request: HttpRequest) -> list[str]:
    """The QR code of any link, as in an invitation. A link may be secret, so it is in the body."""
    await spend_for_address(request, "heavy-requests")
    return await asyncio.to_thread(_qr_rows, parse(await request.body(), Link).link)


ROUTES = [invitation, qr_code]


@lru_cache(256)
def _qr_rows(link: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]


def _address_for_guests(request: HttpRequest) -> str:
    """The address that the caller used, unless it is one that only this machine can reach."""
    reach, host = services_of(request).reach, request.headers.get("host", "")
    address = HOST.fullmatch(host)
    if reach.fixed_url() or not address or _is_this_machine(address[1].strip("[]")):
        return reach.guest_url()
    return f"{request.scope['scheme']}://{host}"


def _is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
