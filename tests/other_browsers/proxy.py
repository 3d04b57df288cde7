"""Gives a loopback server a made-up host name, on which a browser withholds what guests lack."""

import select
import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from urllib.parse import urlsplit

HOST_NAME = "parlour.test"


class Proxy(ThreadingTCPServer):
    """It refuses every other host, and passes bytes only to the one port that it was given."""

    daemon_threads = True

    def __init__(self, target_port):
        super().__init__(("127.0.0.1", 0), _Passage)
        self.target_port, self.port = target_port, self.server_address[1]
        Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)


class _Passage(BaseRequestHandler):
    def handle(self):
        with suppress(OSError, ValueError):
            method, target, rest = self.request.recv(65536).decode("latin-1").split(" ", 2)
            address = urlsplit(f"//{target}" if method == "CONNECT" else target)
            if address.hostname != HOST_NAME:
                self.request.sendall(b"HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n")
                return
            with socket.create_connection(("127.0.0.1", self.server.target_port)) as server:
                if method == "CONNECT":
                    self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
                else:
                    path = target.partition(address.netloc)[2]
                    server.sendall(f"{method} {path} {rest}".encode("latin-1"))
                self._pass_on({server: self.request, self.request: server})

    def _pass_on(self, others):
        while True:
            for end in select.select(list(others), [], [])[0]:
                if not (data := end.recv(65536)):
                    return
                others[end].sendall(data)
