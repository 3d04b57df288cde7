"""A lone team plays against the room's best score in a game of the same length."""

from msgspec import json

from parlour.games.interface import Shelf
from parlour.games.taboo.state import TabooState

_BEST = "taboo/best-scores"


def best_for(game: TabooState, shelf: Shelf) -> int | None:
    return _all(shelf).get(_length(game)) if _has_a_best(game) else None


def record(game: TabooState, shelf: Shelf) -> None:
    if _has_a_best(game) and game.scores[0] > (game.best_score or 0):
        shelf[_BEST] = json.encode(_all(shelf) | {_length(game): game.scores[0]})


def _has_a_best(game: TabooState) -> bool:
    return len(game.teams) == 1 and game.rounds > 0


def _length(game: TabooState) -> int:
    return game.rounds * game.settings.turn_seconds


def _all(shelf: Shelf) -> dict[int, int]:
    return json.decode(shelf.get(_BEST, b"{}"), type=dict[int, int])
