"""What talk is worth among bots: `python -m benchmarks.bots [GAMES] [SEED] [ROW ...]`."""

import sys
import time
from functools import partial
from multiprocessing import Pool
from random import Random
from statistics import fmean, quantiles
from unittest.mock import patch

from parlour.games.interface import Context
from parlour.games.werewolf.bots.mind import Mind
from parlour.games.werewolf.bots.speech import Bid, Speaker, Urgency
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.knowledge.statements import Lied, Spoke, Statement
from parlour.games.werewolf.timed import bot_turns as floor
from parlour.games.werewolf.timed import flow, simulation, start
from parlour.games.werewolf.timed.settings import TimedSettings

CORE = "werewolf werewolf seer witch hunter guard"
# These stay fixed, so that figures can be compared after the suggested casts have changed.
CASTS = {
    7: "werewolf seer cupid",
    9: f"{CORE} rusty-sword-knight",
    12: f"{CORE} cupid idiot",
    16: f"{CORE} werewolf cupid little-girl ancient idiot fox rusty-sword-knight",
}


def claims_seer_first(speaker):
    if speaker.claimant.claim is None:
        yield Bid(Urgency.ANSWER + 1, lambda: Statement("claim", role=Role.SEER))
    yield from Speaker.bids(speaker)


def never_speaks(speaker):
    return []


def accuses_the_last_speaker(speaker):
    for last in [
        said.speaker for said in speaker.evidence.today.said[-1:] if said.speaker != speaker.me
    ]:
        yield Bid(Urgency.ANSWER, partial(Statement, "vote", last))


HABITS = {h.__name__: h for h in (claims_seer_first, never_speaks, accuses_the_last_speaker)}
TABLES = ["all_quiet", "village_talks", "all_talk", "one_talks", *HABITS]


def play(table, players, seed):
    """Whether the village won, whether one seat picked at random did, and whether anybody lied."""
    roles = list(map(Role, CASTS[players].split()))
    settings = TimedSettings("custom", {r: roles.count(r) for r in roles}, bots="talking")
    seats, context, random = list(range(players)), Context(0, lambda: seed), Random(seed)
    game = start.deal("millers-hollow", settings, seats, seats, context)
    wolves, seat = [wolf.position for wolf in game.village.wolves()], random.choice(seats)
    lone = random.choice([at for at in seats if at not in wolves])
    all_but_one = [at for at in seats if at != lone]
    quiet = {"all_quiet": seats, "village_talks": wolves, "one_talks": all_but_one}
    game.quiet_bots = quiet.get(table, [])

    class WithAHabit(Speaker):
        def bids(self):
            return HABITS.get(table, Speaker.bids)(self) if self.me == seat else super().bids()

    with patch.object(floor, "Speaker", WithAHabit):
        while not game.village.victory:
            flow.close_step(game, context)
    has_lie = any(isinstance(each.event, Lied) for each in context.emitted)
    return game.village.victory.by == "villagers", seat in game.village.victory.players, has_lie


def decision_ms(players, games):
    """The 99th percentile for a statement, with every bot's bid, and for one bot's answer."""
    times = {"statement": [], "answer": []}

    def timed(kind, function):
        def run(*arguments):
            before = time.process_time()
            result = function(*arguments)
            times[kind].append(1000 * (time.process_time() - before))
            return result

        return run

    with (
        patch.object(floor, "_next_statement", timed("statement", floor._next_statement)),
        patch.object(Mind, "answer", timed("answer", Mind.answer)),
    ):
        for number in range(games):
            seats, context = list(range(players)), Context(0, partial(str, number))
            game = start.deal(
                "millers-hollow", TimedSettings(bots="talking"), seats, seats, context
            )
            while not game.village.victory:
                flow.close_step(game, context)
    return {kind: round(quantiles(each, n=100)[-1], 1) for kind, each in times.items()}


def what_is_said(players, seed):
    seats, context = list(range(players)), Context(0, lambda: seed)
    simulation.bot_game("millers-hollow", TimedSettings(), seats, context)
    return [each.event for each in context.emitted if isinstance(each.event, Spoke)]


def variety(pool, seed):
    deals = [(players, f"{seed}/{at}") for players in range(6, 17) for at in range(40)]
    games = pool.starmap(what_is_said, deals)
    said = [spoke.statement for game in games for spoke in game]
    hunches = fmean(each.reason == "hunch" for each in said if each.reason)
    opinions = fmean(each.kind in ("suspect", "trust", "ask") for each in said)
    a_day = len(said) / sum(len({spoke.turn for spoke in game}) for game in games)
    print(f"{a_day:.1f} statements a day. Suspicions, trust and questions are {opinions:.0%} of")
    print(f"them, and hunches are {hunches:.0%} of the reasons.")


def main(games="4000", seed="kept-back", *tables):
    print("| Table | Village wins | One seat wins | Games with a lie |\n|---|---|---|---|")
    with Pool() as pool:
        for table in tables or TABLES:
            deals = [(table, n, f"{seed}/{at}") for n in CASTS for at in range(int(games) // 4)]
            shares = map(fmean, zip(*pool.starmap(play, deals, chunksize=25), strict=True))
            print(f"| {table} |", " | ".join(f"{share:.1%}" for share in shares), "|", flush=True)
        variety(pool, seed)
    for players in () if tables else (20, 40):
        print(f"Milliseconds with {players} players:", decision_ms(players, 400 // players))


if __name__ == "__main__":
    main(*sys.argv[1:])
