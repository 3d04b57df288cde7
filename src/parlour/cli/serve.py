"""`parlour serve`."""

import shutil
from importlib.util import find_spec
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
import limits

from parlour.api.rate_limits import DEFAULT_RATES
from parlour.cli.options import database_option, option, words_option
from parlour.cli.running import run
from parlour.reach.tunnel import HOW_TO_GET_IT
from parlour.server.logs import FORMATTERS
from parlour.settings import Settings
from parlour.storage.engines import is_postgresql

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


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
    rates = {name: rate for name, _, rate in given}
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


def _text_in(_context: click.Context, _option: click.Parameter, file: Path | None) -> str:
    try:
        return file.read_text("utf-8-sig").strip() if file else ""
    except UnicodeError:
        raise click.BadParameter("the file must be saved as UTF-8") from None


def _lines_in(
    context: click.Context, option: click.Parameter, file: Path | None
) -> tuple[str, ...]:
    return tuple(_text_in(context, option, file).splitlines())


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
    type=click.IntRange(1),
    help="Delete guests' rooms after this many days without use. [default: keep them]",
)
@option("--hosting-password", help="A password for opening a room or importing a library.")
@option("--notice", type=_FILE, callback=_text_in, help="A text file to show on the home page.")
@option(
    "--refused-words",
    type=_FILE,
    callback=_lines_in,
    help="A text file of words, one on each line, to refuse in names and chat.",
)
@option("--log-exception-text", is_flag=True, help="Log exceptions' text, which may hold secrets.")
@option("--log-format", default="text", type=click.Choice(list(FORMATTERS)), show_default=True)
@option(
    "--metrics-port", type=click.IntRange(1, 65535), help="Serve Prometheus metrics on this port."
)
@option("--metrics-host", default="127.0.0.1", show_default=True)
@option("--share", is_flag=True, help="Make the server public through a cloudflared tunnel.")
@option("--anyone-can-host", is_flag=True, help="Let people open rooms through the tunnel too.")
@option("--no-rate-limits", is_flag=True, help="Turn rate limits off, for checks and benchmarks.")
def serve(**options: Any) -> None:
    """Start the server."""
    run(settings_from(options), options)


def settings_from(options: dict[str, Any]) -> Settings:
    same_name = {name: options[name] for name in Settings.__dataclass_fields__ if name in options}
    settings = Settings(
        cors_origins=tuple(origin.rstrip("/") for origin in options["cors_origin"]),
        trusted_proxies=options["trusted_proxy"],
        rates=options["rate"],
        rate_limits=not options["no_rate_limits"],
        **same_name,
    )
    _check_redis(settings)
    if settings.share and not shutil.which("cloudflared"):
        raise click.ClickException(HOW_TO_GET_IT)
    return settings


def _check_redis(settings: Settings) -> None:
    if settings.redis is None:
        return
    if not _is_address(settings.redis, "redis", "rediss"):
        raise click.ClickException("--redis must look like redis://HOST:PORT.")
    if not is_postgresql(settings.database):
        raise click.ClickException("--redis needs a postgresql:// database for the nodes to share.")
    if find_spec("redis") is None:
        raise click.ClickException("--redis needs Parlour's extra `cluster`.")
