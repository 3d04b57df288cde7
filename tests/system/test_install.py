"""Parlour as users get it: installed away from the checkout, on a machine without Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support import cloudflared
from tests.support.house import bearer
from tests.support.launch import Launched, eventually
from tests.support.remote import use_every_part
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
    copy = tmp_path / "my games"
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
@pytest.mark.parametrize("source", ["sdist", "git"])
def test_an_installed_copy_serves_the_page_and_plays(
    tmp_path, repository, env_without_node, source
):
    def uv(*arguments):
        subprocess.run([UV, "-q", *arguments], cwd=tmp_path, env=env_without_node, check=True)

    uv("venv", "--python", sys.executable, "venv")
    if source == "sdist":
        uv("build", "--sdist", "--python", sys.executable, "--out-dir", "dist", repository)
        # There is no such Deno, so building the wheel fails if it asks for one.
        (tmp_path / "no-deno.txt").write_text("deno<0")
        (sdist,), without_deno = tmp_path.glob("dist/*.tar.gz"), "--build-constraints=no-deno.txt"
        uv("build", "--wheel", "--python", sys.executable, without_deno, "--out-dir", "dist", sdist)
        (package,) = tmp_path.glob("dist/*.whl")
    else:
        package = f"git+{repository.as_uri()}"
    uv("pip", "install", "--python", "venv", package)
    shutil.rmtree(repository)

    with Server(tmp_path, command=[tmp_path / "venv/bin/parlour"], env=env_without_node) as server:
        use_every_part(server)


@pytest.mark.downloads
def test_make_run_works_in_a_folder_with_a_space(tmp_path, repository):
    env = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    env["PATH"] = os.pathsep.join(
        folder for folder in env["PATH"].split(os.pathsep) if folder != str(Path(UV).parent)
    )
    make = ["make", "--silent", "run", f"PYTHON={sys.executable}", "ARGS=--help"]
    make.append(f"PIP_INSTALL='{UV}' pip install --quiet --python .venv")  # pip takes far longer.
    assert b"Start the server." in subprocess.check_output(make, cwd=repository, env=env)


@pytest.mark.downloads
def test_make_run_names_a_python_that_is_too_old_and_leaves_nothing(tmp_path, repository):
    old = tmp_path / "python3.9"
    pretend = "import sys; sys.version_info = (3, 9); exec(sys.argv[2])"
    old.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{pretend}" "$@"\n')
    old.chmod(0o755)
    make = ["make", "--no-print-directory", "run", f"PYTHON={old}"]
    result = subprocess.run(make, cwd=repository, capture_output=True, text=True)
    [line] = (result.stdout + result.stderr).splitlines()
    assert "Parlour needs Python 3.11 or later" in line
    assert not (repository / ".venv").exists()


@pytest.mark.page
@pytest.mark.slow
def test_the_bundle_needs_no_python(tmp_path):
    folders = ["--distpath", tmp_path / "dist", "--workpath", tmp_path / "build"]
    build = [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", *folders, "bundle.spec"]
    lightly_packed = os.environ | {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "1"}
    subprocess.run(build, cwd=ROOT, env=lightly_packed, check=True)
    (nothing := tmp_path / "nothing").mkdir()
    env = {"PATH": cloudflared.install(nothing)["PATH"], "TMPDIR": str(tmp_path)}
    with Launched(tmp_path, env, command=[tmp_path / "dist/parlour"]) as server:
        use_every_part(server)
        sharing = f"{server.url}/api/live/welcome/sharing"
        httpx.put(sharing, headers=bearer(server.key), trust_env=False).raise_for_status()
        eventually((nothing / "called.json").exists)
        assert cloudflared.is_running(nothing)
        server.process.kill()
        eventually(lambda: not cloudflared.is_running(nothing))
