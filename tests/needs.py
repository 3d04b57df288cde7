"""A pytest plugin that leaves out the tests whose needs this machine cannot meet, and names them.

A test declares a need with a marker, or by using the fixture of the same name.
"""

import shutil
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from tests.machine import find_chromium, find_minibrowser, find_program

ROOT = Path(__file__).parents[1]

# For each marker: what it needs, and how to tell that it is there.
NEEDS = {
    "browser": ("Chromium, on the PATH or in PARLOUR_CHROMIUM", find_chromium),
    "webkit": ("WebKitWebDriver, MiniBrowser and Xvfb", find_minibrowser),
    "postgres": ("PostgreSQL", lambda: find_program("initdb")),
    "redis": ("Redis", lambda: find_program("redis-server")),
    "caddy": ("Caddy", lambda: find_program("caddy")),
    "pgbouncer": ("PgBouncer", lambda: find_program("pgbouncer")),
    "page": ("the built page", (ROOT / "src/parlour/page/index.html").exists),
    "downloads": (
        "git and a clone, to install Parlour with downloaded packages",
        lambda: shutil.which("git") and (ROOT / ".git").exists(),
    ),
}


def pytest_addoption(parser):
    parser.addoption(
        "--engine", choices=["webkit", "firefox"], default="webkit", help="for other_browsers"
    )
    parser.addoption(
        "--quick", action="store_true", help="run only tests that need nothing and are not slow"
    )
    parser.addoption(
        "--leave-out-nothing", action="store_true", help="fail if anything is missing or skipped"
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: needs only Python, but takes too long for --quick")
    for marker, (what, _) in NEEDS.items():
        config.addinivalue_line("markers", f"{marker}: needs {what}")
    if config.option.leave_out_nothing and (missing := _missing()):
        raise pytest.UsageError(f"The tests need {'; '.join(missing.values())}.")


@pytest.hookimpl(tryfirst=True)  # So that `-m` sees the markers that come from fixtures.
def pytest_collection_modifyitems(config, items):
    missing = _missing()
    quick, others = [], []
    for item in items:
        for marker in NEEDS.keys() & item.fixturenames:
            item.add_marker(marker)
        if item.get_closest_marker("browser"):
            item.add_marker("page")
        markers = {marker.name for marker in item.iter_markers()}
        if unmet := [what for marker, what in missing.items() if marker in markers]:
            item.add_marker(pytest.mark.skip(reason=f"needs {'; '.join(unmet)}"))
        (others if markers & {"slow", *NEEDS} else quick).append(item)
    if config.option.quick:
        config.hook.pytest_deselected(items=others)
        items[:] = quick


def pytest_sessionfinish(session):
    if session.config.option.leave_out_nothing and _left_out(session.config):
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    if left_out := _left_out(config):
        terminalreporter.section("Left out", yellow=True)
    for reason, files in left_out.items():
        terminalreporter.line(f"{reason[:1].upper()}{reason[1:]}:")
        for file, count in sorted(files.items()):
            terminalreporter.line(f"    {count} in {file}")


def _missing():
    return {marker: what for marker, (what, is_there) in NEEDS.items() if not is_there()}


def _left_out(config):
    """For each reason, how many tests of each file were skipped."""
    left_out = defaultdict(Counter)
    for report in config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped", []):
        _, _, reason = report.longrepr
        left_out[reason.removeprefix("Skipped: ")][report.fspath] += 1
    return left_out
