"""`parlour serve`."""

import io
import logging
import os
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

import click
import limits
import platformdirs
import segno

from parlour import server
from parlour.api.rate_limits import DEFAULT_RATES
from parlour.app import build_services
from parlour.cli.options import option, words_option
from parlour.settings import Settings
from parlour.storage.database import Database
from parlour.storage.errors import StorageError


def _default_database() -> str:
    folder = platformdirs.user_data_path("parlour", appauthor=False)
    # If this fails, opening the database says why.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return f"sqlite:///{folder / 'parlour.db'}"


def _web_address(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url and (urlsplit(url).scheme not in ("http", "https") or urlsplit(url).path.strip("/")):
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
    rates = dict(text.partition("=")[::2] for text in texts)
    for name, rate in rates.items():
        if name not in DEFAULT_RATES:
            raise click.BadParameter(f"the limits are {', '.join(DEFAULT_RATES)}")
        try:
            limits.parse(rate)
        except ValueError:
            raise click.BadParameter(f"{rate!r} is not a rate such as 100/second") from None
    return rates


@click.command()
@option("--host", default=Settings.host, help="Address to listen on. [default: all interfaces]")
@option("--port", default=Settings.port, type=click.IntRange(0, 65535), show_default=True)
@option("--database", help="sqlite:///FILE. [default: a file in your data folder]")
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
@option("--no-rate-limits", is_flag=True, help="Turn rate limits off, for checks and benchmarks.")
def serve(
    database: str | None,
    cors_origin: tuple[str, ...],
    no_rate_limits: bool,
    rate: dict[str, str],
    **options: Any,
) -> None:
    """Start the server."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    settings = Settings(
        database or _default_database(),
        cors_origins=cors_origin,
        rates=rate,
        rate_limits=not no_rate_limits,
        **options,
    )
    try:
        listener = server.listen(settings.host, settings.port)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise click.ClickException(
            f"Cannot listen on {settings.host} port {settings.port}: {cause}."
        ) from None
    settings = replace(settings, port=listener.getsockname()[1])
    with (
        listener,
        closing(_open_database(settings.database)) as opened,
        suppress(KeyboardInterrupt),
    ):
        _print_invitation(settings.guest_url())
        server.serve(build_services(settings, opened), listener)


def _open_database(url: str) -> Database:
    try:
        return Database.open(url)
    except StorageError as error:
        raise click.ClickException(f"Cannot open the database: {error}.") from None


def _print_invitation(url: str) -> None:
    code = io.StringIO()
    segno.make_qr(url).terminal(code, compact=True, border=2)
    click.echo(f"Parlour is open at {url}\nScan to play; press Ctrl+C to stop.\n")
    click.echo(code.getvalue().encode())
