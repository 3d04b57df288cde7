"""The wolves eat one player each night."""

from parlour.games.werewolf.powers import (
    Power,
    puts_mark,
)
from parlour.games.werewolf.terms import (
    Call,
    Cause,
    MarkName,
)
from parlour.games.werewolf.village import Player, Village


def spares_wolves(village: Village, target: Player) -> str | None:
    if target.is_wolf and not (village.options.wolves_may_eat_wolves and len(village.wolves()) > 1):
        return "cannot-eat-wolf"
    return None


HUNT = Power(
    call=Call.HUNT,
    actors=Village.wolves,
    apply=puts_mark(MarkName.EATEN, Cause.PACK, phases=1),
    takes=1,
    objections=[spares_wolves],
)
