"""Whose turn it is in a game of fixed rounds. A team that is away keeps its turn for later."""

from itertools import pairwise

from parlour.games.taboo.rotation import possible_givers
from parlour.games.taboo.state import PastTurn, TabooState, Teammate


def turns_of(game: TabooState, team: int) -> int:
    return sum(past.team == team for past in game.past_turns)


def next_giver(game: TabooState, from_team: int, *, counting_this_turn: bool) -> Teammate | None:
    """The team with the fewest turns is next. Those who are away come last of all."""
    turn = game.turn
    taken = {t: turns_of(game, t) + (counting_this_turn and t == turn.team) for t in game.teams}
    return min(
        (player for player in possible_givers(game) if taken[player.team] < game.rounds),
        key=lambda player: (
            not can_be_called(game, player),
            taken[player.team],
            (player.team - from_team) % game.settings.teams,
            player.turns_played + (counting_this_turn and player.seat == turn.giver),
        ),
        default=None,
    )


def can_be_called(game: TabooState, player: Teammate) -> bool:
    return game.is_here(player) or (game.settings.calls_absent_players and not player.missed_call)


def history(game: TabooState, team: int) -> list[tuple[PastTurn, dict[int, int]]]:
    """The team's turns, each with what it added to every team's score."""
    start = PastTurn(0, [0] * len(game.teams))
    return [
        (past, {t: past.scores[t - 1] - earlier.scores[t - 1] for t in game.teams})
        for earlier, past in pairwise([start, *game.past_turns])
        if past.team == team
    ]
