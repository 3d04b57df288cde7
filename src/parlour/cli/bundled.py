"""The start of the one-file program that PyInstaller makes."""

import sys

import click

from parlour.cli import main
from parlour.rooms.runtime import estimates


def start() -> None:
    if sys.argv[1:] == [estimates.WORKER_FLAG]:
        estimates.answer_the_parent()
        return
    try:
        main(prog_name="parlour")
    except SystemExit as stop:
        # A window that was opened by a double-click would close before anybody read the error.
        if stop.code and len(sys.argv) == 1:
            click.pause()
        raise


if __name__ == "__main__":
    start()
