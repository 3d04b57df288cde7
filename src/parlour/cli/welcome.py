"""`parlour` with no arguments, for a host who has only double-clicked it."""

import os
import secrets
import subprocess
import sys
import webbrowser
from contextlib import suppress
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
        link = f"{reach.own_url}/?welcome#key={key}"
        # Nothing can tell whether a browser has really opened.
        click.echo("\nIf no browser opens, open this on this computer, and keep it to yourself:")
        click.echo(f"{link}\nKeep this window open while you play.")
        # Some browsers do not return until they are closed.
        Thread(target=_open, args=[link], daemon=True).start()

    settings = replace(settings_from(options), welcome_key=key)
    run(settings, options, spare_ports=SPARE_PORTS, on_ready=open_the_browser)


def _open(link: str) -> None:
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        # The one-file program's libraries can crash a browser, and its own workers need them.
        env = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        with suppress(OSError):
            subprocess.run([env.get("BROWSER") or "xdg-open", link], env=env)
    else:
        webbrowser.open(link)
