"""Runs the black-box checks of the compatible protocols: `python -m tests.conformance FOLDER`.

Each runs against a lone server on SQLite, and against two nodes on PostgreSQL and Redis.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.cluster import Cluster
from tests.support.server import Server

TABOO_RUSH_SECONDS = 10


def start_check(folder, name, port):
    options = {
        "classic": ["--base-url", f"http://127.0.0.1:{port}"],
        "assistant": ["--base-url", f"http://127.0.0.1:{port}/api/assistant"],
        "taboo": ["--slow", "--url", f"ws://127.0.0.1:{port}"],
    }
    command = [sys.executable, folder / f"{name}.py", *options[name]]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def passes(title, check):
    lines = check.communicate()[0].splitlines()
    print(
        f"== {title}", *(line for line in lines if not line.startswith("ok ")), sep="\n", flush=True
    )
    return check.returncode == 0


def run_checks(folder, ports):
    # Taboo's checks time the server, so they have the machine to themselves for their busy start.
    taboo = {}
    for setup, port in ports.items():
        taboo[setup] = start_check(folder, "taboo", port)
        time.sleep(TABOO_RUSH_SECONDS)
    results = []
    for name in "classic", "assistant":
        checks = {setup: start_check(folder, name, port) for setup, port in ports.items()}
        results += [passes(f"{name} on {setup}", check) for setup, check in checks.items()]
    return results + [passes(f"taboo on {setup}", check) for setup, check in taboo.items()]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Server(scratch) as lone, Cluster(scratch) as two:
        results = run_checks(Path(sys.argv[1]), {"one server": lone.port, "two nodes": two.port})
    sys.exit(not all(results))
