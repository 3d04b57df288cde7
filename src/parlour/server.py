"""Runs the app under uvicorn."""

import asyncio
import socket

import uvicorn

from parlour.api.services import Services
from parlour.app import Parlour

MAX_FRAME_BYTES = 64 * 1024


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048)


def serve(services: Services, listener: socket.socket) -> None:
    config = uvicorn.Config(
        Parlour(services),
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_max_size=MAX_FRAME_BYTES,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        lifespan="off",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=5,
    )
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(_serve(uvicorn.Server(config), services, listener))


async def _serve(server: uvicorn.Server, services: Services, listener: socket.socket) -> None:
    await services.rooms.wake_timed_rooms()
    timekeeper = asyncio.create_task(services.rooms.keep_time())
    try:
        await server.serve([listener])
    finally:
        timekeeper.cancel()
