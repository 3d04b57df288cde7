"""From the odds of single players and of pairs to each player's chance of being a wolf.

Packs are too many to list, so messages are passed between players instead (belief propagation).
"""

from collections.abc import Mapping
from math import exp, prod

Links = Mapping[int, Mapping[int, float]]
"""For two players: a factor on the odds that both are wolves."""

_ROUNDS = 3


def propagate(
    own: dict[int, float], links: Links, wolves: float, groups: list[list[int]]
) -> dict[int, float]:
    """Each player's odds, if there are so many wolves and each of `groups` holds one."""
    pairs = [
        (one, other, link, [1.0, 1.0])
        for one in own
        for other, link in links[one].items()
        if one < other and other in own
    ]
    odds, lifts = dict(own), [dict.fromkeys(group, 1.0) for group in groups]
    scale = _scale_for(odds, wolves, wolves / len(own))
    for _ in range(_ROUNDS if pairs or groups else 0):
        for one, other, link, messages in pairs:
            to_one, to_other = messages
            a, b = scale * odds[one] / to_one, scale * odds[other] / to_other
            messages[:] = (1 + b * link) / (1 + b), (1 + a * link) / (1 + a)
            odds[one] *= messages[0] / to_one
            odds[other] *= messages[1] / to_other
        for lift in lifts:
            _lift_group(lift, odds, scale)
        scale = _scale_for(odds, wolves, scale)
    return {at: scale * each for at, each in odds.items()}


def chances(odds: dict[int, float], wolves: float) -> dict[int, float]:
    scale = _scale_for(odds, wolves, 1)
    return {at: 1 - 1 / (1 + scale * each) for at, each in odds.items()}


def _scale_for(odds: dict[int, float], wolves: float, scale: float) -> float:
    """The factor on everybody's odds with which the chances add up to the number of wolves."""
    for _ in range(8):
        excess, slope = -wolves, 0.01
        for each in odds.values():
            innocent = 1 / (1 + scale * each)
            excess += 1 - innocent
            slope += innocent * (1 - innocent)
        if abs(excess) < 0.03:
            break
        scale *= exp(max(-3.0, min(3.0, -excess / slope)))
    return scale


def _lift_group(lifts: dict[int, float], odds: dict[int, float], scale: float) -> None:
    """A member is the likelier to be the wolf, the likelier the others are to be innocent."""
    innocent = {at: 1 / (1 + scale * odds[at] / lift) for at, lift in lifts.items()}
    all_innocent = prod(innocent.values())
    for at, before in lifts.items():
        lifts[at] = 1 / (1.01 - all_innocent / innocent[at])
        odds[at] *= lifts[at] / before
