"""Runs the app under uvicorn, with its background work."""

import asyncio
import ctypes
import errno
import gc
import platform
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from ipaddress import ip_network
from typing import Any, cast

import uvicorn

from parlour.api.services import Services
from parlour.rooms.runtime.cluster import Cluster
from parlour.server.app import Parlour
from parlour.server.connection_limits import HttpConnections, UnreadOutput
from parlour.server.connections import HttpConnection, SocketConnection
from parlour.server.forwarding import knowing_the_sender
from parlour.server.housekeeping import sweep_forever
from parlour.storage.database import Database

MAX_FRAME_BYTES = 64 * 1024
_LONGEST_WAIT_FOR_A_THREAD = 0.001
"""Seconds. While another thread is busy, a move waits so long after each system call."""
_LOOPBACK_WITHIN = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}
_MOST_FILES = 65_536
_UNREAD_DATA_MILLIS = 60_000
_KEEP_ALIVE_SECONDS = 130
"""Longer than Caddy's two minutes, so that a proxy never reuses a connection as it closes."""


def listen(host: str, port: int) -> socket.socket:
    _allow_many_sockets()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port and host in _LOOPBACK_WITHIN:
        _require_free(family, _LOOPBACK_WITHIN[host], port)
    listener = socket.create_server((host, port), family=family, backlog=2048)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Without this, a client that never reads would keep a closing socket open for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_DATA_MILLIS)
    return listener


def _require_free(family: socket.AddressFamily, loopback: str, port: int) -> None:
    """Windows and macOS would share the port, and send this machine's browser to the other one."""
    with socket.socket(family) as probe:
        if sys.platform != "win32":  # Or the last run's closed connections would count.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((loopback, port))
        except OSError as error:
            if error.errno != errno.EADDRNOTAVAIL:  # This machine has no such loopback.
                raise


def serve(
    services: Services, database: Database, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    settings, tunnel, listeners = services.settings, services.reach.tunnel, [listener]
    if settings.share or settings.welcome_key:
        listeners.append(listen("127.0.0.1", 0))
        tunnel.leads_to = listeners[-1].getsockname()
    unread, others = UnreadOutput(), HttpConnections(partial(_most_connections, services))
    (app := Parlour(services)).prepare()
    config = uvicorn.Config(
        knowing_the_sender(app, settings, tunnel),
        http=cast(Any, partial(HttpConnection, others, unread)),
        ws=cast(Any, partial(SocketConnection, unread)),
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
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=5,
    )
    server = uvicorn.Server(config)
    # After a graceful stop uvicorn raises the signal again, which would cut the clean-up short.
    for stop_signal in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop_signal, lambda *_: setattr(server, "should_exit", True))
    new_event_loop = config.get_loop_factory()
    if sys.platform == "win32":
        from parlour.server.windows import new_event_loop
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(server, services, database, listeners, on_ready))


def _most_connections(services: Services, address: str) -> int | None:
    settings = services.settings
    if not (settings.rate_limits and address):
        return None
    client = ip_network(address)
    is_a_proxy = any(client.overlaps(ip_network(proxy)) for proxy in settings.trusted_proxies)
    is_the_tunnel = services.reach.tunnel.is_on and client.is_loopback
    return None if is_a_proxy or is_the_tunnel else settings.max_sockets


async def _serve(
    server: uvicorn.Server,
    services: Services,
    database: Database,
    listeners: list[socket.socket],
    on_ready: Callable[[], None],
) -> None:
    rooms, peers = services.rooms, services.rooms.environment.peers
    if isinstance(peers, Cluster):
        await peers.join()
    await rooms.wake_timed_rooms()
    _collect_garbage_less_often()
    _give_large_buffers_back()
    sys.setswitchinterval(_LONGEST_WAIT_FOR_A_THREAD)
    # If a background job fails, the task group stops the server rather than let it run without.
    async with asyncio.TaskGroup() as group:
        jobs = [
            _announce(services, on_ready),
            rooms.tick_forever(),
            rooms.drop_closed_forever(),
            services.accounts.tokens.drop_revoked_forever(),
            services.belongings.settle_forever(),
            peers.outages.watch_for_sleep(),
            sweep_forever(database, rooms.environment.clock, services.settings.keep_days),
        ]
        if isinstance(peers, Cluster):
            jobs.append(peers.run(rooms))
        tasks = [group.create_task(job) for job in jobs]
        try:
            await server.serve(listeners)
        finally:
            await services.reach.tunnel.stop()
            services.end_workers()
        for task in tasks:
            task.cancel()


async def _announce(services: Services, on_ready: Callable[[], None]) -> None:
    if services.settings.share:
        print("Getting a public address. This takes about 15 seconds.", file=sys.stderr, flush=True)
        services.reach.tunnel.start()
        await services.reach.tunnel.settled()
    on_ready()


def _collect_garbage_less_often() -> None:
    """A full collection pauses every room, and moves leave no reference cycles to collect."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 50)


def _give_large_buffers_back() -> None:
    """Once it has seen a large file, glibc would keep that much memory for each thread."""
    if platform.libc_ver()[0] == "glibc":
        mmap_threshold = -3
        ctypes.CDLL(None).mallopt(mmap_threshold, 2**20)


def _allow_many_sockets() -> None:
    """Most systems start a process with room for only 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
