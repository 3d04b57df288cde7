"""Real PostgreSQL and Redis servers, on free loopback ports and in folders of their own."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import redis

from tests.machine import find_program


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def program(name):
    found = find_program(name)
    assert found, f"these tests need {name}"
    return found


class _Service:
    user = None
    stop_signal = signal.SIGKILL

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="parlour-"))

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self._command(), cwd=self.folder, user=self.user, **quiet)
        for _ in range(600):
            assert self.process.poll() is None, f"{self._command()[0]} did not start"
            try:
                return self._ping()
            except (psycopg.OperationalError, redis.ConnectionError):
                time.sleep(0.05)
        raise TimeoutError(f"{self._command()[0]} does not answer")

    def crash(self):
        """Stop without saving anything or saying goodbye."""
        self.process.send_signal(self.stop_signal)
        self.process.wait(30)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self.folder)


class Postgres(_Service):
    stop_signal = signal.SIGQUIT  # "Immediate" shutdown: the next start recovers from the log.

    def __init__(self):
        super().__init__()
        self._numbers = itertools.count()
        if os.geteuid() == 0:  # PostgreSQL will not run as root.
            self.user = "postgres"
            shutil.chown(self.folder, self.user)
        initdb = [
            program("initdb"),
            "-D",
            "data",
            "-U",
            "parlour",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "-N",
        ]
        subprocess.run(initdb, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def new_database(self):
        name = f"parlour{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://parlour@127.0.0.1:{self.port}/{name}"

    def _command(self):
        return [
            program("postgres"),
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            "",
        ]

    def _ping(self):
        psycopg.connect(self._url("postgres")).close()


class Redis(_Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def _command(self):
        return [
            program("redis-server"),
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--save",
            "",
        ]

    def _ping(self):
        with redis.Redis.from_url(self.url, retry=None) as client:
            client.ping()
