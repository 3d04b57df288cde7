"""Who is likely to win with a cast, from the points that each role has earned in games of bots.

`python -m benchmarks.fit_strengths` measures the points. A cast's add up to the log-odds of a win.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations
from math import exp, log

from msgspec import json

from parlour.games.werewolf.engine.terms import Role, Winner
from parlour.games.werewolf.rulesets import WOLF_ROLES

Points = Mapping[str, float]

FILE = files(__package__) / "strengths.json"
SIZES = [4, 6, 9, 13, 20, 40]
"""A role has points at each of these table sizes, and in between a share of both."""
_PLAIN = Role.VILLAGER, Role.WEREWOLF


def traits(roles: Sequence[Role], *, has_sheriff: bool) -> dict[str, float]:
    """How much a cast has of each thing that earns points."""
    players, wolves = len(roles), sum(role in WOLF_ROLES for role in roles)
    special = sorted(Counter(role for role in roles if role not in _PLAIN))
    by_size = dict.fromkeys(special, 1.0) | {
        "table": 1.0,
        "wolves": 3 * log(wolves),
        "share of wolves": 10 * wolves / players,
        "many roles": 4 * (len(special) / players) ** 2,
        "odd table": players % 2,
        "no sheriff": float(not has_sheriff),
    }
    above = min(bisect_right(SIZES, players), len(SIZES) - 1)
    low, high = SIZES[above - 1], SIZES[above]
    shares = {low: (high - players) / (high - low), high: (players - low) / (high - low)}
    found = {
        f"{name} at {n}": x * share for name, x in by_size.items() for n, share in shares.items()
    }
    found |= dict.fromkeys(special, 1.0) | {f"{wolves} wolves among {players}": 1.0}
    # Two roles may be worth more or less together, the more so at a small table.
    found |= {f"{a} with {b}": 10 / (players + 2) for a, b in combinations(special, 2)}
    return {name: amount for name, amount in found.items() if amount}


def chance(points: Points, found: Mapping[str, float]) -> float:
    return 1 / (1 + exp(-sum(points.get(name, 0) * amount for name, amount in found.items())))


def chances(roles: Sequence[Role], *, has_sheriff: bool = True) -> dict[Winner, float]:
    """The village's is measured best. The other winners share what it leaves."""
    found = traits(roles, has_sheriff=has_sheriff)
    each = {winner: chance(points, found) for winner, points in _points().items()}
    village = each.pop(Winner.VILLAGERS)
    rest = (1 - village) / sum(each.values())
    return {Winner.VILLAGERS: village} | {winner: rest * raw for winner, raw in each.items()}


@cache
def _points() -> dict[Winner, dict[str, float]]:
    return json.decode(FILE.read_bytes(), type=dict[Winner, dict[str, float]])
