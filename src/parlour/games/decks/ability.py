"""What a game inherits to play with the room's decks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import DecodeError, Meta, json

from parlour.games.abilities import WithUploads
from parlour.games.decks import files
from parlour.games.decks.cards import WordCard
from parlour.games.decks.kept import KeptDecks
from parlour.games.decks.shelf import Decks, as_deck
from parlour.games.interface import Context, Refusal
from parlour.games.keeping import WithKeepables
from parlour.games.structs import Message

DeckNames = Annotated[list[Annotated[str, Meta(max_length=255)]], Meta(max_length=100)]

USUAL_DECK = "everyday"
_DECK_IN = {"de": "deutsch", "fr": "francais"}


class DeckChoice(Message):
    name: str
    cards: int
    is_uploaded: bool


class DecksPreview(Message):
    """A game's preview is this, or extends it."""

    decks: list[DeckChoice]
    cards: int
    """In the chosen decks together."""
    fresh_cards: int
    """Those of them that this room has not seen."""


class WrittenDeck(Message):
    cards: list[WordCard]
    text: str
    """As CSV, which reads back as the same cards."""


DECK_PAGE_TYPES = WrittenDeck, files.DeckReport


def deck_for(language: str) -> str:
    return _DECK_IN.get(language, USUAL_DECK)


class WithDecks(WithUploads, WithKeepables):
    """The game's settings have `decks: DeckNames`. All games of a room share its decks."""

    def __init__(self, word_sets: Mapping[str, Iterable[WordCard]]) -> None:
        self.decks = Decks(word_sets)
        self.keepables = [KeptDecks(self.decks)]

    def preview_decks(self, chosen: Sequence[str], context: Context) -> DecksPreview:
        choices = [
            DeckChoice(name, size, name not in self.decks.shared)
            for name, size in self.decks.sizes(context.shelf).items()
        ]
        return DecksPreview(choices, *self.decks.count(chosen, context))

    def check_decks(self, chosen: Sequence[str], context: Context, fewest_cards: int = 0) -> None:
        if not chosen:
            raise Refusal("no-such-deck")
        if missing := self.decks.missing(chosen, context.shelf):
            raise Refusal("no-such-deck", name=missing[0])
        if fewest_cards and self.decks.count(chosen, context).cards < fewest_cards:
            raise Refusal("too-few-cards", fewest=fewest_cards)

    def read_upload(self, data: bytes, choices: str) -> files.DeckReport:
        try:
            layout = json.decode(choices, type=files.DeckLayout)
        except (DecodeError, RecursionError):
            raise Refusal("bad-request", field="choices") from None
        return files.examine_deck(data, layout)

    def keep_upload(
        self, name: str, upload: files.DeckReport, context: Context, *, replaces: bool
    ) -> None:
        if problem := upload.doubt or (None if upload.cards else upload.bad_lines[0].problem):
            raise Refusal(problem.code, **problem.details)
        self.decks.keep(name, as_deck(upload.cards), context.shelf, replaces=replaces)

    def show_upload(self, name: str, shelf: Mapping[str, bytes]) -> WrittenDeck:
        cards = self.decks.cards(name, shelf)
        return WrittenDeck(cards, files.write_deck(cards))

    def drop_upload(self, name: str, context: Context) -> None:
        self.decks.drop(name, context.shelf)
