"""The seer looks at one player each night."""

from dataclasses import replace

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import Rumour, tell_actors
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.powers import Effect, Power, not_the
from parlour.games.werewolf.engine.tasks import Aim, Ask, Report, Task
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Village


def look(village: Village, decision: Decision) -> Effect | None:
    for player in decision.chosen(village):
        player.add(MarkName.SEEN, Cause.SEER, phases=1)
        if village.options.seer_sees_roles:
            return Effect(role=player.role, own_role=player.own_role)
        return Effect(side=player.side)
    return None


def talks(village: Village, outcome: Outcome) -> Rumour | None:
    if village.options.seer_is_talkative and outcome.decision.targets:
        return Rumour(outcome.turn, "vision", outcome.role, outcome.side, [], outcome.own_role)
    return None


LOOK = Power(
    call=Call.LOOK,
    source=Role.SEER,
    apply=look,
    takes=1,
    tasks=[Task(Ask.LOOK, Aim.NOT_YET_EXAMINED, report=Report(finds="vision"))],
    clues=tell_actors("vision"),
    news=talks,
)
LOOK_OR_PASS = replace(LOOK, may_pass=True)
LOOK_AT_ANOTHER = replace(LOOK, objections=[not_the(Role.SEER, "cannot-look-at-self")])

CARD = RoleCard(Role.SEER, "villager", "Sees one other player's role each night.")
