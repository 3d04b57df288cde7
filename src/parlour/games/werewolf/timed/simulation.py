"""Games played by bots alone, through the same steps and engine as people's."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count

from parlour.games.interface import Context, SeatId
from parlour.games.structs import Message
from parlour.games.werewolf.casting import setup, strengths
from parlour.games.werewolf.engine.terms import Side, Winner
from parlour.games.werewolf.engine.village import Village
from parlour.games.werewolf.timed import flow, start
from parlour.games.werewolf.timed.settings import TimedSettings
from parlour.games.werewolf.timed.state import RulesetName

_SEATS_IN_AN_ESTIMATE = 2400
"""Games times players, so that an estimate takes about as long for any head count."""
_TALKERS_AS_SLOW_AS_THE_RULES = 7
"""With this many talking bots a game takes twice as long, and so on."""
_FEWEST_GAMES = 60
"""With fewer, luck would count for more than the house rules that the roles' points leave out."""
_SHARES = 1000


class Estimate(Message):
    games: int
    wins: dict[Winner, int]
    mean_turns: float | None
    is_from_strengths: bool = False
    """No game was played for it: `wins` are the chances that the roles' points give."""


def bot_game(
    ruleset: RulesetName,
    settings: TimedSettings,
    seats: list[SeatId],
    context: Context,
    quiet: Side | None = None,
) -> Village:
    """The players who are dealt to the side `quiet` do not talk."""
    game = start.deal(ruleset, settings, seats, list(range(len(seats))), context)
    game.quiet_bots = [player.position for player in game.village.players if player.side is quiet]
    while not game.village.victory:
        flow.close_step(game, context)
    return game.village


def bot_games(
    settings: TimedSettings,
    seats: list[SeatId],
    games: int,
    seed: int,
    quiet: Side | None = None,
    ruleset: RulesetName = "millers-hollow",
) -> Iterator[Village]:
    seeds = (f"{seed}/{number}" for number in count())
    for _ in range(games):
        yield bot_game(ruleset, settings, seats, Context(0, seeds.__next__), quiet)


def summarise(villages: Iterable[Village]) -> Estimate:
    wins, turns = Counter[Winner](), 0
    for village in villages:
        assert village.victory
        wins[village.victory.by] += 1
        turns += village.turn
    every_winner = {winner: wins[winner] for winner in reversed(Winner)}
    return Estimate(wins.total(), every_winner, round(turns / wins.total(), 2))


def estimate(
    ruleset: RulesetName, settings: TimedSettings, seats: list[SeatId]
) -> Estimate | Callable[[], Estimate]:
    slowness = 1 + (settings.bots != "quiet") * len(seats) / _TALKERS_AS_SLOW_AS_THE_RULES
    games = int(_SEATS_IN_AN_ESTIMATE / len(seats) / slowness)
    if games >= _FEWEST_GAMES or ruleset == "classic":
        return partial(_play, ruleset, settings, seats, max(games, _FEWEST_GAMES))
    roles = setup.cast_to_deal(setup.with_cast_drawn(settings, len(seats), "", {}), len(seats))
    chances = strengths.chances(roles, has_sheriff=settings.options.has_sheriff)
    wins = {winner: round(_SHARES * chances[winner]) for winner in reversed(Winner)}
    return Estimate(sum(wins.values()), wins, None, is_from_strengths=True)


def _play(
    ruleset: RulesetName, settings: TimedSettings, seats: list[SeatId], games: int
) -> Estimate:
    return summarise(bot_games(settings, seats, games, seed=0, ruleset=ruleset))
