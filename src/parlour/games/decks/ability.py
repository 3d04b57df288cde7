"""What a game inherits to play with the room's decks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Annotated

from msgspec import DecodeError, Meta, json

from parlour.games.abilities import Upload, WithUploads
from parlour.games.blobs import Blob, Blobs
from parlour.games.decks import files
from parlour.games.decks.cards import WordCard
from parlour.games.decks.choice import Decks
from parlour.games.decks.deck import cards_of, deck_of
from parlour.games.decks.kept import KeptDecks
from parlour.games.decks.stack import SEEN, seen_cards
from parlour.games.interface import Context, Refusal
from parlour.games.keeping import WithKeepables
from parlour.games.memo import Memo
from parlour.games.structs import Message

DeckNames = Annotated[list[Annotated[str, Meta(max_length=255)]], Meta(max_length=100)]

USUAL_DECK = "everyday"
_DECK_IN = {"de": "deutsch", "fr": "francais"}
_PLAYED = Memo[int]()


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
            DeckChoice(name, deck.entries, name not in self.decks.shared)
            for name, deck in self.decks.on_offer(context.blobs).items()
        ]
        stack, shelf = self.decks.stack(chosen, context.blobs), context.shelf
        inputs = [deck.blob.digest for deck in stack.decks], shelf.get(SEEN)
        played = _PLAYED.get(context.cache, inputs, lambda: len(stack.among(seen_cards(shelf))))
        return DecksPreview(choices, stack.size, stack.size - played)

    def check_decks(self, chosen: Sequence[str], context: Context, fewest_cards: int = 0) -> None:
        if not chosen:
            raise Refusal("no-such-deck")
        if missing := self.decks.missing(chosen, context.blobs):
            raise Refusal("no-such-deck", name=missing[0])
        if fewest_cards and self.decks.stack(chosen, context.blobs).size < fewest_cards:
            raise Refusal("too-few-cards", fewest=fewest_cards)

    def upload_reader(self, choices: str, *, keeps: bool) -> Callable[[bytes], Upload]:
        try:
            return partial(_read, json.decode(choices, type=files.DeckLayout), keeps)
        except (DecodeError, RecursionError):
            raise Refusal("bad-request", field="choices") from None

    def keep_upload(self, name: str, blob: Blob, context: Context, *, replaces: bool) -> None:
        self.decks.keep(name, blob, context.blobs, replaces=replaces)

    def upload_writer(self, name: str, blobs: Blobs) -> Callable[[], bytes]:
        if (deck := self.decks.on_offer(blobs).get(name)) is None:
            raise Refusal("no-such-deck")
        return partial(_write, deck)

    def drop_upload(self, name: str, context: Context) -> None:
        self.decks.drop(name, context.blobs)


def _read(layout: files.DeckLayout, keeps: bool, data: bytes) -> Upload:
    report = files.examine_deck(data, layout)
    if not keeps:
        return Upload(json.encode(report), None)
    if problem := report.doubt or (None if report.cards else report.bad_lines[0].problem):
        raise Refusal(problem.code, **problem.details)
    return Upload(json.encode(report), deck_of(report.cards))


def _write(deck: Blob) -> bytes:
    cards = cards_of(deck)
    return json.encode(WrittenDeck(cards, files.write_deck(cards)))
