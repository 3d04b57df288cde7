"""`parlour` with no arguments, and a browser that only notes which link it was to open."""

import subprocess
import time
from urllib.parse import urlsplit

from tests.support.server import PARLOUR, Server


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


class Launched(Server):
    def __init__(self, folder, env, *, command=PARLOUR, port=0):
        super().__init__(folder)
        self._opened, browser = folder / "opened.txt", folder / "browser"
        self.browsers_libraries = folder / "libraries.txt"
        note = f'echo "$LD_LIBRARY_PATH" > "{self.browsers_libraries}"'
        browser.write_text(f'#!/bin/sh\n{note}\necho "$1" > "{self._opened}"\n')
        browser.chmod(0o755)
        self._command = command
        self._env = env | {
            "BROWSER": str(browser),
            "PARLOUR_HOST": "127.0.0.1",
            "PARLOUR_PORT": str(port),
            "PARLOUR_DATABASE": self.database_url,
        }

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, stdout=subprocess.PIPE, stderr=log, env=self._env
            )
        self.link = eventually(lambda: self._opened.exists() and self._opened.read_text().strip())
        self.port, self.key = urlsplit(self.link).port, self.link.partition("#key=")[2]
