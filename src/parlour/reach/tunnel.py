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

TunnelState = Literal["off", "starting", "open", "not-installed", "failed", "lost"]

HOW_TO_GET_IT = (
    "Sharing needs the program cloudflared. Install it with `winget install Cloudflare.cloudflared`"
    " on Windows or `brew install cloudflared` on a Mac, or get it from"
    " https://github.com/cloudflare/cloudflared/releases. Then start Parlour again."
)
READY_WITHIN_SECONDS = 45
_POLL_SECONDS = 0.25
_CHECK_SECONDS = 5

logger = logging.getLogger(__name__)


class Tunnel:
    def __init__(self, to: str) -> None:
        self.state: TunnelState = "off"
        self.url: str | None = None
        """Set while it is open."""
        self._to = to
        self._has_tried = asyncio.Event()
        self._running: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self._running and not self._running.done():
            return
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
        self.state, self.url = "off", None

    async def _run(self, program: str) -> None:
        port, quiet = _free_port(), asyncio.subprocess.DEVNULL
        options = ["--no-autoupdate", "--metrics", f"127.0.0.1:{port}", "--url", self._to]
        with suppress(OSError, TimeoutError):
            # Its output can name a wrong address, so only its metrics port is believed.
            process = await asyncio.create_subprocess_exec(
                program, "tunnel", *options, stdin=quiet, stdout=quiet, stderr=quiet
            )
            try:
                await self._follow(process, port)
            finally:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()
        self._note(None)
        if self.state == "starting":
            self.state = "failed"
            logger.error("cloudflared could not open a tunnel. Only this network can join.")
        self._has_tried.set()

    async def _follow(self, process: asyncio.subprocess.Process, port: int) -> None:
        """Until the program ends. Meanwhile it may lose its connection, and get it back."""
        async with asyncio.timeout(READY_WITHIN_SECONDS) as patience:
            while process.returncode is None:
                self._note(await asyncio.to_thread(_address_once_ready, port))
                if self.url:
                    patience.reschedule(None)
                    self._has_tried.set()
                pause = _CHECK_SECONDS if self.url else _POLL_SECONDS
                with suppress(TimeoutError):
                    await asyncio.wait_for(process.wait(), pause)

    def _note(self, url: str | None) -> None:
        if url and not self.url:
            self.state = "open"
            logger.warning("This server is now public. Anyone can open it at %s", url)
        elif self.url and not url:
            self.state = "lost"
            logger.error("The tunnel is down. Phones on this network can still play.")
        self.url = url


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
