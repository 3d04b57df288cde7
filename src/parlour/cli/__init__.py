"""The `parlour` command."""

from importlib import import_module

import click

COMMANDS = ["serve", "backup", "simulate", "words"]
"""Each is defined in the module of the same name."""


class _Commands(click.Group):
    """Imports only the command that is run: the server's libraries are slow to load."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_Commands)
@click.version_option(package_name="parlour")
def main() -> None:
    """Parlour: party games on everybody's phone."""
