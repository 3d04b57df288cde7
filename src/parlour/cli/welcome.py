"""`parlour` with no arguments, for a host who has only double-clicked it."""

import secrets
import webbrowser
from dataclasses import replace
from threading import Thread

import click

from parlour.cli.running import run
from parlour.cli.serve import serve, settings_from
from parlour.reach.addresses import Reach

SPARE_PORTS = 20


def serve_and_welcome() -> None:
    options, key = serve.make_context("serve", []).params, secrets.token_hex(16)

    def open_the_browser(reach: Reach) -> None:
        # Some browsers do not return until they are closed.
        link = f"{reach.own_url}/?welcome#key={key}"
        Thread(target=_open, args=[link], daemon=True).start()

    settings = replace(settings_from(options), welcome_key=key)
    run(settings, options, spare_ports=SPARE_PORTS, on_ready=open_the_browser)


def _open(link: str) -> None:
    if webbrowser.open(link):
        click.echo("Keep this window open while you play.")
    else:
        click.echo(f"Open this in a browser on this computer, and keep it to yourself:\n{link}")
