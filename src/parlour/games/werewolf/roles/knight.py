"""When the rusty sword knight is eaten, the first wolf on his left dies at the next dusk."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.plays import Kill
from parlour.games.werewolf.engine.terms import BITES, Cause, MarkName, Phase, Role
from parlour.games.werewolf.engine.village import Village


def contaminates(village: Village, death: Kill) -> None:
    knight = death.player
    if knight.role is Role.KNIGHT and death.cause in BITES and not knight.has(MarkName.POWERLESS):
        for wolf in [player for player in village.left_of(knight) if player.is_wolf][:1]:
            wolf.add(MarkName.CONTAMINATED, Cause.KNIGHT, phases=2)


def disease_kills(village: Village) -> list[Kill]:
    return [Kill(wolf, Cause.KNIGHT) for wolf in village.marked(MarkName.CONTAMINATED)]


def may_yet_kill(village: Village, may_be_alive: bool) -> bool:
    """By day, nobody knows whether a wolf carries his wound."""
    return may_be_alive or village.phase is Phase.DAY


CARD = RoleCard(
    Role.KNIGHT,
    "villager",
    "If he is eaten, the first wolf on his left dies at dusk.",
    is_bad_prey=True,
    can_turn_the_game=may_yet_kill,
)
