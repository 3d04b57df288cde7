"""The start of the one-file program that PyInstaller makes."""

import multiprocessing
import sys

import click

from parlour.cli import main


def start() -> None:
    multiprocessing.freeze_support()  # An estimate's child process starts here too.
    try:
        main(prog_name="parlour")
    except SystemExit as stop:
        # A window that was opened by a double-click would close before anybody read the error.
        if stop.code and len(sys.argv) == 1:
            click.pause()
        raise


if __name__ == "__main__":
    start()
