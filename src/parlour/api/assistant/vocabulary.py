"""The engine's terms under the names that this API gives them."""

from parlour.games.werewolf.engine.terms import Call, Cause, Group, Role, VoteResult
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW

ROLES = list(Role)[: list(Role).index(Role.RAVEN) + 1]
"""The roles that this API's clients know. Any other would break their role picker."""

ACTIONS = {
    Call.ELECT: "elect-sheriff",
    Call.VOTE: "vote",
    Call.ANGEL_VOTE: "vote",
    Call.RUN_OFF: "vote",
    Call.JUDGE_VOTE: "vote",
    Call.SETTLE: "settle-votes",
    Call.DELEGATE: "delegate",
    Call.SHOOT: "shoot",
    Call.BAN: "ban-voting",
    Call.STEAL: "choose-card",
    Call.CHOOSE_SIDE: "choose-side",
    Call.PAIR: "charm",
    Call.LOOK: "look",
    Call.SNIFF: "sniff",
    Call.MEET_LOVERS: "meet-each-other",
    Call.CHOOSE_SIGN: "choose-sign",
    Call.MEET_SISTERS: "meet-each-other",
    Call.MEET_BROTHERS: "meet-each-other",
    Call.CHOOSE_MODEL: "choose-model",
    Call.MARK: "mark",
    Call.PROTECT: "protect",
    Call.HUNT: "eat",
    Call.WHITE_HUNT: "eat",
    Call.BIG_BAD_HUNT: "eat",
    Call.BREW: "use-potion",
    Call.CHARM: "charm",
    Call.MEET_CHARMED: "meet-each-other",
}
PLAYS = {
    call: (MILLERS_HOLLOW.powers[call].source.value, action) for call, action in ACTIONS.items()
}
ACTION_NAMES = frozenset(ACTIONS.values())
SOURCE_NAMES = frozenset({*ROLES, *Group, "villagers"})

MURDERS = {
    Cause.PACK: ("werewolves", "eat"),
    Cause.BIG_BAD_WOLF: ("big-bad-wolf", "eat"),
    Cause.WHITE_WEREWOLF: ("white-werewolf", "eat"),
    Cause.WITCH: ("witch", "use-potion"),
    Cause.HUNTER: ("hunter", "shoot"),
    Cause.VOTE: ("all", "vote"),
    Cause.TIE: ("all", "vote"),
    Cause.SHERIFF: ("sheriff", "settle-votes"),
    Cause.CUPID: ("cupid", "charm"),
    Cause.KNIGHT: ("rusty-sword-knight", "disease"),
    Cause.ANCIENT: ("all", "reconsider"),
}

MARK_SOURCES = {cause: cause.value for cause in Cause} | {
    Cause.PACK: "werewolves",
    Cause.VOTE: "all",
}

VOTE_RESULTS = {
    VoteResult.ELECTED: "election",
    VoteResult.CONDEMNED: "death",
    VoteResult.SCAPEGOAT: "death",
    VoteResult.SHERIFF_SETTLES: "need-settlement",
    VoteResult.RUN_OFF: "need-settlement",
    VoteResult.SPARED: "no-death",
    VoteResult.NOBODY: "no-death",
}
