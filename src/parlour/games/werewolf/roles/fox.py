"""The fox tests three adjacent players for a wolf, and loses the power on a miss."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import tell_actors
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.powers import Effect, Power
from parlour.games.werewolf.engine.tasks import Aim, Ask, Report, Task
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role, Side
from parlour.games.werewolf.engine.village import Village


def sniff(village: Village, decision: Decision) -> Effect | None:
    if not decision.targets:
        return None
    group = village.neighbours(middle := decision.chosen(village)[0])
    group.insert(1, middle)
    has_wolf = any(player.is_wolf for player in group)
    if not has_wolf and village.options.fox_loses_power_on_miss:
        village.able(Role.FOX)[0].add(MarkName.POWERLESS, Cause.FOX)
    found = Side.WEREWOLVES if has_wolf else Side.VILLAGERS
    return Effect(named=[player.position for player in group], side=found)


SNIFF = Power(
    call=Call.SNIFF,
    source=Role.FOX,
    apply=sniff,
    takes=1,
    may_pass=True,
    tasks=[
        Task(Ask.SNIFF, Aim.NOT_YET_EXAMINED, report=Report(finds="scent", covers_neighbours=True))
    ],
    clues=tell_actors("scent"),
)

CARD = RoleCard(
    Role.FOX, "villager", "Sniffs three neighbours for a wolf, until a miss.", best_from=12
)
