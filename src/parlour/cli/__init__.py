"""The `parlour` command."""

from importlib import import_module

import click

COMMANDS = ["serve", "accounts", "backup", "rooms", "simulate", "words"]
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


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="parlour")
@click.pass_context
def main(context: click.Context) -> None:
    """Parlour: party games on everybody's phone.

    With no command, it starts the server and opens a welcome page in your browser.
    """
    if context.invoked_subcommand is None:
        from parlour.cli.welcome import serve_and_welcome

        serve_and_welcome()
