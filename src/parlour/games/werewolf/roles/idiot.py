"""The idiot survives his first condemnation, and loses his vote."""

from parlour.games.werewolf.engine.cards import RoleCard, never
from parlour.games.werewolf.engine.plays import Kill
from parlour.games.werewolf.engine.terms import CONDEMNATIONS, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Player, Village


def is_pardoned(village: Village, kill: Kill) -> bool:
    idiot = kill.player
    is_first_time = idiot.role is Role.IDIOT and idiot.is_able and not idiot.revealed
    if is_first_time and kill.cause in CONDEMNATIONS:
        idiot.revealed = True
        idiot.add(MarkName.CANT_VOTE, Cause.VOTE)
        return True
    return False


def dies_with_the_ancient(village: Village, death: Kill) -> Kill | None:
    if death.player.role is Role.ANCIENT and village.options.idiot_dies_with_ancient:
        for idiot in village.holders(Role.IDIOT):
            if idiot.alive and idiot.revealed:
                return Kill(idiot, Cause.ANCIENT)
    return None


def keeps_the_badge(sheriff: Player) -> bool:
    return sheriff.role is Role.IDIOT and not sheriff.has(MarkName.POWERLESS)


CARD = RoleCard(
    Role.IDIOT,
    "villager",
    "Is spared the first time he is condemned, and loses his vote.",
    proves_innocence=True,
    notes={"pardoned": lambda reader: reader.player.revealed},
    can_turn_the_game=never,
)
