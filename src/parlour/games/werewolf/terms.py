"""The vocabulary of Werewolf."""

from enum import StrEnum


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


WOLF_ROLES = frozenset({Role.WEREWOLF, Role.BIG_BAD_WOLF, Role.VILE_FATHER, Role.WHITE_WEREWOLF})
SIBLING_ROLES = frozenset({Role.TWO_SISTERS, Role.THREE_BROTHERS})
LATER_ROLES = frozenset({Role.ACTOR, Role.SERVANT, Role.MANIPULATOR})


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


class Group(StrEnum):
    ALL = "all"
    WEREWOLVES = "werewolves"
    SHERIFF = "sheriff"
    LOVERS = "lovers"
    CHARMED = "charmed"


SOURCES: dict[Call, Role | Group] = {
    Call.ELECT: Group.ALL,
    Call.VOTE: Group.ALL,
    Call.ANGEL_VOTE: Group.ALL,
    Call.RUN_OFF: Group.ALL,
    Call.JUDGE_VOTE: Group.ALL,
    Call.SETTLE: Group.SHERIFF,
    Call.DELEGATE: Group.SHERIFF,
    Call.SHOOT: Role.HUNTER,
    Call.BAN: Role.SCAPEGOAT,
    Call.BURY: Group.ALL,
    Call.STEAL: Role.THIEF,
    Call.ACT: Role.ACTOR,
    Call.CHOOSE_SIDE: Role.DOG_WOLF,
    Call.PAIR: Role.CUPID,
    Call.LOOK: Role.SEER,
    Call.SNIFF: Role.FOX,
    Call.MEET_LOVERS: Group.LOVERS,
    Call.CHOOSE_SIGN: Role.JUDGE,
    Call.MEET_SISTERS: Role.TWO_SISTERS,
    Call.MEET_BROTHERS: Role.THREE_BROTHERS,
    Call.CHOOSE_MODEL: Role.WILD_CHILD,
    Call.MARK: Role.RAVEN,
    Call.PROTECT: Role.GUARD,
    Call.HUNT: Group.WEREWOLVES,
    Call.WHITE_HUNT: Role.WHITE_WEREWOLF,
    Call.BIG_BAD_HUNT: Role.BIG_BAD_WOLF,
    Call.BREW: Role.WITCH,
    Call.CHARM: Role.PIED_PIPER,
    Call.MEET_CHARMED: Group.CHARMED,
    Call.WAKE: Group.ALL,
}
"""Who makes each play."""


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


BITES = frozenset({Cause.PACK, Cause.BIG_BAD_WOLF, Cause.WHITE_WEREWOLF})
CONDEMNATIONS = frozenset({Cause.VOTE, Cause.SHERIFF})


class VoteResult(StrEnum):
    ELECTED = "elected"
    CONDEMNED = "condemned"
    SCAPEGOAT = "scapegoat"
    SHERIFF_SETTLES = "sheriff-settles"
    RUN_OFF = "run-off"
    NOBODY = "nobody"


class Winner(StrEnum):
    NOBODY = "nobody"
    ANGEL = "angel"
    LOVERS = "lovers"
    PIED_PIPER = "pied-piper"
    WHITE_WEREWOLF = "white-werewolf"
    MANIPULATOR = "prejudiced-manipulator"
    WEREWOLVES = "werewolves"
    VILLAGERS = "villagers"
