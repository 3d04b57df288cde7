"""A stand-in for cloudflared. It opens no tunnel, and listens only on loopback.

Like the real one on a network that blocks UDP, it is never ready without `--protocol http2`. It
obeys the user's own configuration, its name is known only some time after it is ready, and it
outlives whoever started it.
"""

import json
import os
import socket
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

HOSTNAME = "some-random-words.example.org"
REFUSAL = "failed to request quick Tunnel: 429 Too Many Requests"
NO_EDGE = "Unable to establish connection with Cloudflare edge"
SECONDS_UNTIL_DNS_KNOWS = 0.5

SHARING_PARLOUR = [sys.executable, str(Path(__file__).with_name("sharing.py"))]


def install(folder, *, fails=False):
    """Gives an environment in which `cloudflared` is this. Its arguments go to `called.json`."""
    program = folder / "cloudflared"
    run = f'exec "{sys.executable}" "{__file__}" "{folder}" "$@"'
    program.write_text(f"#!/bin/sh\n{f'echo {REFUSAL} >&2; exit 1' if fails else run}\n")
    program.chmod(0o755)
    return os.environ | {"PATH": str(folder), "HOME": str(folder)}


def last_call(folder):
    """Its `pid`, `parent` and `arguments`, and `origin`: where it would send its visitors."""
    return json.loads((folder / "called.json").read_text())


def cut_off(folder, is_cut_off=True):
    (folder / "cut-off").touch() if is_cut_off else (folder / "cut-off").unlink()


def is_known_to_dns(folder):
    return time.time() > float((folder / "ready-since").read_text()) + SECONDS_UNTIL_DNS_KNOWS


def is_running(folder):
    """Asks its port, because a dead orphan keeps its process id until somebody collects it."""
    with socket.socket() as probe:
        return probe.connect_ex(_metrics_address(last_call(folder)["arguments"])) == 0


def _option(arguments, name, default=None):
    return arguments[arguments.index(name) + 1] if name in arguments else default


def _metrics_address(arguments):
    return "127.0.0.1", int(_option(arguments, "--metrics").removeprefix("127.0.0.1:"))


def _log(level, text):
    print(f"2027-01-01T12:00:00Z {level} {text}", file=sys.stderr, flush=True)


def _origin(arguments):
    config = Path(_option(arguments, "--config", Path.home() / ".cloudflared/config.yml"))
    if "--config" in arguments and not config.read_text():
        _log("ERR", f"Configuration file {config} was empty")
    has_rules = config.exists() and "ingress" in config.read_text()
    is_led_astray = has_rules or any(name.startswith("TUNNEL_") for name in os.environ)
    return "the user's own service" if is_led_astray else _option(arguments, "--url")


class Metrics(BaseHTTPRequestHandler):
    refusals_left = 2
    """The real one knows its address some time before it is connected."""

    def do_GET(self):
        is_ready = self.path != "/ready" or self._is_ready()
        self.send_response(200 if is_ready else 503)
        self.end_headers()
        hostname = HOSTNAME if Metrics.refusals_left == 0 else "too-early.example.org"
        self.wfile.write(json.dumps({"hostname": hostname}).encode())

    def _is_ready(self):
        if _option(arguments, "--protocol") != "http2" or Path(folder, "cut-off").exists():
            _log("ERR", NO_EDGE)
            _log("INF", "Retrying connection in up to 2s")
            return False
        if Metrics.refusals_left:
            Metrics.refusals_left -= 1
            return False
        if not (since := Path(folder, "ready-since")).exists():
            since.write_text(str(time.time()))
        return True

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    _, folder, *arguments = sys.argv
    server = HTTPServer(_metrics_address(arguments), Metrics)
    call = {
        "pid": os.getpid(),
        "parent": os.getppid(),
        "arguments": arguments,
        "origin": _origin(arguments),
    }
    Path(folder, "called.new").write_text(json.dumps(call))
    Path(folder, "called.new").replace(Path(folder, "called.json"))
    _log("INF", "Request to https://wrong.example.org")
    server.serve_forever()
