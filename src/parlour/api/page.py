"""Serves the built page, and the health check."""

import gzip
import mimetypes
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from litestar import Litestar, MediaType, Response, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

from parlour.api.rest import HttpRequest
from parlour.api.services import Services
from parlour.storage.errors import StorageError

# Fixed here, because on Windows any installed program can change the system's media types.
_MEDIA_TYPES = {"js": "text/javascript", "css": "text/css", "html": "text/html"}
_POLICY = [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    "img-src 'self' data:",
    "media-src 'self' data: blob:",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
]
_SAFETY_HEADERS = {
    "content-security-policy": "; ".join(_POLICY),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}
_NOT_BUILT = "This copy of Parlour was installed without its page. Run `make run` to build it."


class _File(NamedTuple):
    media_type: str
    plain: bytes
    gzipped: bytes


def page_app(services: Services) -> Litestar:
    built = dict(_read_all(files("parlour") / "page"))

    def serve(request: HttpRequest, name: str, cache_control: str) -> Response[bytes]:
        if (file := built.get(name)) is None:
            raise NotFoundException(_NOT_BUILT if not built else "")
        headers = {"cache-control": cache_control, "vary": "accept-encoding", **_SAFETY_HEADERS}
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(file.plain, media_type=file.media_type, headers=headers)
        headers["content-encoding"] = "gzip"
        return Response(file.gzipped, media_type=file.media_type, headers=headers)

    @get(["/", "/r/{rest:path}"])
    async def index(request: HttpRequest) -> Response[bytes]:
        return serve(request, "index.html", "no-cache")

    @get("/assets/{name:str}")
    async def asset(request: HttpRequest, name: FromPath[str]) -> Response[bytes]:
        return serve(request, f"assets/{name}", "max-age=31536000, immutable")

    @get("/healthz", media_type=MediaType.TEXT)
    async def health() -> Response[str]:
        """Checks with a write, because reads still succeed when the disk is full."""
        try:
            await services.rooms.environment.store.next_number("health checks")
        except StorageError:
            return Response("The database cannot be written to.\n", status_code=503)
        return Response("ok\n")

    return Litestar([index, asset, health], openapi_config=None, logging_config=None)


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
