"""Runs the black-box checks of the compatible protocols: `python -m tests.conformance FOLDER`."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.server import Server


def run_checks(folder, port):
    checks = [
        ["classic.py", "--base-url", f"http://127.0.0.1:{port}"],
        ["assistant.py", "--base-url", f"http://127.0.0.1:{port}/api/assistant"],
        ["taboo.py", "--slow", "--url", f"ws://127.0.0.1:{port}"],
    ]
    running = [subprocess.Popen([sys.executable, folder / name, *rest]) for name, *rest in checks]
    return [check.wait() for check in running]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Server(scratch) as server:
        statuses = run_checks(Path(sys.argv[1]), server.port)
    sys.exit(any(statuses))
