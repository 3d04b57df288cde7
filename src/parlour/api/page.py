"""Serves the built page, and the health check."""

import gzip
import mimetypes
import re
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple
from urllib.parse import urlsplit

from litestar import HttpMethod, Litestar, MediaType, Response, get, route
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

from parlour.api.asgi import THROUGH_THE_TUNNEL
from parlour.api.health import HealthCheck
from parlour.api.rest import HOST, HttpRequest
from parlour.api.services import Services

# Fixed here, because on Windows any installed program can change the system's media types.
_MEDIA_TYPES = {
    "js": "text/javascript",
    "css": "text/css",
    "html": "text/html",
    "mp4": "video/mp4",
    "woff2": "font/woff2",
}
_POLICY = [
    "default-src 'none'",
    "font-src 'self'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "media-src 'self' data: blob:",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-src 'self'",
]
_SAFETY_HEADERS = {
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}
_GET_OR_HEAD = [HttpMethod.GET, HttpMethod.HEAD]
_RANGE = re.compile(r"bytes=([0-9]{1,12})-([0-9]{0,12})")
_TV = re.compile(r"/r/[^/]+/tv")
_NOT_BUILT = "This copy of Parlour was installed without its page. Run `make run` to build it."


class _File(NamedTuple):
    media_type: str
    plain: bytes
    gzipped: bytes


def page_app(services: Services) -> Litestar:
    health_check = HealthCheck(services.rooms.environment)
    built = _built_files()

    def serve(request: HttpRequest, name: str, cache_control: str) -> Response[bytes]:
        if (file := built.get(name)) is None:
            raise NotFoundException(_NOT_BUILT if not built else "")
        headers = {"cache-control": cache_control, "vary": "accept-encoding", **_SAFETY_HEADERS}
        headers["content-security-policy"] = _policy(request, services.settings.public_url)
        if span := _RANGE.fullmatch(request.headers.get("range", "")):
            return _part_of(file, span, headers)
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(file.plain, media_type=file.media_type, headers=headers)
        headers["content-encoding"] = "gzip"
        return Response(file.gzipped, media_type=file.media_type, headers=headers)

    @route(["/", "/r/{rest:path}"], http_method=_GET_OR_HEAD)
    async def index(request: HttpRequest) -> Response[bytes]:
        if request.client and THROUGH_THE_TUNNEL not in request.scope:
            services.reach.note_visitor(request.client.host)
        return serve(request, "index.html", "no-cache")

    @get("/assets/{name:str}")
    async def asset(request: HttpRequest, name: FromPath[str]) -> Response[bytes]:
        return serve(request, f"assets/{name}", "max-age=31536000, immutable")

    @route("/healthz", http_method=_GET_OR_HEAD, media_type=MediaType.TEXT)
    async def health() -> Response[str]:
        if await health_check.passes():
            return Response("ok\n")
        return Response("The database cannot be written to.\n", status_code=503)

    return Litestar([index, asset, health], openapi_config=None, logging_config=None)


def _part_of(file: _File, span: re.Match[str], headers: dict[str, str]) -> Response[bytes]:
    """Safari plays a video only from a server that answers for a part of it."""
    size, first = len(file.plain), int(span[1])
    last = min(int(span[2] or size), size - 1)
    if first > last:
        return Response(b"", status_code=416, headers={"content-range": f"bytes */{size}"})
    headers["content-range"] = f"bytes {first}-{last}/{size}"
    part = file.plain[first : last + 1]
    return Response(part, status_code=206, media_type=file.media_type, headers=headers)


def _policy(request: HttpRequest, public_url: str | None) -> str:
    """Before version 16, Safari does not count a page's own sockets as `'self'`."""
    hosts = dict.fromkeys([request.headers.get("host", ""), urlsplit(public_url or "").netloc])
    # A policy cannot name an IPv6 address.
    nameable = [host for host in hosts if HOST.fullmatch(host) and "[" not in host]
    sockets = [f"{scheme}://{host}" for host in nameable for scheme in ("ws", "wss")]
    # On a call, a player's page has the TV in a frame.
    framers = "'self'" if _TV.fullmatch(request.url.path) else "'none'"
    connections = " ".join(["connect-src 'self'", *sockets])
    return "; ".join([*_POLICY, f"frame-ancestors {framers}", connections])


@cache
def _built_files() -> dict[str, _File]:
    return dict(_read_all(files("parlour") / "page"))


def _read_all(folder: Traversable, prefix: str = "") -> list[tuple[str, _File]]:
    found = []
    for entry in folder.iterdir() if folder.is_dir() else ():
        if entry.is_dir():
            found += _read_all(entry, f"{prefix}{entry.name}/")
        else:
            data = entry.read_bytes()
            found.append(
                (prefix + entry.name, _File(_media_type(entry.name), data, gzip.compress(data)))
            )
    return found


def _media_type(name: str) -> str:
    known = _MEDIA_TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
    return known or "application/octet-stream"
