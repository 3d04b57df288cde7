"""Builds the Windows program and runs it under Wine: `python -m tests.windows FOLDER`.

It needs Debian's `wine`, `wine64` and `binutils`, and `micromamba` for a Windows Python. What it
sets up stays in the folder, so a second run is quicker.
"""

import os
import socket
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.remote import use_every_part
from tests.support.server import Server

ROOT = Path(__file__).parents[1]
UV = str(Path(sys.executable).with_name("uv"))
RESETS = 200
# Windows Python under Wine refuses to start unless its three streams are pipes or a terminal.
WINE = ["bash", "-c", 'exec wine "$@" < <(:) > >(cat) 2> >(cat >&2)', "wine"]


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


def set_up(folder, env):
    python = folder / "python"
    if not python.exists():
        platform = ["--platform", "win-64", "-c", "conda-forge"]
        run("micromamba", "create", "-qy", "-p", python, *platform, "python=3.12")
    if not (folder / "prefix").exists():
        run("wineboot", "-i", env=env)
        run("wine", "winecfg", "-v", "win10", env=env)
        # Wine 8 lacks a DLL that wheels built from Rust import, and crashes in Python's WMI query.
        exports = (
            "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
        )
        (folder / "prng.def").write_text(exports)
        library = folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
        run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, folder / "prng.def")
        (python / "DLLs/_wmi.pyd").unlink(missing_ok=True)


def build(folder, env):
    run(UV, "-q", "build", "--wheel", "--clear", "--out-dir", folder / "wheel", ROOT)
    windows = ["--python-platform", "windows", "--python-version", "3.12", "--only-binary", ":all:"]
    target = ["--target", folder / "python/Lib/site-packages", "--reinstall-package", "parlour"]
    run(UV, "-q", "pip", "install", *windows, *target, *folder.glob("wheel/*.whl"), "pyinstaller")
    pyinstaller = ["-m", "PyInstaller", "--noconfirm", "--log-level", "ERROR", ROOT / "bundle.spec"]
    libraries = {"WINEPATH": str(folder / "python/Library/bin")}
    run(*WINE, folder / "python/python.exe", *pyinstaller, cwd=folder, env=env | libraries)
    return folder / "dist/parlour.exe"


def reset_a_connection(port):
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def check(program, env):
    with tempfile.TemporaryDirectory() as scratch:
        url = f"sqlite:///Z:{scratch}/parlour.db"
        server = Server(scratch, command=[*WINE, program], env=env, database_url=url)
        server.start()
        try:
            print(f"Started {program.name}, {program.stat().st_size / 1e6:.0f} MB.")
            for _ in range(RESETS):
                reset_a_connection(server.port)
            estimate = use_every_part(server)
            print(f"Survived {RESETS} resets, read two decks, and played a game.")
            print(f"Estimated a cast from {estimate['games']} games.")
            again = ["serve", "--host", "127.0.0.1", "--port", str(server.port), "--database", url]
            second = subprocess.run([*WINE, program, *again], env=env, capture_output=True)
            print("On a busy port:", refusal := second.stderr.decode().strip())
            assert "Address already in use" in refusal
            assert "Traceback" not in server.log.read_text(), server.log.read_text()
        finally:
            # A one-file program is two processes. This ends all of this prefix's, and no other.
            run("wineserver", "--kill", env=env)
            server.kill()


if __name__ == "__main__":
    (folder := Path(sys.argv[1]).resolve()).mkdir(parents=True, exist_ok=True)
    env = os.environ | {
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",
        "LANG": "C.UTF-8",
    }
    set_up(folder, env)
    check(build(folder, env), env)
