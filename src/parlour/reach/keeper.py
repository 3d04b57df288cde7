"""Runs cloudflared under a process of its own, which ends it however the server dies.

The system closes a dead server's end of their pipe, and that is all the keeper waits for.
"""

import multiprocessing
import os
import re
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from typing import Any, NamedTuple

_LONGEST_ERROR = 300
_TIME_AND_LEVEL = re.compile(r"(?:\S+ )?(DBG|INF|WRN|ERR|FTL) ")


class Report(NamedTuple):
    pid: int | None
    """cloudflared's, while it runs."""
    last_error: str | None


class Keeper:
    """Its methods block, so they are for a thread."""

    def __init__(self, program: str, options: list[str]) -> None:
        os.environ["PYTHONSAFEPATH"] = "1"  # Or the child would import from the current folder.
        context = multiprocessing.get_context("spawn")
        self._pipe, its_end = context.Pipe()
        self._process = context.Process(target=_keep, args=(its_end, program, options), daemon=True)
        self._turn = Lock()
        self._last = Report(None, None)
        with its_end:
            self._process.start()

    def report(self) -> Report:
        with self._turn:
            try:
                self._pipe.send(None)
                self._last = self._pipe.recv()
            except (EOFError, OSError):
                if self._last.pid and not self._pipe.closed:  # The keeper itself was killed.
                    with suppress(OSError):
                        os.kill(self._last.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
                self._last = self._last._replace(pid=None)
            return self._last

    def end(self) -> None:
        self.report()
        with self._turn:
            self._pipe.close()
        self._process.join()


def _keep(pipe: Any, program: str, options: list[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server says when to stop.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with suppress(EOFError, OSError), TemporaryDirectory(prefix="parlour-") as folder:
        # Without a file of ours it reads the user's, whose rules would win over `--url`.
        (config := Path(folder, "empty.yml")).touch()
        try:
            process = _start([program, "tunnel", "--config", str(config), *options])
        except OSError as error:
            pipe.recv()
            pipe.send(Report(None, error.strerror))
            return
        try:
            _answer(pipe, process, config)
        finally:
            process.kill()
            process.wait()


def _start(command: list[str]) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        command,
        env={name: text for name, text in os.environ.items() if not name.startswith("TUNNEL_")},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def _answer(pipe: Any, process: "subprocess.Popen[str]", config: Path) -> None:
    last = deque[str | None]([None], maxlen=1)
    errors = _errors_in(process.stdout or (), config)
    (reader := Thread(target=last.extend, args=[errors], daemon=True)).start()
    while True:
        pipe.recv()
        if has_ended := process.poll() is not None:
            reader.join(1)
        pipe.send(Report(None if has_ended else process.pid, last[-1]))


def _errors_in(lines: Iterable[str], config: Path) -> Iterable[str]:
    """A fatal error has no level. That our file is empty is logged as an error, and is none."""
    for line in lines:
        start = _TIME_AND_LEVEL.match(line)
        text = line[start.end() if start else 0 :].strip()
        if text and str(config) not in text and (not start or start[1] in ("ERR", "FTL")):
            yield "".join(filter(str.isprintable, text[:_LONGEST_ERROR]))
