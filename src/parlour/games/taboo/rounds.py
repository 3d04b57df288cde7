"""A game of fixed rounds: whose turn it is, and who has won.

A team that is away keeps its turn for later. Only equal turns decide.
"""

from parlour.games.taboo.rotation import possible_givers
from parlour.games.taboo.state import PastTurn, TabooStage, TabooState, Teammate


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
    return player.is_here or (game.settings.calls_absent_players and not player.missed_call)


def deciding_scores(game: TabooState) -> dict[int, int]:
    """By team. Empty if the teams have had no equal turns that could decide."""
    if not game.rounds or len(game.teams) == 1:
        return dict(enumerate(game.scores, 1))
    whole = {team: _whole_turns(game, team) for team in game.teams}
    can_play = {player.team for player in possible_givers(game)}
    # A team that has fallen apart cannot hold up the others' result.
    rivals = [t for t in game.teams if t in can_play or len(whole[t]) == game.rounds]
    is_cut_short = not game.pile.left or len(rivals) < 2
    rivals = rivals if len(rivals) > 1 else list(game.teams)
    counts = {len(whole[team]) for team in rivals}
    if min(counts) == 0 or (len(counts) > 1 and not is_cut_short):
        return {}
    counted = [points for team in game.teams for points in whole[team][: min(counts)]]
    return {team: sum(points[team - 1] for points in counted) for team in rivals}


def winners(game: TabooState) -> list[int]:
    scores = deciding_scores(game) if game.stage is TabooStage.OVER else {}
    return [team for team, score in scores.items() if score == max(scores.values())]


def _whole_turns(game: TabooState, team: int) -> list[list[int]]:
    """What each of the team's turns added to every team's score."""
    start = PastTurn(0, [0] * len(game.teams))
    return [
        [after - before for after, before in zip(past.scores, earlier.scores, strict=True)]
        for earlier, past in zip([start, *game.past_turns], game.past_turns, strict=False)
        if past.team == team and past.kind == "whole"
    ]
