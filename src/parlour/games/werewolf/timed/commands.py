"""The moves of a game without a game master. Players are named by position."""

from typing import Annotated

from msgspec import Meta

from parlour.games.structs import Tagged
from parlour.games.werewolf.casting.composition import MOST_PLAYERS
from parlour.games.werewolf.knowledge.guesses import GuessWolves
from parlour.games.werewolf.knowledge.statements import Speak
from parlour.games.werewolf.timed.introduction import SkipIntroduction
from parlour.games.werewolf.timed.picks import Pick

Picks = list[int | None]
"""Tiles, in the order picked. `None` is the tile "nobody"."""


class Answer(Tagged):
    """Answers a step that takes no `Pick`, and replaces an earlier answer to it."""

    prompt: int
    picks: Annotated[Picks, Meta(max_length=MOST_PLAYERS)] = []


class GiveSign(Tagged):
    """The judge's secret sign: one more vote is to follow the next one."""

    given: bool


UnmoderatedMove = Answer | Pick | GiveSign | GuessWolves | SkipIntroduction | Speak
