"""Runs the Parlour that is in this folder: `uv run start.py`, with any of `parlour`'s arguments.

uv keeps a script's packages in its own cache, and asks the network only when pyproject.toml or
the lines below have changed. A plain `uv run parlour` would take over the developers' `.venv`,
and would need the network for every new build of the page.
"""

# /// script
# # The newest Python often has no wheels yet. tests/system/test_install.py checks both ends.
# requires-python = ">=3.11,<3.16"
# dependencies = ["parlour", "deno>=2"]
#
# [tool.uv]
# no-build = true # Take an older version rather than one that needs a compiler.
# sources.parlour = { path = ".", editable = true }
# ///

import runpy
from pathlib import Path

from parlour.cli import main

if __name__ == "__main__":
    runpy.run_path(str(Path(__file__).parent / "web/build.py"), run_name="__main__")
    main(prog_name="parlour")
