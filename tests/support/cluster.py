"""Two real nodes behind a proxy that gives each new connection to the next one that answers."""

import asyncio
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

from tests.support.server import Server
from tests.support.services import Postgres, Redis


class AlternatingProxy:
    def __init__(self, ports):
        self._ports = list(ports)
        self._turns = itertools.count()
        self._is_listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()))

    def __enter__(self):
        self._thread.start()
        assert self._is_listening.wait(30)
        return self

    def __exit__(self, *error):
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    async def _run(self):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._forward, "127.0.0.1", 0, backlog=1024)
        self.port = server.sockets[0].getsockname()[1]
        self._is_listening.set()
        await self._stopping.wait()
        server.close()

    async def _forward(self, reader, writer):
        first = next(self._turns) % len(self._ports)
        with suppress(asyncio.CancelledError):
            for port in self._ports[first:] + self._ports[:first]:
                with suppress(ConnectionRefusedError):
                    node_reader, node_writer = await asyncio.open_connection("127.0.0.1", port)
                    await asyncio.gather(_pipe(reader, node_writer), _pipe(node_reader, writer))
                    break
        writer.close()


async def _pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


class Cluster:
    def __init__(self, folder, *options, nodes=2, **server):
        self._folders = [Path(folder, f"node{number}") for number in range(nodes)]
        self._options, self._server = options, server

    def __enter__(self):
        with ExitStack() as stack:
            self.postgres, self.redis = (
                stack.enter_context(Postgres()),
                stack.enter_context(Redis()),
            )
            self.database_url, self.nodes = self.postgres.new_database(), []
            for folder in self._folders:
                folder.mkdir()
                options = ["--redis", self.redis.url, *self._options]
                self.nodes.append(
                    Server(folder, *options, database_url=self.database_url, **self._server)
                )
            with ThreadPoolExecutor() as together:  # So that they race to migrate.
                list(together.map(stack.enter_context, self.nodes))
            self.port = stack.enter_context(AlternatingProxy(node.port for node in self.nodes)).port
            self.url = f"http://127.0.0.1:{self.port}"
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._stack.__exit__(*error)
