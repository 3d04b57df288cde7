"""The seer looks at one player each night."""

from parlour.games.werewolf.powers import Decision, Power, able, takes
from parlour.games.werewolf.terms import Call, Cause, MarkName, Role
from parlour.games.werewolf.village import Village


def look(village: Village, decision: Decision) -> None:
    for player in decision.chosen(village):
        player.add(MarkName.SEEN, Cause.SEER, phases=1)


LOOK = Power(call=Call.LOOK, actors=able(Role.SEER), apply=look, count=takes(1))
