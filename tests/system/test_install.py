"""Parlour as users get it: installed away from the checkout, on a machine without Node."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tomllib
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
SYSTEMS = [
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]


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
    copy = tmp_path / "Zoë's games"
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for step in ["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Copy"]:
        subprocess.run(["git", *step], cwd=copy, check=True)
    return copy


@pytest.fixture
def no_network():
    """Settings that send every download to a port which is ours, and takes no connection."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        names = "http_proxy", "https_proxy", "all_proxy"
        proxies = dict.fromkeys([*names, *map(str.upper, names)], url)
        # The index too, since uv may answer from its cache for the usual one.
        yield proxies | {"no_proxy": "", "NO_PROXY": "", "UV_DEFAULT_INDEX": url}


def readme_command():
    first_screen = (ROOT / "README.md").read_text().splitlines()[:20]
    commands = [line.partition("#")[0].split() for line in first_screen if "  # " in line]
    (tool, *arguments), to_test = commands
    assert (tool, to_test) == ("uv", ["make", "test"])
    return [UV, *arguments]


def forget_its_packages(env):
    """Or uv's cache would keep them."""
    python = subprocess.check_output([UV, "python", "find", "--script", "start.py"], env=env)
    folder = Path(os.fsdecode(python.strip())).parents[1]
    assert folder.name.startswith("start-")
    shutil.rmtree(folder)


def edit(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new, 1))


@pytest.mark.downloads
def test_the_readmes_command_runs_what_is_in_the_folder_and_needs_the_network_once(
    tmp_path, repository, env_without_node, no_network, monkeypatch
):
    monkeypatch.chdir(repository)
    command, online = readme_command(), env_without_node | {"UV_PYTHON": sys.executable}
    offline = online | no_network

    def output(env, *arguments):
        return subprocess.check_output([*command, *arguments], env=env, text=True)

    assert "Start the server." in output(online, "serve", "--help")
    built = (page := repository / "src/parlour/page/index.html").stat().st_mtime_ns
    with Launched(tmp_path, offline, command=command) as server:
        use_every_part(server)
    assert page.stat().st_mtime_ns == built

    edit(repository / "src/parlour/api/page.py", '"ok\\n"', '"changed"')
    edit(repository / "web/index.html", "<title>", "<title>Changed ")
    os.utime(repository / "web/index.html", (0, 0))  # An archive gives its files their old dates.
    with Server(tmp_path, command=command, env=offline) as server:
        assert httpx.get(f"{server.url}/healthz", trust_env=False).text == "changed"
        assert "<title>Changed " in httpx.get(server.url, trust_env=False).text

    edit(repository / "pyproject.toml", "dependencies = [", 'dependencies = ["iniconfig",')
    edit(repository / "src/parlour/cli/__init__.py", "import click", "import click, iniconfig")
    assert "version" in output(online, "--version")
    assert "version" in output(offline, "--version")
    assert not any((repository / name).exists() for name in (".venv", "uv.lock"))

    forget_its_packages(online)
    monkeypatch.chdir(moved := repository.rename(tmp_path / "moved"))
    (moved / "pyproject.toml").touch()
    del no_network["UV_DEFAULT_INDEX"]  # uv has a cache for each index.
    assert "version" in output(online | no_network, "--version")
    forget_its_packages(online)


@pytest.mark.downloads
@pytest.mark.parametrize("system", SYSTEMS)
def test_no_system_needs_a_compiler(system):
    def resolve(python, *options):
        target = ["--python-platform", system, "--python-version", python, "--only-binary", ":all:"]
        ours = ["--python", sys.executable, "--no-python-downloads"]
        command = [UV, "pip", "compile", "--quiet", *ours, *target, "pyproject.toml", "-", *options]
        tools = "\n".join([*build_tools, "editables", "deno>=2"]).encode()
        subprocess.run(command, cwd=ROOT, input=tools, stdout=subprocess.DEVNULL, check=True)

    build_tools = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    script = (ROOT / "start.py").read_text()
    assert (
        '"--only-binary", ":all:"' in script
    )  # So the README's command chooses as this test does.
    oldest, too_new = map(int, re.search(r'">=3\.(\d+),<3\.(\d+)"', script).groups())
    for minor in oldest, too_new - 1:
        resolve(f"3.{minor}")
    resolve("3.12", "--constraints", "requirements-dev.txt")  # As the release workflow installs.


@pytest.mark.downloads
def test_a_wheel_made_from_the_sdist_serves_the_page_and_plays(
    tmp_path, repository, env_without_node
):
    def uv(*arguments):
        subprocess.run([UV, "-q", *arguments], cwd=tmp_path, env=env_without_node, check=True)

    uv("venv", "--python", sys.executable, "venv")
    uv("build", "--sdist", "--python", sys.executable, "--out-dir", "dist", repository)
    # There is no such Deno, so building the wheel fails if it asks for one.
    (tmp_path / "no-deno.txt").write_text("deno<0")
    (sdist,), without_deno = tmp_path.glob("dist/*.tar.gz"), "--build-constraints=no-deno.txt"
    uv("build", "--wheel", "--python", sys.executable, without_deno, "--out-dir", "dist", sdist)
    uv("pip", "install", "--python", "venv", *tmp_path.glob("dist/*.whl"))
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
    env["LD_LIBRARY_PATH"] = str(nothing)
    with Launched(tmp_path, env, command=[tmp_path / "dist/parlour"]) as server:
        use_every_part(server)
        sharing = f"{server.url}/api/live/welcome/sharing"
        httpx.put(sharing, headers=bearer(server.key), trust_env=False).raise_for_status()
        eventually((nothing / "called.json").exists)
        assert cloudflared.is_running(nothing)
        server.process.kill()
        eventually(lambda: not cloudflared.is_running(nothing))
    assert server.browsers_libraries.read_text().strip() == str(nothing)
