"""Builds the page into the wheel and the sdist, so that installing either needs only Python."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PAGE = "src/parlour/page"


class PageBuildHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """Deno has no wheel for some machines, so an sdist must install without it."""
        return [] if self._is_from_an_sdist() else ["deno>=2"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not self._is_from_an_sdist():
            subprocess.run([sys.executable, Path(self.root, "web/build.py")], check=True)
        # Hatchling leaves out what git ignores, unless it is named as an artifact.
        build_data["artifacts"].append(f"/{PAGE}")

    def _is_from_an_sdist(self) -> bool:
        return all(Path(self.root, name).exists() for name in ("PKG-INFO", f"{PAGE}/index.html"))
