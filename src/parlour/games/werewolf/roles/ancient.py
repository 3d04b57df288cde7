"""The ancient has several lives against wolves. If the village kills him, it loses its powers."""

from collections.abc import Callable, Collection, Iterable

from parlour.games.werewolf.engine.cards import RoleCard, never
from parlour.games.werewolf.engine.clues import RumourTopic
from parlour.games.werewolf.engine.plays import Kill, Outcome
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.rules import Bite
from parlour.games.werewolf.engine.terms import CONDEMNATIONS, Cause, MarkName, Role, Side
from parlour.games.werewolf.engine.village import Memory, Player, Village

_THE_VILLAGES_DOING = CONDEMNATIONS | {Cause.HUNTER, Cause.WITCH}
_LIVES_LOST = Memory("ancientLivesLost", 0)


def _has_spare_life(village: Village, player: Player) -> bool:
    lives = village.options.ancient_lives - _LIVES_LOST.of(village)
    return player.role is Role.ANCIENT and lives > 1 and not player.is_wolf


def resists_infection(village: Village, victim: Player) -> bool:
    is_guarded = victim.role is Role.ANCIENT and victim.has(MarkName.PROTECTED)
    return is_guarded or _has_spare_life(village, victim)


def endures(village: Village, bite: Bite) -> bool:
    survives = _has_spare_life(village, bite.victim)
    _LIVES_LOST.set(village, _LIVES_LOST.of(village) + survives)
    return survives


def takes_revenge(
    wolf_roles: Collection[Role], *, on: Iterable[Power]
) -> Callable[[Village, Kill], None]:
    cancelled = {power.call for power in on if power.role and power.role not in wolf_roles}

    def consequence(village: Village, death: Kill) -> None:
        is_wronged = death.player.role is Role.ANCIENT and death.cause in _THE_VILLAGES_DOING
        if is_wronged and village.options.ancient_takes_revenge:
            for player in village.players:
                is_in_reach = player.alive or player.position in village.unburied
                if is_in_reach and player.original_side is Side.VILLAGERS:
                    player.add(MarkName.POWERLESS, Cause.ANCIENT)
            village.queue = [call for call in village.queue if call not in cancelled]

    return consequence


def _is_known_to_be_avenged(village: Village, on: Iterable[Player]) -> bool:
    marks = (mark for player in on for mark in player.marks)
    is_avenged = any(m.name is MarkName.POWERLESS and m.cause is Cause.ANCIENT for m in marks)
    return is_avenged and village.options.reveal_on_death


def revenge_is_heard(village: Village, outcome: Outcome) -> bool:
    return _is_known_to_be_avenged(village, (village.players[at] for at in outcome.disarmed))


def is_known_to_have_silenced(wolf_roles: Collection[Role], village: Village, role: Role) -> bool:
    return role not in wolf_roles and _is_known_to_be_avenged(village, village.players)


REVENGE = RumourTopic("revenge", revenge_is_heard, waits_for_dawn=False)

CARD = RoleCard(
    Role.ANCIENT,
    "villager",
    "Survives a bite. Killing him costs the village its powers.",
    is_bad_prey=True,
    starts_afresh=_LIVES_LOST.forget,
    secret_counts={"lives-lost": _LIVES_LOST.of},
    can_turn_the_game=never,
)
