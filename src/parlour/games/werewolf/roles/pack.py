"""The wolves eat one player each night."""

from parlour.games.werewolf.powers import Decision, Power, takes
from parlour.games.werewolf.terms import Call, Cause, MarkName
from parlour.games.werewolf.village import Player, Village


def spares_wolves(village: Village, target: Player) -> str | None:
    return "cannot-eat-wolf" if target.is_wolf else None


def eat(village: Village, decision: Decision) -> None:
    for victim in decision.chosen(village):
        victim.add(MarkName.EATEN, Cause.PACK, phases=1)


HUNT = Power(
    call=Call.HUNT, actors=Village.wolves, apply=eat, count=takes(1), objections=[spares_wolves]
)
