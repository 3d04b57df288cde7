"""Writes cards as a CSV file that reads back exactly."""

import re
from collections.abc import Sequence

from parlour.games.decks.cards import WordCard
from parlour.games.decks.files.cells import cell_words, guarded, list_cell

HEADING_START = "secret,taboo 1,taboo 2"
_PLAIN = re.compile(r"[\w ']*")


def write_deck(cards: Sequence[WordCard]) -> str:
    most = max((len(card.disallowed) for card in cards), default=0)
    heading = ["secret", *(f"taboo {number + 1}" for number in range(max(most, 2)))]
    rows = [heading, *(_row(card, heading, is_word_list=not most) for card in cards)]
    return "".join(",".join(map(_cell, row)) + "\n" for row in rows)


def _row(card: WordCard, heading: list[str], is_word_list: bool) -> list[str]:
    words = card.disallowed
    would_be_misread = (
        (not words and not is_word_list)
        or (len(words) == 1 and cell_words(words[0]) != words)
        or [card.secret, *words] == heading
    )
    return [card.secret, list_cell(words)] if would_be_misread else [card.secret, *words]


def _cell(word: str) -> str:
    return word if _PLAIN.fullmatch(word) else '"' + guarded(word).replace('"', '""') + '"'
