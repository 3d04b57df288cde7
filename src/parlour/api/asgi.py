"""The types of plain ASGI."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = Any
Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]

THROUGH_THE_TUNNEL = "parlour.through_the_tunnel"
"""A key that is in the scope of a visitor from far away."""

WRITE_NOW = "parlour.write_now"
"""Parlour's own ASGI extension. Its `write` sends frames at once, or returns false if it cannot."""
