"""The start of the one-file program that PyInstaller makes."""

import multiprocessing
import os
import signal
import sys
import time
from threading import Thread

import click

from parlour.cli import main


def start() -> None:
    multiprocessing.freeze_support()  # Worker processes start here too.
    Thread(target=_end_with_the_launcher, args=[_launcher()], daemon=True).start()
    try:
        main(prog_name="parlour")
    except SystemExit as stop:
        # A window that was opened by a double-click would close before anybody read the error.
        if stop.code and len(sys.argv) == 1:
            click.pause()
        raise


def _launcher() -> int:
    if sys.platform == "win32":  # `os.getppid` makes a call that Wine lacks.
        import ctypes

        this_process, facts = ctypes.c_void_p(-1), (ctypes.c_size_t * 6)()
        ctypes.windll.ntdll.NtQueryInformationProcess(
            this_process, 0, facts, ctypes.sizeof(facts), None
        )
        return int(facts[5])
    return os.getppid()


def _end_with_the_launcher(launcher: int) -> None:
    """The program is two processes. Killing the one that was started must end this one too."""
    if sys.platform == "win32":
        import _winapi

        handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, launcher)
        _winapi.WaitForSingleObject(handle, _winapi.INFINITE)
    else:
        while os.getppid() == launcher:
            time.sleep(0.5)
    signal.raise_signal(signal.SIGTERM)


if __name__ == "__main__":
    start()
