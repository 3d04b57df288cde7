"""A public address for friends far away, from a cloudflared quick tunnel."""

import asyncio
import json
import logging
import re
import shutil
import socket
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from typing import Literal

from parlour.reach.keeper import Keeper

TunnelState = Literal["off", "starting", "open", "not-installed", "failed", "lost"]

HOW_TO_GET_IT = (
    "Sharing needs the program cloudflared. Install it with `winget install Cloudflare.cloudflared`"
    " on Windows or `brew install cloudflared` on a Mac, or get it from"
    " https://github.com/cloudflare/cloudflared/releases. Then start Parlour again."
)
READY_WITHIN_SECONDS = 45
SECONDS_FOR_DNS = 10
"""A new name takes some seconds to be known. Whoever asks sooner, Parlour included, can be told
for half an hour that it does not exist."""
_POLL_SECONDS = 0.25
_CHECK_SECONDS = 2

logger = logging.getLogger(__name__)


class Tunnel:
    def __init__(self) -> None:
        self.leads_to: tuple[str, int] | None = None
        """The listener that is the tunnel's alone, if this server can share."""
        self.state: TunnelState = "off"
        self.url: str | None = None
        """Set while it is open."""
        self.error: str | None = None
        """cloudflared's last, once the tunnel has failed or is lost."""
        self._has_tried = asyncio.Event()
        self._running: asyncio.Task[None] | None = None

    @property
    def is_on(self) -> bool:
        return self.state in ("starting", "open", "lost")

    def start(self) -> None:
        if self._running and not self._running.done():
            return
        self.error = None
        if program := shutil.which("cloudflared"):
            self._has_tried.clear()
            self.state, self._running = "starting", asyncio.create_task(self._run(program))
        else:
            self.state = "not-installed"

    async def settled(self) -> None:
        """Wait until it is open, or has failed to open."""
        if self.state == "starting":
            await self._has_tried.wait()

    async def stop(self) -> None:
        if running := self._running:
            running.cancel()
            await asyncio.wait([running])
        self.state, self.url, self.error = "off", None, None

    async def _run(self, program: str) -> None:
        assert self.leads_to
        (host, own_port), port, error = self.leads_to, _free_port(), None
        # By itself it would take QUIC, and many hotels, offices and VPNs block UDP.
        options = ["--no-autoupdate", "--protocol", "http2", "--metrics", f"127.0.0.1:{port}"]
        with suppress(OSError):
            keeper = Keeper(program, [*options, "--url", f"http://{host}:{own_port}"])
            try:
                with suppress(TimeoutError):
                    await self._follow(keeper, port)
                error = (await asyncio.to_thread(keeper.report)).last_error
            finally:
                await asyncio.to_thread(keeper.end)
        if self.state == "starting":
            self._note_trouble("failed", "cloudflared could not open a tunnel.", error)
        else:
            self._note_loss(error)
        self._has_tried.set()

    async def _follow(self, keeper: Keeper, port: int) -> None:
        """Until the program ends. Meanwhile it may lose its connection, and get it back."""
        known_to_dns = None
        async with asyncio.timeout(READY_WITHIN_SECONDS) as patience:
            while (report := await asyncio.to_thread(keeper.report)).pid:
                # Its output can name a wrong address, so only its metrics port is believed.
                url = await asyncio.to_thread(_address_once_ready, port)
                if url and url != known_to_dns:
                    patience.reschedule(patience.when() and _in(READY_WITHIN_SECONDS))
                    await asyncio.sleep(SECONDS_FOR_DNS)
                    known_to_dns = url
                    continue
                if url and url != self.url:
                    patience.reschedule(None)
                    self._open(url)
                elif not url and self.state != "starting":
                    self._note_loss(report.last_error)
                await asyncio.sleep(_CHECK_SECONDS if self.url else _POLL_SECONDS)

    def _open(self, url: str) -> None:
        self.state, self.url, self.error = "open", url, None
        logger.warning("This server is now public. Anyone can reach it at %s", url)
        self._has_tried.set()

    def _note_loss(self, error: str | None) -> None:
        """The cause may come after the loss. Its later attempts are left out of the log."""
        if self.url or (error and not self.error):
            self._note_trouble("lost", "The tunnel is down.", error)
        self.error = error

    def _note_trouble(self, state: TunnelState, news: str, error: str | None) -> None:
        self.state, self.url, self.error = state, None, error
        cause = f" cloudflared's last error: {error}" if error else ""
        logger.error("%s The address on this network still works.%s", news, cause)


def _in(seconds: float) -> float:
    return asyncio.get_running_loop().time() + seconds


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _address_once_ready(port: int) -> str | None:
    def get(path: str) -> bytes | None:
        connection = HTTPConnection("127.0.0.1", port, timeout=2)
        try:
            connection.request("GET", path)
            reply = connection.getresponse()
            return reply.read() if reply.status == 200 else None
        finally:
            connection.close()

    with suppress(OSError, HTTPException, ValueError, KeyError):
        if get("/ready") is not None:
            hostname = json.loads(get("/quicktunnel") or "")["hostname"]
            return f"https://{hostname}" if re.fullmatch(r"[\w.-]+", hostname) else None
    return None
