"""Builds the page, unless it was last built from these very sources."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).parent
# Every build empties this folder, so the note cannot outlive the page that it describes.
BUILT_FROM = WEB.parent / "src/parlour/page/built-from.txt"


def digest_of_the_sources() -> str:
    """Not their dates: files from an archive can be new, and yet dated before the last build."""
    digest = hashlib.sha256()
    for folder, subfolders, names in os.walk(WEB):
        subfolders[:] = sorted(set(subfolders) - {"node_modules", "__pycache__"})
        for name in sorted(names):
            if not name.startswith(".") and not name.endswith(".gen.ts"):
                file = Path(folder, name)
                digest.update(bytes(file.relative_to(WEB)) + b"\0" + file.read_bytes())
    return digest.hexdigest()


def deno(*arguments: str) -> None:
    # deno.find_deno_bin() looks in the wrong place under pip's build isolation.
    if (program := shutil.which("deno")) is None:
        sys.exit("Building the page needs `deno` on the PATH: pip install deno")
    env = os.environ | {"DENO_NO_UPDATE_CHECK": "1"}
    if subprocess.run([program, *arguments], cwd=WEB, env=env, stdout=sys.stderr).returncode:
        sys.exit("The page could not be built. If its packages have changed, go online once.")


if __name__ == "__main__":
    sources = digest_of_the_sources()
    if not (BUILT_FROM.exists() and BUILT_FROM.read_text() == sources):
        print("Building the page...", file=sys.stderr)
        deno("install", "--quiet", "--frozen")
        deno("task", "--quiet", "build", "--logLevel", "error")
        BUILT_FROM.write_text(sources)
