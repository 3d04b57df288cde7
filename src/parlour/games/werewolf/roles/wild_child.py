"""The wild child becomes a wolf when his model dies."""

from parlour.games.werewolf.powers import (
    Kill,
    Power,
    able,
    not_the,
    on_first_night,
    puts_mark,
)
from parlour.games.werewolf.terms import (
    Call,
    Cause,
    MarkName,
    Role,
    Side,
)
from parlour.games.werewolf.village import Village


def turns(village: Village, death: Kill) -> None:
    if death.player.has(MarkName.WORSHIPED):
        for child in village.able(Role.WILD_CHILD):
            child.side = Side.WEREWOLVES


def starts_afresh(village: Village) -> None:
    for model in village.players:
        model.remove(MarkName.WORSHIPED)


CHOOSE_MODEL = Power(
    call=Call.CHOOSE_MODEL,
    actors=able(Role.WILD_CHILD),
    apply=puts_mark(MarkName.WORSHIPED, Cause.WILD_CHILD),
    wakes=on_first_night(Role.WILD_CHILD),
    takes=1,
    objections=[not_the(Role.WILD_CHILD, "cannot-worship-self")],
)
