"""`parlour words`: see Taboo decks as the server reads them."""

import logging
from importlib.resources.abc import Traversable
from pathlib import Path

import click
import msgspec

from parlour.cli.options import json_option, words_option
from parlour.games.taboo.cards import TabooCard, card_key
from parlour.games.taboo.deck_files import DeckError
from parlour.words import deck_files, deck_name, read_deck_file, word_sets


@click.group()
def words() -> None:
    """List and check Taboo decks."""
    logging.basicConfig(format="%(message)s")


@words.command("list")
@json_option
@words_option
def list_decks(as_json: bool, words: Path | None) -> None:
    """Count the cards in each deck."""
    counts = {
        name: len({card_key(card.secret) for card in cards})
        for name, cards in word_sets(words).items()
    }
    if as_json:
        click.echo(msgspec.json.encode(counts))
    else:
        click.echo("\n".join(f"{count:5}  {name}" for name, count in counts.items()))


@words.command()
@click.argument("name_or_file")
@json_option
@words_option
def show(name_or_file: str, as_json: bool, words: Path | None) -> None:
    """Print the cards of a deck or a file."""
    cards = _find(name_or_file, words)
    if as_json:
        click.echo(msgspec.json.encode(cards))
    else:
        click.echo("\n".join(f"{card.secret}: {', '.join(card.disallowed)}" for card in cards))


def _find(name: str, folder: Path | None) -> list[TabooCard]:
    path = Path(name)
    if path.exists() and not path.is_dir():
        return _read(path)
    for file in deck_files(folder) if folder else ():
        if deck_name(file) == name:
            return _read(file)
    if cards := word_sets(None).get(name):
        return cards
    raise click.ClickException(f"{name} is neither a file nor a deck. See `parlour words list`.")


def _read(file: Traversable) -> list[TabooCard]:
    try:
        return read_deck_file(file)
    except DeckError as error:
        raise click.ClickException(f"{file}, {error}") from None
    except OSError as error:
        raise click.ClickException(f"{file}: {error.strerror}.") from None
