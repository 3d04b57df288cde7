"""A question that several players answer against the clock, in any game.

A game's state has the three fields of `Prompted`, and its moves cite `prompt`.
"""

from collections.abc import Callable, Collection
from typing import Protocol, TypeVar

from parlour.games.interface import Millis, Refusal
from parlour.games.timer import Timer

Answer = TypeVar("Answer")


class Prompted(Protocol[Answer]):
    prompt: int
    """Goes up with each new question, so that a late answer is refused."""
    timer: Timer
    answers: dict[int, Answer]
    """By player."""


def open_next(
    game: Prompted[Answer], now: Millis, seconds: int | None, *, is_abandoned: bool = False
) -> None:
    """If everybody seems to have gone, the clock stands still until somebody answers."""
    game.prompt += 1
    game.answers = {}
    game.timer.restart(now, seconds)
    if is_abandoned and game.timer.ends_at:
        game.timer.pause(now, "idle")


def accept_answer(game: Prompted[Answer], prompt: int, now: Millis) -> None:
    """Refuse an answer that is late, or that comes while the host has paused the game."""
    if prompt != game.prompt:
        raise Refusal("stale-prompt")
    if game.timer.paused == "requested":
        raise Refusal("paused")
    game.timer.stop_idling(now)


def has_quorum(game: Prompted[Answer], awaited: Collection[int], *, by_majority: bool) -> bool:
    """Whether all who are awaited have answered, or with `by_majority` more than half."""
    answered = sum(player in game.answers for player in awaited)
    return answered == len(awaited) or (by_majority and 2 * answered > len(awaited))


def void_answers(
    game: Prompted[Answer],
    gone: int,
    names_them: Callable[[Answer], bool],
    replacement: Answer | None = None,
) -> list[int]:
    """Drop the answer of a player who has gone. Those that name them are dropped or replaced.

    Returns the players who gave those.
    """
    game.answers.pop(gone, None)
    voided = [player for player, answer in game.answers.items() if names_them(answer)]
    for player in voided:
        if replacement is None:
            del game.answers[player]
        else:
            game.answers[player] = replacement
    return voided
