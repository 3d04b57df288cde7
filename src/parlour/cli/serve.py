"""`parlour serve`."""

import io
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from importlib.util import find_spec
from ipaddress import ip_network
from typing import Any
from urllib.parse import urlsplit

import click
import limits
import segno

from parlour import server
from parlour.api.rate_limits import DEFAULT_RATES, OLDER_NAMES
from parlour.app import build_services
from parlour.cli.options import database_option, option, words_option
from parlour.logs import FORMATTERS, start_logging
from parlour.metrics import serve_metrics
from parlour.settings import Settings
from parlour.storage.database import Database
from parlour.storage.engines import is_postgresql
from parlour.storage.errors import StorageError


def _is_address(url: str, *schemes: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _web_address(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url and (not _is_address(url, "http", "https") or urlsplit(url).path.strip("/")):
        raise click.BadParameter("it must look like https://games.example.org, with no path")
    return url


def _name_and_password(
    _context: click.Context, _option: click.Parameter, text: str | None
) -> str | None:
    if text is not None and not all(text.partition(":")):
        raise click.BadParameter("it must look like NAME:PASSWORD")
    return text


def _rates(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...]
) -> dict[str, str]:
    given = (text.partition("=") for text in texts)
    rates = {OLDER_NAMES.get(name, name): rate for name, _, rate in given}
    for name, rate in rates.items():
        if name not in DEFAULT_RATES:
            raise click.BadParameter(f"the limits are {', '.join(DEFAULT_RATES)}")
        try:
            limits.parse(rate)
        except ValueError:
            raise click.BadParameter(f"{rate!r} is not a rate such as 100/second") from None
    return rates


def _networks(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...]
) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(text, strict=False)) for text in texts)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@option("--host", default=Settings.host, help="Address to listen on. [default: all interfaces]")
@option("--port", default=Settings.port, type=click.IntRange(0, 65535), show_default=True)
@database_option
@option("--redis", metavar="URL", help="With PostgreSQL, lets several nodes serve the same rooms.")
@option("--public-url", callback=_web_address, help="The address to put in links and QR codes.")
@option(
    "--cors-origin",
    multiple=True,
    default=Settings.cors_origins,
    show_default=True,
    help="An origin that may call the classic API. Repeat for several.",
)
@option(
    "--operator",
    callback=_name_and_password,
    metavar="NAME:PASSWORD",
    help="Lets Basic authentication read the Assistant API.",
)
@option(
    "--rate",
    multiple=True,
    callback=_rates,
    metavar="NAME=RATE",
    help="Change a rate limit, as in assistant=100/second. Repeat for several.",
)
@words_option
@option(
    "--max-sockets",
    default=Settings.max_sockets,
    type=click.IntRange(1),
    show_default=True,
    help="Open WebSockets for one client address.",
)
@option(
    "--trusted-proxy",
    multiple=True,
    callback=_networks,
    metavar="ADDRESS",
    help="An address or network whose X-Forwarded headers are believed. Repeat for several.",
)
@option(
    "--keep-days",
    default=Settings.keep_days,
    type=click.IntRange(1),
    show_default=True,
    help="How long an unused guest room is kept.",
)
@option("--log-format", default="text", type=click.Choice(list(FORMATTERS)), show_default=True)
@option(
    "--metrics-port", type=click.IntRange(1, 65535), help="Serve Prometheus metrics on this port."
)
@option("--metrics-host", default="127.0.0.1", show_default=True)
@option("--no-rate-limits", is_flag=True, help="Turn rate limits off, for checks and benchmarks.")
def serve(
    cors_origin: tuple[str, ...],
    trusted_proxy: tuple[str, ...],
    no_rate_limits: bool,
    rate: dict[str, str],
    log_format: str,
    metrics_host: str,
    metrics_port: int | None,
    **options: Any,
) -> None:
    """Start the server."""
    start_logging(log_format)
    settings = Settings(
        cors_origins=cors_origin,
        trusted_proxies=trusted_proxy,
        rates=rate,
        rate_limits=not no_rate_limits,
        **options,
    )
    _check_redis(settings)
    with _listening_on(settings.host, settings.port):
        listener = server.listen(settings.host, settings.port)
    settings = replace(settings, port=listener.getsockname()[1])
    try:
        with listener, closing(Database.open(settings.database)) as database:
            services = build_services(settings, database)
            if metrics_port:
                with _listening_on(metrics_host, metrics_port):
                    serve_metrics(services, metrics_host, metrics_port)
            _print_invitation(settings.guest_url())
            server.serve(services, database, listener)
    except StorageError as error:
        raise click.ClickException(f"Cannot open the database: {error}.") from None


def _check_redis(settings: Settings) -> None:
    if settings.redis is None:
        return
    if not _is_address(settings.redis, "redis", "rediss"):
        raise click.ClickException("--redis must look like redis://HOST:PORT.")
    if not is_postgresql(settings.database):
        raise click.ClickException("--redis needs a postgresql:// database for the nodes to share.")
    if find_spec("redis") is None:
        raise click.ClickException("--redis needs Parlour's extra `cluster`.")


@contextmanager
def _listening_on(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise click.ClickException(f"Cannot listen on {host} port {port}: {cause}.") from None


def _print_invitation(url: str) -> None:
    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True, border=2)
    click.echo(f"Parlour is open at {url}\nScan to play; press Ctrl+C to stop.\n")
    click.echo(code.getvalue().encode())
