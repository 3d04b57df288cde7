"""Who has won: the team with the most points, unless the deck has robbed the leader of its turn."""

from parlour.games.interface import Millis
from parlour.games.taboo import early_results, rounds
from parlour.games.taboo.rotation import possible_givers
from parlour.games.taboo.state import Outcome, TabooStage, TabooState


def outcome(game: TabooState) -> Outcome:
    """Empty until the game is over."""
    if game.stage is not TabooStage.OVER:
        return Outcome([], {})
    return game.outcome or early_results.outcome(game)


def decide(game: TabooState) -> Outcome:
    on_points = Outcome.of(dict(enumerate(game.scores, 1)))
    if game.pile.left or not game.past_turns:
        return on_points
    last_round = max(rounds.turns_of(game, team) for team in game.teams)
    before = Outcome.of(_scores_after(game, last_round - 1))
    leaders = [team for team in before.winners if not _is_outplayed(game, team)]
    is_unfair = any(_is_robbed(game, team, last_round, before) for team in leaders)
    if is_unfair and leaders != on_points.winners:
        return Outcome(leaders, before.scores)
    return on_points


def _scores_after(game: TabooState, last_round: int) -> dict[int, int]:
    counted = [
        points for team in game.teams for _, points in rounds.history(game, team)[:last_round]
    ]
    return {team: sum(points[team] for points in counted) for team in game.teams}


def _is_outplayed(game: TabooState, team: int) -> bool:
    return any(
        game.scores[rival - 1] > game.scores[team - 1]
        and len(_times(game, rival)) <= len(_times(game, team))
        and sum(_times(game, rival)) <= sum(_times(game, team))
        for rival in game.teams
    )


def _times(game: TabooState, team: int) -> list[Millis]:
    """How long each turn that the team played has lasted."""
    whole = game.settings.turn_seconds * 1000
    return [
        whole * (past.kind == "whole") if past.time is None else past.time
        for past in game.past_turns
        if past.team == team and past.kind != "passed-up"
    ]


def _is_robbed(game: TabooState, team: int, last_round: int, before: Outcome) -> bool:
    """Whether it was the deck that kept this leader from a whole turn in the last round."""
    turns = rounds.history(game, team)
    if not turns or turns[-1][0].kind != "out-of-cards":
        is_still_playing = any(p.team == team and not p.missed_call for p in possible_givers(game))
        return is_still_playing and len(turns) < last_round
    # A leader must gain nothing by skipping through the deck, even where skips are free.
    guessed = turns[-1][1][team]
    skipped = game.turn.word - guessed
    runner_up = max((score for t, score in before.scores.items() if t != team), default=0)
    return before.scores[team] + guessed - skipped >= runner_up
