"""`parlour accounts`."""

import asyncio

import click

from parlour.cli.options import database_option
from parlour.cli.stored import existing_database
from parlour.clock import Clock
from parlour.games.interface import Refusal
from parlour.people.accounts.passwords import Passwords
from parlour.people.accounts.realms import (
    MAX_PASSWORD_BYTES,
    SHORTEST_PASSWORD,
    Realm,
    check_password,
)
from parlour.people.accounts.service import Accounts
from parlour.storage.users import UserStore


@click.group()
def accounts() -> None:
    """Look after people's accounts, even while games are running."""


@accounts.command()
@click.argument("name")
@database_option
def reset_password(name: str, database: str) -> None:
    """Ask for a new password for the account NAME, and sign it out everywhere."""
    with existing_database(database) as opened:
        service = Accounts(UserStore(opened), Passwords(), Clock())
        if (user := asyncio.run(service.find(Realm.CLASSIC, name.strip()))) is None:
            raise click.ClickException(f"No account is called {name!r}.")
        password = click.prompt(
            "New password", hide_input=True, confirmation_prompt=True, value_proc=_checked
        )
        asyncio.run(service.set_password(user, password))
    click.echo(f"{user.name} has a new password, and is signed out everywhere.")


def _checked(password: str) -> str:
    try:
        check_password(password)
    except Refusal:
        fewest, most = SHORTEST_PASSWORD, MAX_PASSWORD_BYTES
        message = f"A password has at least {fewest} characters, and at most {most} bytes."
        raise click.ClickException(message) from None
    return password
