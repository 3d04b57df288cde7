"""The raven puts extra votes on one player."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.plays import Decision, ExtraVotes
from parlour.games.werewolf.engine.powers import Power, Weight, puts_mark
from parlour.games.werewolf.engine.questions import Aim, Report
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Village


def _adds_votes(village: Village, decision: Decision) -> list[ExtraVotes]:
    marked, votes = village.marked(MarkName.RAVEN_MARKED), village.options.raven_penalty
    return [ExtraVotes(player.position, votes, Cause.RAVEN) for player in marked]


def _lifts_his_mark(village: Village) -> None:
    for player in village.marked(MarkName.RAVEN_MARKED):
        player.remove(MarkName.RAVEN_MARKED)


ADDS_HIS_MARK = Weight(_adds_votes, use_up=_lifts_his_mark)

MARK = Power(
    call=Call.MARK,
    source=Role.RAVEN,
    apply=puts_mark(MarkName.RAVEN_MARKED, Cause.RAVEN, phases=2),
    takes=1,
    may_pass=True,
    bot_picks=Aim.MOST_SUSPECT,
    report=Report(),
)


def _may_yet_add_votes(village: Village, may_be_alive: bool) -> bool:
    """His last mark outlives him by a day."""
    return may_be_alive or bool(village.marked(MarkName.RAVEN_MARKED))


CARD = RoleCard(
    Role.RAVEN,
    "villager",
    "Puts extra votes on one player each night.",
    can_turn_the_game=_may_yet_add_votes,
)
