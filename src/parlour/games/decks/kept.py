"""Decks in a person's library."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import structs

from parlour.games.decks.cards import WordCard
from parlour.games.decks.files import MAX_CARDS, DeckError
from parlour.games.decks.files.entries import card_of
from parlour.games.decks.shelf import MAX_DECK_NAME_LENGTH, Decks, as_deck
from parlour.games.interface import Entrant, Shelf
from parlour.games.keeping import Keepable, numbered_names

Cards = list[WordCard]
Settings = Any
"""Those of any game, with the field `decks`."""


class KeptDecks(Keepable[Settings, Cards]):
    kind = "deck"
    contents_type = Cards
    longest_name = MAX_DECK_NAME_LENGTH

    def __init__(self, decks: Decks) -> None:
        self._decks = decks

    def names(self, settings: Settings, shelf: Shelf) -> list[str]:
        return self._decks.own_names(shelf)

    def copy(self, name: str, settings: Settings, shelf: Shelf) -> Cards:
        return self._decks.cards(name, shelf)

    def checked(self, contents: Cards) -> Cards:
        if not contents:
            raise DeckError("deck-empty")
        if len(contents) > MAX_CARDS:
            raise DeckError("deck-too-many-cards", most=MAX_CARDS)
        cards = (card_of(n, *structs.astuple(card)) for n, card in enumerate(contents, 1))
        return list(as_deck(cards).values())

    def bring(
        self,
        name: str,
        contents: Cards,
        settings: Settings,
        entrants: Sequence[Entrant],
        shelf: Shelf,
    ) -> Settings:
        """It joins the room's own chosen decks, and takes the place of the server's."""
        chosen = [*self.needed_by(settings, shelf), self._shelve(name, contents, shelf)]
        return structs.replace(settings, decks=list(dict.fromkeys(chosen)))

    def needed_by(self, settings: Settings, shelf: Shelf) -> list[str]:
        return [name for name in self.names(settings, shelf) if name in settings.decks]

    def missing(self, settings: Settings, shelf: Shelf) -> list[str]:
        return self._decks.missing(settings.decks, shelf)

    def restore(self, needed: Mapping[str, Cards], settings: Settings, shelf: Shelf) -> Settings:
        """A deck that is missing stays chosen, so that the room can say which it is."""
        shelved = {name: self._shelve(name, cards, shelf) for name, cards in needed.items()}
        return structs.replace(settings, decks=[shelved.get(name, name) for name in settings.decks])

    def _shelve(self, wanted_name: str, cards: Cards, shelf: Shelf) -> str:
        taken = self._decks.sizes(shelf)
        name = next(
            name
            for name in numbered_names(wanted_name, self.longest_name)
            if name not in taken or self._decks.cards(name, shelf) == cards
        )
        if name not in taken:
            self._decks.keep(name, as_deck(cards), shelf)
        return name
