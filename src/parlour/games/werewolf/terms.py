"""The vocabulary of Werewolf."""

from enum import StrEnum


class Role(StrEnum):
    WEREWOLF = "werewolf"
    VILLAGER = "villager"
    SEER = "seer"
    WITCH = "witch"
    HUNTER = "hunter"


WOLF_ROLES = frozenset({Role.WEREWOLF})


class Side(StrEnum):
    VILLAGERS = "villagers"
    WEREWOLVES = "werewolves"


def starting_side(role: Role) -> Side:
    return Side.WEREWOLVES if role in WOLF_ROLES else Side.VILLAGERS


class Phase(StrEnum):
    NIGHT = "night"
    DAY = "day"


class Call(StrEnum):
    """A play that the queue can ask for."""

    VOTE = "vote"
    LOOK = "look"
    HUNT = "hunt"
    BREW = "brew"
    SHOOT = "shoot"


class MarkName(StrEnum):
    SEEN = "seen"
    EATEN = "eaten"
    HEALED = "drank-life-potion"
    POISONED = "drank-death-potion"


class Cause(StrEnum):
    """What killed a player, or what put a mark on them."""

    PACK = "pack"
    SEER = "seer"
    WITCH = "witch"
    HUNTER = "hunter"
    VOTE = "vote"
    LEFT = "left"


class VoteResult(StrEnum):
    CONDEMNED = "condemned"
    NOBODY = "nobody"


class Winner(StrEnum):
    WEREWOLVES = "werewolves"
    VILLAGERS = "villagers"
