"""Checks of a decision against the power that it answers. The first broken rule is reported."""

from msgspec import structs

from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.plays import Decision, Target
from parlour.games.werewolf.engine.powers import Extra, Power
from parlour.games.werewolf.engine.village import Village


def without_unused(power: Power, decision: Decision) -> Decision:
    """A play ignores the lists that it has no use for. They are not checked, so none is kept."""
    if decision.targets and not power.takes:
        decision = structs.replace(decision, targets=[])
    if "ballots" not in power.extras:
        decision = structs.replace(decision, ballots=[], totals=[], spare_ballots=[], spare_hands=0)
    return decision


def validate(village: Village, power: Power, decision: Decision) -> None:
    _allow(power, "side", decision.side is not None)
    _allow(power, "another_vote", decision.another_vote)
    _allow(power, "card", decision.card is not None)
    _allow(power, "keep_turn", decision.keep_turn)
    for check in power.early_checks:
        check(village, decision)
    if power.takes:
        _validate_targets(village, power, decision.targets)
    for check in power.checks:
        check(village, decision)


def _validate_targets(village: Village, power: Power, targets: list[Target]) -> None:
    offer = power.offer(village)
    if not targets:
        if offer.may_pass:
            return
        raise Refusal("targets-required")
    if offer.count is not None and len(targets) != offer.count:
        raise Refusal("wrong-target-count", expected=offer.count)
    for target in targets:
        _allow(power, "infect", target.infect)
        _allow(power, "potions", target.heal or target.poison)
        if target.heal and target.poison:
            raise Refusal("both-potions-on-one")
    for target in targets:
        player = next((p for p in power.candidates(village) if p.position == target.player), None)
        if code := power.objection(village, player) if player else "not-targetable":
            raise Refusal(code)
        for check in power.target_checks:
            check(village, target)
    if len({target.player for target in targets}) < len(targets):
        raise Refusal("repeated-target")


def _allow(power: Power, extra: Extra, is_used: bool) -> None:
    if is_used and extra not in power.extras:
        raise Refusal(f"unexpected-{extra.replace('_', '-')}")
