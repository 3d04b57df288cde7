"""Taking in a file that is the body of a request."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from parlour.api.rate_limits import address_of
from parlour.api.rest import HttpRequest, services_of

T = TypeVar("T")


@asynccontextmanager
async def file_in(request: HttpRequest, read: Callable[[bytes], T]) -> AsyncIterator[T]:
    """What a worker makes of the body. The next large file waits until the block ends."""
    services, address = services_of(request), address_of(request.scope)
    async with services.files.turn(address, request.content_length):
        await services.rooms.environment.space.require_for_a_file(0)
        body = await services.files.received(request.body())
        yield await services.files.work(address, partial(read, body))
