"""The guard protects one player each night from being eaten."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.hooks import Bite
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.tasks import Aim, Ask, Report, Task
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Player, Village


def moves_on(village: Village, target: Player) -> str | None:
    is_repeat = target.position == village.memory.last_guarded
    return "cannot-protect-twice" if is_repeat and not village.options.guard_may_repeat else None


def protect(village: Village, decision: Decision) -> None:
    village.memory.last_guarded = None
    for ward in decision.chosen(village):
        ward.add(MarkName.PROTECTED, Cause.GUARD, phases=1)
        village.memory.last_guarded = ward.position


def shields(village: Village, bite: Bite) -> bool:
    return bite.victim.has(MarkName.PROTECTED)


def starts_afresh(village: Village) -> None:
    village.memory.last_guarded = None


PROTECT = Power(
    call=Call.PROTECT,
    source=Role.GUARD,
    apply=protect,
    takes=1,
    objections=[moves_on],
    tasks=[Task(Ask.PROTECT, Aim.MOST_AT_RISK, report=Report())],
)

CARD = RoleCard(
    Role.GUARD,
    "villager",
    "Shields one player from the wolves each night.",
    starts_afresh=starts_afresh,
)
