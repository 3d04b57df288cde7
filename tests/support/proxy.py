"""A small proxy on loopback, in front of one test server, that can be bad at WebSockets."""

import re
import socket
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread

_UPGRADE = re.compile(rb"^upgrade:.*\n", re.I | re.M)
_CONNECTION = re.compile(rb"^connection:.*\n", re.I | re.M)


class Proxy(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, to_port, upgrades):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.to_port, self.port = to_port, self.server_address[1]
        self.upgrades = upgrades
        """`passed`, `stripped` or `refused`."""
        self.upgrades_seen = 0

    def __enter__(self):
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Relay(StreamRequestHandler):
    rbufsize = 0

    def handle(self):
        head = b""
        with suppress(OSError):
            while (line := self.rfile.readline()).strip():
                head += line
        if not head:
            return
        is_upgrade, proxy = bool(_UPGRADE.search(head)), self.server
        proxy.upgrades_seen += is_upgrade
        if is_upgrade and proxy.upgrades == "refused":
            self._answer(b"403 Forbidden")
            return
        if not is_upgrade or proxy.upgrades == "stripped":
            head = _CONNECTION.sub(b"", _UPGRADE.sub(b"", head)) + b"Connection: close\r\n"
        try:
            server = socket.create_connection(("127.0.0.1", proxy.to_port))
        except OSError:
            self._answer(b"502 Bad Gateway")
            return
        with server:
            server.sendall(head + b"\r\n")
            Thread(target=_pour, args=(self.request, server), daemon=True).start()
            _pour(server, self.request)

    def _answer(self, status):
        with suppress(OSError):
            self.wfile.write(
                b"HTTP/1.1 %s\r\nConnection: close\r\nContent-Length: 0\r\n\r\n" % status
            )


def _pour(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_WR)
