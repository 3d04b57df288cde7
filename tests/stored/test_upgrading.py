"""An upgrade can be taken back, and never happens under a Parlour that is running."""

import itertools
import json
import sqlite3
import stat
from contextlib import closing

import pytest
from alembic import command
from click.testing import CliRunner
from sqlalchemy import NullPool, create_engine, text

from parlour.cli import main
from parlour.server import serving
from parlour.storage import sole_use
from parlour.storage.database import Database
from parlour.storage.errors import StorageError
from tests.stored.conftest import contents

SERVE = ["serve", "--host", "127.0.0.1", "--port", "0"]
LIST = ["rooms", "list", "--json"]
COMMANDS = [SERVE, LIST, ["rooms", "close", "--yes", "BCDFG"], ["accounts", "reset-password", "A"]]
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
on_postgresql = pytest.mark.parametrize(
    "database_url", [pytest.param("postgresql", marks=pytest.mark.postgres)], indirect=True
)


@pytest.fixture(autouse=True)
def without_waiting_or_serving(monkeypatch):
    monkeypatch.setattr(sole_use, "_PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr(serving, "serve", lambda *_: None)
    monkeypatch.setattr("parlour.cli.running.start_logging", lambda *_, **__: None)


def parlour(url, arguments):
    return CliRunner().invoke(main, [*arguments, "--database", url])


def copies_in(folder):
    return sorted(folder.glob("*before-upgrade*"))


def test_no_command_migrates_under_a_running_server(old_database, database_url, tmp_path):
    before = contents(old_database)
    with sole_use.sole_use(database_url, old_database):
        for arguments in COMMANDS:
            result = parlour(database_url, arguments)
            assert (result.exit_code, "another Parlour" in result.stderr) == (1, True)
    assert (contents(old_database), copies_in(tmp_path)) == (before, [])


def test_commands_work_beside_a_server_that_has_migrated(old_database, database_url):
    with closing(Database.open(database_url, alone=True)):
        assert json.loads(parlour(database_url, LIST).stdout)
        assert "another Parlour" in parlour(database_url, SERVE).stderr
    assert parlour(database_url, SERVE).exit_code == 0


@on_postgresql
def test_a_living_node_prevents_a_migration_and_a_dead_one_does_not(
    old_database, database_url, monkeypatch
):
    ends = itertools.count(1)

    def renew_lease(_seconds=0):
        with old_database.begin() as connection:
            connection.execute(text("DELETE FROM nodes"))
            connection.execute(text(f"INSERT INTO nodes VALUES ('east', {next(ends)}, 0)"))

    renew_lease()
    before = contents(old_database)
    monkeypatch.setattr(sole_use, "sleep", renew_lease)
    for arguments in *COMMANDS, [*SERVE, "--redis", "redis://127.0.0.1:1"]:
        assert "another Parlour" in parlour(database_url, arguments).stderr
    assert contents(old_database) | {"nodes": []} == before | {"nodes": []}

    monkeypatch.setattr(sole_use, "sleep", lambda _seconds: None)
    assert parlour(database_url, LIST).exit_code == 0


@on_sqlite
@pytest.mark.parametrize("arguments", COMMANDS, ids=" ".join)
def test_the_file_is_copied_before_it_is_migrated(old_database, database_url, tmp_path, arguments):
    before = contents(old_database)
    (earlier := tmp_path / "parlour.db.before-upgrade-1").write_text("An earlier copy")
    said = parlour(database_url, arguments).stderr
    parlour(database_url, arguments)

    _, copy = copies_in(tmp_path)
    assert str(copy) in said and stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert contents(create_engine(f"sqlite:///{copy}", poolclass=NullPool)) == before
    assert contents(old_database) != before
    assert earlier.read_text() == "An earlier copy"


@on_sqlite
def test_a_new_database_is_not_copied(database_url, tmp_path):
    result = parlour(database_url, SERVE)
    assert (result.exit_code, result.stderr, copies_in(tmp_path)) == (0, "", [])


@on_sqlite
def test_without_a_copy_there_is_no_migration(old_database, database_url, tmp_path, monkeypatch):
    class FullDisk(sqlite3.Connection):
        def backup(self, target):
            raise sqlite3.OperationalError("database or disk is full")

    before, connect = contents(old_database), sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda file: connect(file, factory=FullDisk))
    result = parlour(database_url, SERVE)
    assert (result.exit_code, "disk is full" in result.stderr) == (1, True)
    assert (contents(old_database), copies_in(tmp_path)) == (before, [])


@on_sqlite
def test_a_migration_that_keeps_failing_makes_one_copy(
    old_database, database_url, tmp_path, monkeypatch
):
    def fail(*_):
        raise StorageError("it went wrong")

    monkeypatch.setattr(command, "upgrade", fail)
    assert [parlour(database_url, SERVE).exit_code for _ in range(3)] == [1, 1, 1]
    assert len(copies_in(tmp_path)) == 1
