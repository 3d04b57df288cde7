"""The ancient has several lives against wolves. If the village kills him, it loses its powers."""

from parlour.games.werewolf.powers import (
    Kill,
)
from parlour.games.werewolf.ruleset import Bite
from parlour.games.werewolf.terms import (
    CONDEMNATIONS,
    SOURCES,
    WOLF_ROLES,
    Cause,
    Group,
    MarkName,
    Role,
    Side,
)
from parlour.games.werewolf.village import Player, Village

_THE_VILLAGES_DOING = CONDEMNATIONS | {Cause.HUNTER, Cause.WITCH}
_VILLAGE_SOURCES = {Group.LOVERS, Group.CHARMED, *(role for role in Role if role not in WOLF_ROLES)}


def _has_spare_life(village: Village, player: Player) -> bool:
    lives = village.options.ancient_lives - village.memory.ancient_lives_lost
    return player.role is Role.ANCIENT and lives > 1 and not player.is_wolf


def resists_infection(village: Village, victim: Player) -> bool:
    is_guarded = victim.role is Role.ANCIENT and victim.has(MarkName.PROTECTED)
    return is_guarded or _has_spare_life(village, victim)


def endures(village: Village, bite: Bite) -> bool:
    survives = _has_spare_life(village, bite.victim)
    village.memory.ancient_lives_lost += survives
    return survives


def takes_revenge(village: Village, death: Kill) -> None:
    is_wronged = death.player.role is Role.ANCIENT and death.cause in _THE_VILLAGES_DOING
    if is_wronged and village.options.ancient_takes_revenge:
        for player in village.players:
            is_in_reach = player.alive or player.position in village.unburied
            if is_in_reach and player.original_side is Side.VILLAGERS:
                player.add(MarkName.POWERLESS, Cause.ANCIENT)
        village.queue = [call for call in village.queue if SOURCES[call] not in _VILLAGE_SOURCES]


def starts_afresh(village: Village) -> None:
    village.memory.ancient_lives_lost = 0
