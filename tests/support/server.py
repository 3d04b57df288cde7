"""The real `parlour serve`, as a process on a loopback port."""

import re
import subprocess
import sys
from pathlib import Path

import httpx

PARLOUR = [str(Path(sys.executable).with_name("parlour"))]


class Server:
    def __init__(
        self, folder, *options, command=PARLOUR, env=None, database_url=None, rate_limits=False
    ):
        self.database = Path(folder) / "parlour.db"
        self.database_url = database_url or f"sqlite:///{self.database}"
        self.log = Path(folder) / "server.log"
        self.port = 0
        self._command = [*command, "serve", "--host", "127.0.0.1", *options]
        self._command += [] if rate_limits else ["--no-rate-limits"]
        self._env = env

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Start, or start again on the same port and database."""
        options = ["--port", str(self.port), "--database", self.database_url]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, *options], stdout=subprocess.PIPE, stderr=log, env=self._env
            )
        greeting = re.search(rb":(\d+)$", self.process.stdout.readline().strip())
        assert greeting, self.log.read_text()
        self.port = int(greeting[1])
        httpx.get(f"{self.url}/healthz", timeout=30, trust_env=False).raise_for_status()

    def kill(self):
        self.process.kill()
        self._reap()

    def stop(self):
        self.process.terminate()
        self._reap()

    def _reap(self):
        self.process.wait(30)
        self.process.stdout.close()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()
