"""Real PostgreSQL, PgBouncer, Redis and Caddy, each on a loopback port and in its own folder."""

import itertools
import os
import shutil
import signal
import socket
import ssl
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
    user = env = None
    stop_signal = signal.SIGKILL

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="parlour-"))

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(
            self._command(), cwd=self.folder, user=self.user, env=self.env, **quiet
        )
        for _ in range(600):
            assert self.process.poll() is None, f"{self._command()[0]} did not start"
            try:
                return self._ping()
            except (psycopg.OperationalError, redis.ConnectionError, OSError):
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

    def new_database(self, copy_of="/template1"):
        name, template = f"parlour{next(self._numbers)}", copy_of.rpartition("/")[2]
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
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


class PgBouncer(_Service):
    """In transaction mode. It hands out its sessions in turn, so that each is another."""

    def __init__(self, postgres):
        super().__init__()
        self.user, self._postgres = postgres.user, postgres
        if self.user:
            shutil.chown(self.folder, self.user)
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=parlour\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )

    def new_database(self):
        return self._postgres.new_database().replace(f":{self._postgres.port}/", f":{self.port}/")

    def _command(self):
        return [program("pgbouncer"), "pgbouncer.ini"]

    def _ping(self):
        socket.create_connection(("127.0.0.1", self.port)).close()


class Caddy(_Service):
    """With the Caddyfile that Parlour ships. For TLS it is an authority of its own."""

    def __init__(self, node_ports, *, tls=False):
        super().__init__()
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        self._tls = tls
        local = ["admin off", "default_bind 127.0.0.1", "auto_https disable_redirects"]
        self.env = {
            "DOMAIN": self.url,
            "NODES": " ".join(f"127.0.0.1:{port}" for port in node_ports),
            "CADDY_OPTIONS": "\n".join([*local, "local_certs", "skip_install_trust"]),
            "HOME": str(self.folder),
        }

    def trusting_context(self):
        root = self.folder / ".local/share/caddy/pki/authorities/local/root.crt"
        return ssl.create_default_context(cafile=root)

    def _command(self):
        return [program("caddy"), "run", "--config", Path(__file__).parents[2] / "deploy/Caddyfile"]

    def _ping(self):
        with socket.create_connection(("127.0.0.1", self.port)) as plain:
            if self._tls:
                self.trusting_context().wrap_socket(plain, server_hostname="127.0.0.1").close()
