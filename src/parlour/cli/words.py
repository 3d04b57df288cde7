"""`parlour words`: see Taboo decks as the server reads them."""

import logging
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import get_args

import click
import msgspec

from parlour.cli.options import json_option, words_option
from parlour.games.decks.cards import WordCard, card_key
from parlour.games.decks.files import DeckError, DeckLayout, DeckReport, examine_deck
from parlour.games.decks.files.errors import describe
from parlour.games.decks.files.report import ByCategory
from parlour.server.decks import deck_bytes, deck_files, deck_name, word_sets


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


def _columns(
    _context: click.Context, _option: click.Parameter, text: str | None
) -> list[int] | None:
    if text is None:
        return None
    if text == "none":
        return []
    return [click.IntRange(min=1)(part) for part in text.split(",")]


@words.command()
@click.argument("name_or_file")
@click.option(
    "--secret-column",
    type=click.IntRange(min=1),
    metavar="N",
    help="The column of secret words, from 1.",
)
@click.option(
    "--forbidden-columns",
    callback=_columns,
    metavar="N,N",
    help="The columns of forbidden words, or `none`.",
)
@click.option(
    "--category-column",
    type=click.IntRange(min=0),
    metavar="N",
    help="The column of categories, or 0 for none.",
)
@click.option(
    "--by-category",
    type=click.Choice(get_args(ByCategory)),
    help="Whether each row or column is a category, followed by its secrets.",
)
@click.option(
    "--split-lines/--whole-lines", default=None, help="Whether a line holds more than its secret."
)
@click.option("--heading/--no-heading", default=None, help="Whether the first row is a heading.")
@click.option(
    "--hyphens/--no-hyphens", default=None, help="Whether hyphens and slashes separate words."
)
@json_option
@words_option
def show(
    name_or_file: str,
    secret_column: int | None,
    forbidden_columns: list[int] | None,
    category_column: int | None,
    by_category: ByCategory | None,
    split_lines: bool | None,
    heading: bool | None,
    hyphens: bool | None,
    as_json: bool,
    words: Path | None,
) -> None:
    """Print the cards of a deck or a file."""
    layout = DeckLayout(
        secret_column,
        forbidden_columns,
        heading,
        hyphens,
        category_column,
        split_lines,
        by_category,
    )
    cards = _find(name_or_file, words, layout)
    if as_json:
        click.echo(msgspec.json.encode(cards))
    else:
        click.echo("\n".join(map(_line, cards)))


def _line(card: WordCard) -> str:
    category = f"  [{card.category}]" if card.category else ""
    return f"{card.secret}: {', '.join(card.disallowed)}{category}"


def _find(name: str, folder: Path | None, layout: DeckLayout) -> list[WordCard]:
    path = Path(name)
    if path.exists() and not path.is_dir():
        return _read(path, layout)
    for file in deck_files(folder) if folder else ():
        if deck_name(file) == name:
            return _read(file, layout)
    if cards := word_sets(None).get(name):
        return cards
    raise click.ClickException(f"{name} is neither a file nor a deck. See `parlour words list`.")


def _read(file: Traversable, layout: DeckLayout) -> list[WordCard]:
    try:
        report = examine_deck(deck_bytes(file), layout)
    except DeckError as error:
        raise click.ClickException(f"{file}, {error}") from None
    except OSError as error:
        raise click.ClickException(f"{file}: {error.strerror}.") from None
    if report.doubt:
        raise click.ClickException(f"{file}, {describe(report.doubt)}\n{_advice(report)}")

    def place(sheet: str) -> str:
        return f"{file}, sheet {sheet!r}, " if sheet else f"{file}, "

    notes = [
        f"{place(it.sheet)}{describe(it.problem)} Left out: {it.text!r}" for it in report.unused
    ]
    notes += [
        f"{place(it.sheet)}line {it.line}: Dropped {it.secret}, which repeats line {it.first_line}."
        f" Left out: {it.text!r}"
        for it in report.repeats
    ]
    if notes:
        click.echo("\n".join(notes), err=True)
    if report.bad_lines:
        faults = (
            f"{place(it.sheet)}{describe(it.problem)} Left out: {it.text!r}"
            for it in report.bad_lines
        )
        raise click.ClickException("\n".join(faults))
    return report.cards


def _advice(report: DeckReport) -> str:
    layout = report.layout
    start = ["The file starts:", *("  " + " | ".join(map(repr, row)) for row in report.sample)]
    if not (report.cards or report.bad_lines):
        return "\n".join(
            [*start, "Say how to read it. `parlour words show --help` has the options."]
        )
    options = [
        f"--secret-column {layout.secret}",
        f"--forbidden-columns {','.join(map(str, layout.forbidden or ())) or 'none'}",
        f"--category-column {layout.category}" if layout.category else "",
        f"--by-category {layout.by_category}" if layout.by_category != "no" else "",
        {True: "--split-lines", False: "--whole-lines", None: ""}[layout.splits_lines],
        "--heading" if layout.has_heading else "--no-heading",
        {True: "--hyphens", False: "--no-hyphens", None: ""}[layout.splits_hyphens],
    ]
    settle = "Say how to read it with these options. The likeliest reading is:"
    return "\n".join([*start, settle, "  " + " ".join(filter(None, options))])
