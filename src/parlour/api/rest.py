"""What the REST protocols share: a Litestar app each, with its own error shape and OpenAPI."""

import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from litestar import Litestar, Request, Response
from litestar.config.cors import CORSConfig
from litestar.exceptions import HTTPException, InternalServerException
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, Operation, SecurityScheme
from litestar.types import ControllerRouterHandler

from parlour.api.rate_limits import address_of
from parlour.api.services import SERVICES, Services
from parlour.games.interface import Refusal
from parlour.storage.errors import Damaged, StorageError

MAX_BODY_BYTES = 64 * 1024

HttpRequest = Request[Any, Any, Any]

HOST = re.compile(r"([\w.-]{1,253}|\[[0-9a-fA-F:]{2,39}\])(:\d{1,5})?", re.ASCII)
"""A `Host` header that is safe to repeat in a link or in another header."""

BEARER: list[dict[str, list[str]]] = [{"bearer": []}]

_HTTP_REFUSALS = {404: "no-such-route", 405: "method-not-allowed", 413: "body-too-large"}

logger = logging.getLogger(__name__)


class _Request(HttpRequest):
    async def body(self) -> bytes:
        try:
            return await super().body()
        except InternalServerException:
            # The client has gone, which Litestar takes for a fault of the server.
            raise Refusal("bad-request") from None


def rest_app(
    title: str,
    prefix: str,
    routes: Sequence[ControllerRouterHandler],
    render_refusal: Callable[[Refusal], Response[Any]],
    cors: CORSConfig | None = None,
) -> Litestar:
    """Every failure, Litestar's own included, reaches `render_refusal` as a `Refusal`.

    The app holds no state: each request brings the services with it.
    """

    def handle(request: HttpRequest, error: Exception) -> Response[Any]:
        return render_refusal(as_refusal(error))

    schemes = {name: SecurityScheme("http", scheme=name) for name in ("bearer", "basic")}
    return Litestar(
        routes,
        path=prefix,
        request_class=_Request,
        exception_handlers={Exception: handle},
        cors_config=cors,
        logging_config=None,
        request_max_body_size=MAX_BODY_BYTES,
        openapi_config=OpenAPIConfig(
            title,
            version="1",
            path="/openapi.json",
            components=Components(security_schemes=dict(schemes)),
            render_plugins=[JsonRenderPlugin(path="/")],
            use_handler_docstrings=True,
        ),
    )


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, HTTPException) and error.status_code < 500:
        return Refusal(_HTTP_REFUSALS.get(error.status_code, "bad-request"))
    if isinstance(error, Damaged):
        logger.error("Cannot load a room: %s", error)
        return Refusal("room-damaged")
    if isinstance(error, StorageError):
        logger.error("The database failed: %s", error)
        return Refusal("storage-unavailable")
    logger.error("A request failed", exc_info=error)
    return Refusal("internal-error")


def services_of(request: HttpRequest) -> Services:
    services: Services = request.scope["state"][SERVICES]
    return services


async def spend_for_address(request: HttpRequest, limit: str) -> None:
    await services_of(request).limits.spend(limit, address_of(request.scope))


def credentials(request: HttpRequest, scheme: str = "bearer") -> str:
    """What follows the scheme in the `Authorization` header."""
    header = dict(request.scope["headers"]).get(b"authorization", b"")
    given, _, value = header.decode("latin-1").partition(" ")
    if given.lower() != scheme:
        raise Refusal("unauthorized")
    return value.strip()


def documents_body(body_type: Any) -> type[Operation]:
    """An `operation_class` for a handler that decodes its own body.

    Litestar would decode it laxly, and ahead of checks that the protocols put first.
    """
    (schema,), definitions = msgspec.json.schema_components([body_type], ref_template="{name}")

    def inlined(node: Any) -> Any:
        if isinstance(node, list):
            return [inlined(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return inlined(definitions[node["$ref"]])
        return {key: inlined(value) for key, value in node.items()}

    @dataclass
    class WithBody(Operation):
        def to_schema(self) -> dict[str, Any]:
            content = {"application/json": {"schema": inlined(schema)}}
            return super().to_schema() | {"requestBody": {"required": True, "content": content}}

    return WithBody
