"""A stand-in for cloudflared's metrics port. It opens no tunnel, and listens only on loopback."""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

HOSTNAME = "some-random-words.example.org"


def install(folder, *, fails=False):
    """Gives an environment in which `cloudflared` is this. Its arguments go to `called.json`."""
    program = folder / "cloudflared"
    run = "exit 1" if fails else f'exec "{sys.executable}" "{__file__}" "{folder}" "$@"'
    program.write_text(f"#!/bin/sh\n{run}\n")
    program.chmod(0o755)
    return os.environ | {"PATH": str(folder)}


def last_call(folder):
    return json.loads((folder / "called.json").read_text())


class Metrics(BaseHTTPRequestHandler):
    refusals_left = 2
    """The real one knows its address some time before it is connected."""

    def do_GET(self):
        is_early = self.path == "/ready" and Metrics.refusals_left > 0
        Metrics.refusals_left -= is_early
        self.send_response(503 if is_early else 200)
        self.end_headers()
        hostname = HOSTNAME if Metrics.refusals_left == 0 else "too-early.example.org"
        self.wfile.write(json.dumps({"hostname": hostname}).encode())


if __name__ == "__main__":
    _, folder, *arguments = sys.argv
    Path(folder, "called.json").write_text(json.dumps({"pid": os.getpid(), "arguments": arguments}))
    print("Request to https://wrong.example.org", file=sys.stderr)
    port = arguments[arguments.index("--metrics") + 1].removeprefix("127.0.0.1:")
    HTTPServer(("127.0.0.1", int(port)), Metrics).serve_forever()
