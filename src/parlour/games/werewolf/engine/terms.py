"""The vocabulary of Werewolf."""

from enum import StrEnum
from typing import Literal


class Role(StrEnum):
    WEREWOLF = "werewolf"
    BIG_BAD_WOLF = "big-bad-wolf"
    VILE_FATHER = "vile-father-of-wolves"
    WHITE_WEREWOLF = "white-werewolf"
    VILLAGER = "villager"
    VILLAGER_VILLAGER = "villager-villager"
    SEER = "seer"
    CUPID = "cupid"
    WITCH = "witch"
    HUNTER = "hunter"
    LITTLE_GIRL = "little-girl"
    GUARD = "guard"
    ANCIENT = "ancient"
    SCAPEGOAT = "scapegoat"
    IDIOT = "idiot"
    TWO_SISTERS = "two-sisters"
    THREE_BROTHERS = "three-brothers"
    FOX = "fox"
    BEAR_TAMER = "bear-tamer"
    JUDGE = "stuttering-judge"
    KNIGHT = "rusty-sword-knight"
    THIEF = "thief"
    WILD_CHILD = "wild-child"
    DOG_WOLF = "dog-wolf"
    ANGEL = "angel"
    PIED_PIPER = "pied-piper"
    RAVEN = "raven"
    ACTOR = "actor"
    SERVANT = "devoted-servant"
    MANIPULATOR = "prejudiced-manipulator"


class Side(StrEnum):
    VILLAGERS = "villagers"
    WEREWOLVES = "werewolves"


class Phase(StrEnum):
    NIGHT = "night"
    DAY = "day"


class Call(StrEnum):
    """A play that the queue can ask for."""

    ELECT = "elect"
    VOTE = "vote"
    ANGEL_VOTE = "angel-vote"
    RUN_OFF = "run-off"
    JUDGE_VOTE = "judge-vote"
    SETTLE = "settle"
    DELEGATE = "delegate"
    SHOOT = "shoot"
    BAN = "ban"
    BURY = "bury"
    STEAL = "steal"
    ACT = "act"
    CHOOSE_SIDE = "choose-side"
    PAIR = "pair"
    LOOK = "look"
    SNIFF = "sniff"
    MEET_LOVERS = "meet-lovers"
    CHOOSE_SIGN = "choose-sign"
    MEET_SISTERS = "meet-sisters"
    MEET_BROTHERS = "meet-brothers"
    CHOOSE_MODEL = "choose-model"
    MARK = "mark"
    PROTECT = "protect"
    HUNT = "hunt"
    WHITE_HUNT = "white-hunt"
    BIG_BAD_HUNT = "big-bad-hunt"
    BREW = "brew"
    CHARM = "charm"
    MEET_CHARMED = "meet-charmed"
    WAKE = "wake"
    OWN_FIRST = "own-first"
    OWN_AFTER_WOLVES = "own-after-wolves"
    OWN_LAST = "own-last"


class Group(StrEnum):
    ALL = "all"
    WEREWOLVES = "werewolves"
    SHERIFF = "sheriff"
    LOVERS = "lovers"
    CHARMED = "charmed"


class MarkName(StrEnum):
    SHERIFF = "sheriff"
    SEEN = "seen"
    EATEN = "eaten"
    HEALED = "drank-life-potion"
    POISONED = "drank-death-potion"
    PROTECTED = "protected"
    RAVEN_MARKED = "raven-marked"
    IN_LOVE = "in-love"
    WORSHIPED = "worshiped"
    CHARMED = "charmed"
    POWERLESS = "powerless"
    CANT_VOTE = "cant-vote"
    GROWLS = "growls"
    CONTAMINATED = "contaminated"
    ACTING = "acting"
    STOLEN_ROLE = "stolen-role"
    DOOMED = "doomed"


class Cause(StrEnum):
    """What killed a player, or what put a mark on them."""

    PACK = "pack"
    BIG_BAD_WOLF = "big-bad-wolf"
    WHITE_WEREWOLF = "white-werewolf"
    WITCH = "witch"
    HUNTER = "hunter"
    VOTE = "vote"
    TIE = "tie"
    SHERIFF = "sheriff"
    CUPID = "cupid"
    KNIGHT = "rusty-sword-knight"
    ANCIENT = "ancient"
    LEFT = "left"
    SEER = "seer"
    GUARD = "guard"
    RAVEN = "raven"
    FOX = "fox"
    WILD_CHILD = "wild-child"
    PIED_PIPER = "pied-piper"
    SCAPEGOAT = "scapegoat"
    BEAR_TAMER = "bear-tamer"
    ACTOR = "actor"
    SERVANT = "devoted-servant"
    TURNED = "turned"
    MASTER = "master"


BITES = frozenset({Cause.PACK, Cause.BIG_BAD_WOLF, Cause.WHITE_WEREWOLF})
CONDEMNATIONS = frozenset({Cause.VOTE, Cause.SHERIFF})


class VoteResult(StrEnum):
    ELECTED = "elected"
    CONDEMNED = "condemned"
    SCAPEGOAT = "scapegoat"
    SHERIFF_SETTLES = "sheriff-settles"
    RUN_OFF = "run-off"
    SPARED = "spared"
    NOBODY = "nobody"


TieRule = Literal["scapegoat", "sheriff", "run-off", "lot", "nobody"]


class Winner(StrEnum):
    NOBODY = "nobody"
    ANGEL = "angel"
    LOVERS = "lovers"
    PIED_PIPER = "pied-piper"
    WHITE_WEREWOLF = "white-werewolf"
    MANIPULATOR = "prejudiced-manipulator"
    WEREWOLVES = "werewolves"
    VILLAGERS = "villagers"
