"""Writes cards as a CSV file that reads back exactly."""

import json
import re
from collections.abc import Sequence

from parlour.games.decks.cards import WordCard
from parlour.games.decks.files.cells import guarded, is_marked_as_a_list, words_in

_PLAIN = re.compile(r"[\w ']*")


def write_deck(cards: Sequence[WordCard]) -> str:
    most = max((len(card.disallowed) for card in cards), default=0)
    heading = ["secret", *(f"taboo {number + 1}" for number in range(max(most, 2)))]
    rows = [heading, *(_row(card, heading, is_word_list=not most) for card in cards)]
    if any(card.category for card in cards):
        ends = ["category", *(card.category for card in cards)]
        padded = (row + [""] * (len(heading) - len(row)) for row in rows)
        rows = [[*row, end] for row, end in zip(padded, ends, strict=True)]
    return "".join(",".join(map(_cell, row)) + "\n" for row in rows)


def _row(card: WordCard, heading: list[str], is_word_list: bool) -> list[str]:
    words = card.disallowed
    would_be_misread = (
        (not words and not is_word_list)
        or (len(words) == 1 and (words_in(words[0]) != words or is_marked_as_a_list(words[0])))
        or [card.secret, *words] == heading
    )
    return [card.secret, *([json.dumps(words, ensure_ascii=False)] if would_be_misread else words)]


def _cell(word: str) -> str:
    return word if _PLAIN.fullmatch(word) else '"' + guarded(word).replace('"', '""') + '"'
