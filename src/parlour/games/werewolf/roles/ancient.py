"""The ancient has several lives against wolves. If the village kills him, it loses its powers."""

from collections.abc import Callable, Iterable

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import Rumour
from parlour.games.werewolf.engine.hooks import Bite
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.powers import Kill, Power
from parlour.games.werewolf.engine.terms import (
    CONDEMNATIONS,
    WOLF_ROLES,
    Cause,
    Group,
    MarkName,
    Role,
    Side,
)
from parlour.games.werewolf.engine.village import Player, Village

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


def takes_revenge(*, on: Iterable[Power]) -> Callable[[Village, Kill], None]:
    cancelled = {power.call for power in on if power.source in _VILLAGE_SOURCES}

    def consequence(village: Village, death: Kill) -> None:
        is_wronged = death.player.role is Role.ANCIENT and death.cause in _THE_VILLAGES_DOING
        if is_wronged and village.options.ancient_takes_revenge:
            for player in village.players:
                is_in_reach = player.alive or player.position in village.unburied
                if is_in_reach and player.original_side is Side.VILLAGERS:
                    player.add(MarkName.POWERLESS, Cause.ANCIENT)
            village.queue = [call for call in village.queue if call not in cancelled]

    return consequence


def revenge_is_heard(village: Village, outcome: Outcome) -> Rumour | None:
    is_avenged = any(
        mark.name is MarkName.POWERLESS and mark.cause is Cause.ANCIENT
        for position in outcome.disarmed
        for mark in village.players[position].marks
    )
    is_heard = is_avenged and village.options.reveal_on_death
    return Rumour(outcome.turn, "revenge") if is_heard else None


def is_known_to_have_silenced(village: Village, role: Role) -> bool:
    marks = (mark for player in village.players for mark in player.marks)
    is_avenged = any(m.name is MarkName.POWERLESS and m.cause is Cause.ANCIENT for m in marks)
    return is_avenged and village.options.reveal_on_death and role not in WOLF_ROLES


def starts_afresh(village: Village) -> None:
    village.memory.ancient_lives_lost = 0


CARD = RoleCard(
    Role.ANCIENT,
    "villager",
    "Survives a bite. Killing him costs the village its powers.",
    is_bad_prey=True,
    starts_afresh=starts_afresh,
)
