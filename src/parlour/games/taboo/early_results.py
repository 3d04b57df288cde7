"""The result of a game that ended under 0.1.0 or 0.2.0, which did not store it.

This is their rule. It must not change, or past games would change their winners.
"""

from parlour.games.taboo import rounds
from parlour.games.taboo.rotation import possible_givers
from parlour.games.taboo.state import Outcome, TabooState


def outcome(game: TabooState) -> Outcome:
    if not game.rounds or len(game.teams) == 1:
        return Outcome.of(dict(enumerate(game.scores, 1)))
    whole = {
        team: [points for past, points in rounds.history(game, team) if past.kind == "whole"]
        for team in game.teams
    }
    can_play = {player.team for player in possible_givers(game)}
    rivals = [t for t in game.teams if t in can_play or len(whole[t]) == game.rounds]
    is_cut_short = not game.pile.left or len(rivals) < 2
    rivals = rivals if len(rivals) > 1 else list(game.teams)
    counts = {len(whole[team]) for team in rivals}
    if min(counts) == 0 or (len(counts) > 1 and not is_cut_short):
        return Outcome([], {})
    counted = [points for team in game.teams for points in whole[team][: min(counts)]]
    return Outcome.of({team: sum(points[team] for points in counted) for team in rivals})
