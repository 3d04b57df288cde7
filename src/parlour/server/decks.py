"""The decks that a server offers: the built-in ones, then the operator's."""

import logging
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from parlour.games.decks.cards import WordCard
from parlour.games.decks.files import MAX_DECK_BYTES, DeckError, examine_deck, sound_cards

log = logging.getLogger(__name__)

_ENDINGS = (".yaml", ".yml", ".csv", ".tsv", ".txt", ".md", ".json", ".xlsx")


def word_sets(folder: Path | None) -> dict[str, list[WordCard]]:
    return _built_in() | (_decks_in(folder) if folder else {})


def deck_bytes(file: Traversable) -> bytes:
    """No more of the file than it takes to tell that it is too big."""
    with file.open("rb") as opened:
        return opened.read(MAX_DECK_BYTES + 1)


def deck_files(folder: Traversable) -> list[Traversable]:
    found = (file for file in folder.iterdir() if file.is_file() and not file.name.startswith("."))
    return sorted(found, key=lambda file: file.name)


def deck_name(file: Traversable) -> str:
    path = Path(file.name)
    return path.stem if path.suffix.lower() in _ENDINGS else path.name


@cache
def _built_in() -> dict[str, list[WordCard]]:
    return _decks_in(files("parlour.games.decks") / "built_in")


def _decks_in(folder: Traversable) -> dict[str, list[WordCard]]:
    decks: dict[str, list[WordCard]] = {}
    for file in deck_files(folder):
        name = deck_name(file)
        if "<" in name or ">" in name or not name.isprintable():
            log.warning("Skipped %r: A deck's name must be plain text without < or >.", str(file))
        elif name in decks:
            log.warning("Skipped %s: Another file has the same name.", file)
        elif cards := _cards_or_none(file):
            decks[name] = cards
    return decks


def _cards_or_none(file: Traversable) -> list[WordCard] | None:
    try:
        report = examine_deck(deck_bytes(file))
        cards = sound_cards(report)
        if count := len(report.repeats) + sum(
            it.problem.code != "deck-heading" for it in report.unused
        ):
            log.info(
                "Left out parts of %d lines of %s. `parlour words show` lists them.", count, file
            )
        return cards
    except DeckError as error:
        log.warning("Skipped %s, %s", file, error)
    except OSError as error:
        log.warning("Skipped %s: %s.", file, error.strerror)
    return None
