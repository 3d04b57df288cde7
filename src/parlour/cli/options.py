"""Options that the commands share."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs

Command = TypeVar("Command", bound=Callable[..., Any])


def option(flag: str, *names: str, **attributes: Any) -> Callable[[Command], Command]:
    """An option that can also be set as `PARLOUR_<OPTION>`."""
    variable = "PARLOUR_" + flag.removeprefix("--").upper().replace("-", "_")
    return click.option(flag, *names, envvar=variable, show_envvar=True, **attributes)


def words_option(command: Command) -> Command:
    folder = click.Path(exists=True, file_okay=False, path_type=Path)
    return option("--words", type=folder, metavar="DIR", help="A folder of decks.")(command)


def json_option(command: Command) -> Command:
    return option("--json", "as_json", is_flag=True, help="Print JSON.")(command)


def database_option(command: Command) -> Command:
    where = "sqlite:///FILE or postgresql://HOST/NAME. [default: a file in your data folder]"
    return option("--database", default=_default_database, help=where)(command)


def _default_database() -> str:
    folder = platformdirs.user_data_path("parlour", appauthor=False)
    # If this fails, opening the database says why.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return f"sqlite:///{folder / 'parlour.db'}"
