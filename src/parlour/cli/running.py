"""From settings to a running server, with a plain line for whatever stands in the way."""

import errno
import io
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import Any

import click
import segno

from parlour.cli.stored import open_database
from parlour.reach.addresses import Reach
from parlour.server import serving
from parlour.server.app import build_services
from parlour.server.logs import start_logging
from parlour.server.metrics import serve_metrics
from parlour.settings import Settings
from parlour.storage.errors import StorageError


def run(
    settings: Settings,
    options: dict[str, Any],
    *,
    spare_ports: int = 0,
    on_ready: Callable[[Reach], None] | None = None,
) -> None:
    """`options` are those of `parlour serve`. If the port is busy, the next spare one is taken."""
    start_logging(options["log_format"], shows_text=options["log_exception_text"])
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(settings.host, settings.port, spare_ports))
        settings = replace(settings, port=listener.getsockname()[1])
        try:
            is_alone = settings.redis is None
            database = stack.enter_context(open_database(settings.database, alone=is_alone))
            services = build_services(settings, database)
            if options["metrics_port"]:
                with _listening_on(options["metrics_host"], options["metrics_port"]):
                    serve_metrics(services, options["metrics_host"], options["metrics_port"])

            def announce() -> None:
                _print_invitation(services.reach)
                if on_ready:
                    on_ready(services.reach)

            serving.serve(services, database, listener, announce)
        except StorageError as error:
            raise click.ClickException(f"Cannot open the database: {error}.") from None


def _listen(host: str, port: int, spare_ports: int) -> socket.socket:
    last = min(port + spare_ports, 65535)
    with _listening_on(host, port):
        for candidate in range(port, last):
            try:
                return serving.listen(host, candidate)
            except OSError as error:
                # Windows denies access to ports that it has set aside.
                if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                    raise
        return serving.listen(host, last)


@contextmanager
def _listening_on(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # `create_server` wraps the system's error in one that repeats the address.
        first = error.__context__ if isinstance(error.__context__, OSError) else error
        cause = (first.strerror or str(first)).rstrip(".")
        if error.errno == errno.EADDRINUSE:
            cause = "Address already in use"  # Windows words this one obscurely.
        raise click.ClickException(f"Cannot listen on {host} port {port}: {cause}.") from None


def _print_invitation(reach: Reach) -> None:
    url, tunnel = reach.host_url(), reach.tunnel
    click.echo(f"Parlour is open at {reach.guest_url()}\nScan to play; press Ctrl+C to stop.\n")
    if tunnel.url == url:
        click.echo("This server is now public: anyone who has that address can open it.\n")
    elif tunnel.url:
        click.echo("This server is now public: anyone who has that address can join a room.")
        click.echo(f"To open a room, scan the code or go to {url} on your own network.\n")
    elif tunnel.state == "failed":
        click.echo("Sharing did not work, so only this network can join.")
        click.echo(f"cloudflared's last error: {tunnel.error or 'none'}\n")
    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True, border=2)
    if not sys.stdout.isatty():
        click.echo(code.getvalue().encode())
        return
    # The blocks are the light squares, so the terminal's own colours could turn the code over.
    for line in code.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black")
