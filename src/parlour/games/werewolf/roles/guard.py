"""The guard protects one player each night from being eaten."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.questions import Aim, Report
from parlour.games.werewolf.engine.rules import Bite
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Memory, Player, Village

_LAST_GUARDED = Memory[int | None]("lastGuarded", None)


def moves_on(village: Village, target: Player) -> str | None:
    is_repeat = target.position == _LAST_GUARDED.of(village)
    return "cannot-protect-twice" if is_repeat and not village.options.guard_may_repeat else None


def protect(village: Village, play: Outcome) -> None:
    _LAST_GUARDED.forget(village)
    for ward in play.chosen(village):
        ward.add(MarkName.PROTECTED, Cause.GUARD, phases=1)
        _LAST_GUARDED.set(village, ward.position)


def shields(village: Village, bite: Bite) -> bool:
    return bite.victim.has(MarkName.PROTECTED)


PROTECT = Power(
    call=Call.PROTECT,
    source=Role.GUARD,
    apply=protect,
    takes=1,
    objections=[moves_on],
    bot_picks=Aim.MOST_AT_RISK,
    report=Report(),
)

CARD = RoleCard(
    Role.GUARD,
    "villager",
    "Shields one player from the wolves each night.",
    starts_afresh=_LAST_GUARDED.forget,
)
