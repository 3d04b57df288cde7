"""Checks of a decision against the power that it answers."""

from parlour.games.interface import Refusal
from parlour.games.werewolf.powers import Count, Decision, Power
from parlour.games.werewolf.village import Player, Village


def validate(village: Village, power: Power, decision: Decision) -> None:
    if power.count:
        _validate_targets(village, power, power.count(village), decision)
    for check in power.checks:
        check(village, decision)


def require_target(village: Village, power: Power, position: int) -> None:
    target = living_player(village, position)
    code = power.objection(village, target) if target else "not-targetable"
    if code:
        raise Refusal(code)


def living_player(village: Village, position: int) -> Player | None:
    seated = 0 <= position < len(village.players)
    return village.players[position] if seated and village.players[position].alive else None


def _validate_targets(village: Village, power: Power, count: Count, decision: Decision) -> None:
    targets = decision.targets
    if not targets:
        if count.may_pass:
            return
        raise Refusal("targets-required")
    if count.exactly is not None and len(targets) != count.exactly:
        raise Refusal("wrong-target-count", expected=count.exactly)
    for target in targets:
        require_target(village, power, target.player)
        for check in power.target_checks:
            check(village, target)
    if len({target.player for target in targets}) < len(targets):
        raise Refusal("repeated-target")
