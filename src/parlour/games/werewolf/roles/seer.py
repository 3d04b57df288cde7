"""The seer looks at one player each night."""

from dataclasses import replace

from parlour.games.werewolf.powers import (
    Decision,
    Effect,
    Power,
    able,
    not_the,
)
from parlour.games.werewolf.terms import (
    Call,
    Cause,
    MarkName,
    Role,
)
from parlour.games.werewolf.village import Village


def look(village: Village, decision: Decision) -> Effect | None:
    for player in decision.chosen(village):
        player.add(MarkName.SEEN, Cause.SEER, phases=1)
        if village.options.seer_sees_roles:
            return Effect(role=player.role)
        return Effect(side=player.side)
    return None


LOOK = Power(call=Call.LOOK, actors=able(Role.SEER), apply=look, takes=1)
LOOK_AT_ANOTHER = replace(LOOK, objections=[not_the(Role.SEER, "cannot-look-at-self")])
