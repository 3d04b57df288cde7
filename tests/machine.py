"""Finds the programs that tests need, and installs them on Debian and Ubuntu.

`make test` runs this before there is a virtual environment, so it uses only the standard library.
A failed install is no error here: pytest later names the tests that it has to leave out.
"""

import os
import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

DOWNLOADED_BROWSERS = Path(__file__).parents[1] / ".venv/browsers"
CHROME_ON_A_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
EMOJI_FONT = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")


def find_program(name):
    """Debian keeps PostgreSQL's programs off the PATH."""
    off_the_path = Path("/usr/lib/postgresql").glob(f"*/bin/{name}")
    on_a_path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return on_a_path or max(map(str, off_the_path), default=None)


def find_chromium():
    """The headless shell comes first, because it opens a phone far faster than a full browser."""
    full_browsers = map(shutil.which, ["chromium", "google-chrome", CHROME_ON_A_MAC])
    # A snap has a /tmp of its own, so it cannot see the profile that Playwright makes there.
    usable = (path for path in full_browsers if path and not path.startswith("/snap/"))
    return _chosen_or_headless_chromium() or next(usable, None)


def _chosen_or_headless_chromium():
    downloaded = DOWNLOADED_BROWSERS.glob("*/*/chrome-headless-shell")
    return (
        os.environ.get("PARLOUR_CHROMIUM")
        or shutil.which("chromium-headless-shell")
        or max(map(str, downloaded), default=None)
    )


def find_minibrowser():
    """WebKit's own small browser, if its driver and a virtual screen for it are there too."""
    found = max(map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), default=None)
    return all(map(shutil.which, ["WebKitWebDriver", "xvfb-run", "xauth"])) and found


def install_packages():
    if "debian" not in _distributions():
        return
    is_satisfied = {
        f"python3.{sys.version_info.minor}-venv": find_spec("ensurepip"),
        "git": shutil.which("git"),
        "postgresql": find_program("initdb"),
        "redis-server": find_program("redis-server"),
        "caddy": shutil.which("caddy"),
        "pgbouncer": find_program("pgbouncer"),
        "fonts-noto-color-emoji": EMOJI_FONT.exists(),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("xvfb-run"),
        "xauth": shutil.which("xauth"),
        "binutils": shutil.which("objdump"),  # For PyInstaller.
    }
    if "ubuntu" not in _distributions():
        is_satisfied["chromium-headless-shell"] = _chosen_or_headless_chromium()
    missing = [package for package, found in is_satisfied.items() if not found]
    if not missing:
        return
    print("Installing the system packages that the tests need:", *missing, flush=True)
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt_get = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One broken source fails the update, although the others may have all that is needed.
    _succeeds([*apt_get, "update"])
    install = [*apt_get, "install", "--yes", "--no-install-recommends", *missing]
    if not _succeeds(install, stdout=subprocess.DEVNULL):
        print("They could not be installed. Going on without them.")


def install_browser():
    """Ubuntu packages Chromium only as a snap, so Playwright downloads its own build."""
    if "ubuntu" not in _distributions() or _chosen_or_headless_chromium():
        return
    print("Installing Playwright's Chromium, and the system packages that it needs.", flush=True)
    install = [sys.executable, "-m", "playwright", "install", "--with-deps", "--only-shell"]
    env = os.environ | {"PLAYWRIGHT_BROWSERS_PATH": str(DOWNLOADED_BROWSERS)}
    if not _succeeds([*install, "chromium"], env=env):
        print("It could not be installed. Going on without it.")


def _distributions():
    """This Linux distribution, and those that it is built on."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return set()
    names = {release["ID"], *release.get("ID_LIKE", "").split()}
    return names | {"debian"} if "ubuntu" in names else names


def _succeeds(command, **options):
    try:
        return subprocess.run(command, **options).returncode == 0
    except FileNotFoundError:
        print(f"There is no {command[0]} on this machine.")
        return False


if __name__ == "__main__":
    {"packages": install_packages, "browser": install_browser}[sys.argv[1]]()
