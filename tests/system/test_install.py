"""Parlour as users get it: installed away from the checkout, on a machine without Node."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.remote import ClassicTable
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
UV = str(Path(sys.executable).with_name("uv"))


@pytest.fixture
def env_without_node(tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in "git", "sh", "uname", "sed", "basename":
        (tools / name).symlink_to(shutil.which(name))
    return os.environ | {"PATH": str(tools)}


@pytest.fixture
def repository(tmp_path):
    """The working tree as a new git repository, without anything that has been built."""
    copy = tmp_path / "repository"
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for step in ["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Copy"]:
        subprocess.run(["git", *step], cwd=copy, check=True)
    return copy


@pytest.mark.downloads
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_the_page_and_plays(
    tmp_path, repository, env_without_node, source
):
    def uv(*arguments):
        subprocess.run([UV, "-q", *arguments], cwd=tmp_path, env=env_without_node, check=True)

    uv("venv", "--python", sys.executable, "venv")
    if source == "wheel":
        uv("build", "--python", sys.executable, "--out-dir", "dist", repository)
        (package,) = tmp_path.glob("dist/*.whl")
    else:
        package = f"git+{repository.as_uri()}"
    uv("pip", "install", "--python", "venv", package)
    shutil.rmtree(repository)

    with Server(tmp_path, command=[tmp_path / "venv/bin/parlour"], env=env_without_node) as server:
        with httpx.Client(base_url=server.url, trust_env=False) as http:
            script = re.search(r'src="(/assets/[^"]+\.js)"', http.get("/").text)[1]
            assert http.get(script).headers["content-type"].startswith("text/javascript")
        table = ClassicTable(server)
        table.play_until_the_witch()
        assert table.play_to_the_end() == "VILLAGE"
