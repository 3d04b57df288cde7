"""Measure the roles' points anew: `python -m benchmarks.fit_strengths [GAMES FILE]`.

Bots play one game each with many casts, in rounds. Each round favours the casts that the rounds
before it make out to be close. Games that the file already holds are not played again, so delete
it after a change to the bots or the rules.
"""

import json
import sys
from collections import defaultdict
from functools import partial
from math import exp
from multiprocessing import Pool
from pathlib import Path
from random import Random

from parlour.games.interface import Context
from parlour.games.werewolf.casting import setup, strengths, surprise
from parlour.games.werewolf.casting.composition import FEWEST_PLAYERS, MOST_PLAYERS
from parlour.games.werewolf.casting.suggestions import suggested_cards
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.terms import Role, Winner
from parlour.games.werewolf.rulesets import WOLF_ROLES
from parlour.games.werewolf.timed import simulation
from parlour.games.werewolf.timed.settings import TimedSettings

ROUNDS = [200, 800, 1200]
"""Games for each head count. Above 20 players they are slow, and there is a tenth as many."""
USUAL = {"witch", "hunter", "guard", "cupid", "idiot", "fox", "little-girl", "ancient"}
USUAL |= {"villager-villager"}
SPECIAL = [role for role in Role if role not in (Role.VILLAGER, Role.WEREWOLF)]


def some_cast(players, random):
    """Most are like a surprise, and the others like a cast that is picked by hand."""
    order, style = random.sample(SPECIAL, len(SPECIAL)), random.random()
    special = random.randint(*surprise.special_cards(players))
    if style < 0.35:
        order.sort(key=lambda role: (role is not Role.SEER, role not in USUAL))
        special = random.choice([2, random.randint(1, special)])
    wanted = random.choice(SPECIAL) if style > 0.9 and players > 5 else None
    roles = random.choice([*surprise.casts(players, order, special, wanted)])
    if 0.3 < style < 0.4:
        roles[0] = Role.VILLAGER  # In place of the seer or the fox.
    return roles, random.random() < 0.75


def play(points, deal):
    players, seed = deal
    random = Random(seed)
    while True:
        roles, has_sheriff = some_cast(players, random)
        odds = strengths.chance(points, strengths.traits(roles, has_sheriff=has_sheriff))
        is_playable = 2 * sum(role in WOLF_ROLES for role in roles) <= players
        if is_playable and random.random() < 0.03 + (4 * odds * (1 - odds)) ** 3:
            break
    options = Options(has_sheriff=has_sheriff)
    settings = TimedSettings("custom", setup.cast_of(roles), suggested_cards(roles), None, options)
    seats, context = list(range(players)), Context(0, lambda: seed)
    village = simulation.bot_game("millers-hollow", settings, seats, context)
    return {"seed": seed, "roles": roles, "sheriff": has_sheriff, "winner": village.victory.by}


def doubt(trait):
    """How strongly its points are held to 0. Without that, a rare trait would fit mere luck."""
    if " with " in trait or " among " in trait:
        return 25
    return 8 if trait.split()[0] in list(Role) and " at " in trait else 0.5


def fit(games, winner, passes=40):
    """Ridge logistic regression, by Newton steps on one trait at a time."""
    columns = defaultdict(list)
    for row, game in enumerate(games):
        found = strengths.traits([*map(Role, game["roles"])], has_sheriff=game["sheriff"])
        for trait, amount in found.items():
            if winner == Winner.VILLAGERS or " with " not in trait:
                columns[trait].append((row, amount))
    won = [game["winner"] == winner for game in games]
    points, sums = dict.fromkeys(sorted(columns), 0.0), [0.0] * len(games)
    for _ in range(passes):
        for trait in points:
            curve = doubt(trait)
            slope = -curve * points[trait]
            for row, amount in columns[trait]:
                odds = 1 / (1 + exp(-sums[row]))
                slope += amount * (won[row] - odds)
                curve += amount * amount * odds * (1 - odds)
            step = max(-1, min(1, slope / curve))
            points[trait] += step
            for row, amount in columns[trait]:
                sums[row] += amount * step
    return {trait: round(value, 3) for trait, value in points.items() if abs(value) >= 0.01}


def main(name="build/strength-games.jsonl"):
    (file := Path(name)).parent.mkdir(exist_ok=True)
    file.touch()
    games, points = [*map(json.loads, file.read_text().splitlines())], {}
    with Pool() as pool, file.open("a") as record:
        for number, count in enumerate(ROUNDS):
            played = {game["seed"] for game in games}
            deals = [
                (players, seed)
                for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
                for at in range(count if players <= 20 else count // 10)
                if (seed := f"fit/{number}/{players}/{at}") not in played
            ]
            if deals and games:
                points = fit(games, Winner.VILLAGERS, passes=20)
            for game in pool.imap(partial(play, points), deals, chunksize=20):
                games.append(game)
                print(json.dumps(game), file=record, flush=True)
            print(f"{len(games)} games", flush=True)
        fitted = dict(zip(Winner, pool.map(partial(fit, games), Winner, 1), strict=True))
    Path(str(strengths.FILE)).write_text(json.dumps(fitted, indent=0) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
