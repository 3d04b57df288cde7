"""Runs the Parlour that is in this folder: `uv run start.py`, with any of `parlour`'s arguments.

uv keeps a script's packages in its own cache. A plain `uv run parlour` would take over the
developers' `.venv`, and would need the network for every new build of the page.
"""

# /// script
# # The newest Python often has no wheels yet. tests/system/test_install.py checks both ends.
# requires-python = ">=3.11,<3.16"
# ///

import importlib
import os
import runpy
import subprocess
import sys
from functools import partial
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
# As an argument, the folder would be installed again at every start.
PACKAGES = b"--editable .\ndeno>=2"


def install() -> None:
    """If the packages were listed above, uv would go online even after a move of the folder."""
    if "UV" not in os.environ:
        sys.exit("Start it with uv, as in: uv run start.py")
    command = [os.environ["UV"], "pip", "install", "--python", sys.executable, "-r", "-"]
    command += ["--only-binary", ":all:"]  # Rather an older version than one that needs a compiler.
    run = partial(subprocess.run, cwd=FOLDER, input=PACKAGES)
    if run([*command, "--offline"], capture_output=True).returncode and run(command).returncode:
        sys.exit("Parlour's packages could not be installed. Go online, and start it again.")


if __name__ == "__main__":
    install()
    # Python has read its paths before the install, and on Windows it can misread their accents.
    sys.path.insert(0, str(FOLDER / "src"))
    importlib.invalidate_caches()
    runpy.run_path(str(FOLDER / "web/build.py"), run_name="__main__")

    from parlour.cli import main

    main(prog_name="parlour")
