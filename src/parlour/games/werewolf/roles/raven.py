"""The raven puts extra votes on one player."""

from collections import Counter

from parlour.games.werewolf.cards import RoleCard
from parlour.games.werewolf.decisions import Decision
from parlour.games.werewolf.powers import Power, puts_mark
from parlour.games.werewolf.tasks import Aim, Ask, Task
from parlour.games.werewolf.terms import Call, Cause, MarkName, Role
from parlour.games.werewolf.village import Village


def adds_his_mark(village: Village, decision: Decision, totals: Counter[int]) -> None:
    for player in village.marked(MarkName.RAVEN_MARKED):
        totals[player.position] += village.options.raven_penalty
        player.remove(MarkName.RAVEN_MARKED)


MARK = Power(
    call=Call.MARK,
    source=Role.RAVEN,
    apply=puts_mark(MarkName.RAVEN_MARKED, Cause.RAVEN, phases=2),
    takes=1,
    may_pass=True,
    tasks=[Task(Ask.MARK, Aim.MOST_SUSPECT)],
)

CARD = RoleCard(Role.RAVEN, "villager", "Puts extra votes on one player each night.")
