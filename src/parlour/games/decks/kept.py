"""Decks in a person's library."""

from collections.abc import Sequence
from typing import Any

from msgspec import json, structs

from parlour.games.blobs import Blob, Blobs
from parlour.games.decks.cards import WordCard
from parlour.games.decks.choice import MAX_DECK_NAME_LENGTH, Decks, own_decks
from parlour.games.decks.deck import deck_of
from parlour.games.decks.files import MAX_CARDS, DeckError
from parlour.games.decks.files.entries import card_of
from parlour.games.interface import Entrant
from parlour.games.keeping import Keepable, numbered_names

Settings = Any
"""Those of any game, with the field `decks`."""


class KeptDecks(Keepable[Settings, Blob]):
    kind = "deck"
    contents_type = Blob
    longest_name = MAX_DECK_NAME_LENGTH

    def __init__(self, decks: Decks) -> None:
        self._decks = decks

    def in_room(self, settings: Settings, blobs: Blobs) -> Blobs:
        return own_decks(blobs)

    def checked(self, written: bytes) -> Blob:
        if not (cards := json.decode(written, type=list[WordCard])):
            raise DeckError("deck-empty")
        if len(cards) > MAX_CARDS:
            raise DeckError("deck-too-many-cards", most=MAX_CARDS)
        return deck_of(card_of(n, *structs.astuple(card)) for n, card in enumerate(cards, 1))

    def bring(
        self,
        name: str,
        contents: Blob,
        settings: Settings,
        entrants: Sequence[Entrant],
        blobs: Blobs,
    ) -> Settings:
        """It joins the room's own chosen decks, and takes the place of the server's."""
        chosen = [*self.needed_by(settings, blobs), self._add(name, contents, blobs)]
        return structs.replace(settings, decks=list(dict.fromkeys(chosen)))

    def needed_by(self, settings: Settings, blobs: Blobs) -> Blobs:
        return {name: deck for name, deck in own_decks(blobs).items() if name in settings.decks}

    def missing(self, settings: Settings, blobs: Blobs) -> list[str]:
        return self._decks.missing(settings.decks, blobs)

    def restore(self, needed: Blobs, settings: Settings, blobs: Blobs) -> Settings:
        """A deck that is missing stays chosen, so that the room can say which it is."""
        added = {name: self._add(name, deck, blobs) for name, deck in needed.items()}
        return structs.replace(settings, decks=[added.get(name, name) for name in settings.decks])

    def _add(self, wanted_name: str, deck: Blob, blobs: Blobs) -> str:
        taken, names = self._decks.on_offer(blobs), numbered_names(wanted_name, self.longest_name)
        name = next(name for name in names if taken.get(name, deck) is deck)
        if name not in taken:
            self._decks.keep(name, deck, blobs)
        return name
