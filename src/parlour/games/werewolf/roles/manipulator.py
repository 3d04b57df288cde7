"""The prejudiced manipulator wins alone once the whole other group is dead."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.terms import Cause, MarkName, Role, Winner
from parlour.games.werewolf.engine.village import Victory, Village


def is_powerless_as_wolf(village: Village) -> None:
    if village.options.manipulator_powerless_as_wolf:
        for manipulator in village.able(Role.MANIPULATOR):
            if manipulator.is_wolf:
                manipulator.add(MarkName.POWERLESS, Cause.TURNED)


def wins(village: Village) -> Victory | None:
    for manipulator in village.able(Role.MANIPULATOR):
        if all(p.in_first_group == manipulator.in_first_group for p in village.living()):
            return Victory.of(Winner.MANIPULATOR, [manipulator])
    return None


CARD = RoleCard(
    Role.MANIPULATOR,
    "lonely",
    "Wins alone once the other group is dead.",
    best_from=12,
    keeps_its_goal=lambda reader: reader.player.is_able,
)
