"""The picks of a secret step. With open eyes, every living player makes the same number of them.

No pick is refused for a secret reason, since a refusal would show on the player's screen. One that
cannot count is stored like any other, and only its maker is told.
"""

from collections import Counter
from collections.abc import Sequence

from parlour.games.ballots import tallies
from parlour.games.interface import EVERYONE, Context, Refusal
from parlour.games.werewolf.engine.questions import Beat, Question
from parlour.games.werewolf.knowledge import bets
from parlour.games.werewolf.knowledge.bets import Bet, BetScore
from parlour.games.werewolf.knowledge.timed_view import NightPick, NightSheet
from parlour.games.werewolf.timed.events import HunchHeard
from parlour.games.werewolf.timed.state import TimedState


def sheet_of(game: TimedState, player: int) -> NightSheet | None:
    step = game.step
    if step.kind not in ("beat", "burial", "results") or not _is_awake(game, player):
        return None
    picks = of(game, player)
    return NightSheet(_tiles(game), step.is_lettered, game.is_hunch, picks)


def record(game: TimedState, player: int, index: int, tile: int | None) -> None:
    if not game.village.players[player].alive:
        raise Refusal("you-are-dead")
    if not game.takes_picks or index >= _count(game, player):
        raise Refusal("not-your-turn")
    if tile is not None and tile not in _tiles(game):
        raise Refusal("not-targetable")
    game.picks.setdefault(player, {})[index] = tile
    game.answers.pop(player, None)  # Whoever picks again is no longer done.


def of(game: TimedState, player: int) -> list[NightPick]:
    made, questions = game.picks.get(player, {}), game.questions.get(player, [])
    picks: list[NightPick] = []
    for index in range(_count(game, player)):
        pick = NightPick(None, None, index in made, made.get(index))
        allowed = _tiles(game)
        if index < len(questions) and questions[index].allowed:
            pick.question = questions[index]
        elif not game.is_hunch:
            pick.bet = _bet(game, player, index)
            allowed = bets.choices(pick.bet, game.village.players[player], allowed)
        if pick.question and pick.is_made:
            earlier = [other.target for other in picks if other.question]
            pick.problem = _problem_with(game, pick.tile, pick.question, earlier)
        elif pick.tile is not None and pick.tile not in allowed:
            pick.problem = "not-allowed"
        picks.append(pick)
    return picks


def targets_of(game: TimedState, player: int) -> list[int | None]:
    """What the player's picks mean for their power. One that cannot count is `None`."""
    return [pick.target if pick.question else None for pick in of(game, player)]


def is_missed(picks: list[NightPick]) -> bool:
    """One of the witch's answers counts without the other. Cupid needs both of his."""
    asked = [(pick.question, pick.is_made and not pick.problem) for pick in picks if pick.question]
    unanswered = [question for question, counts in asked if not counts]
    return any(not question.may_pass or len(unanswered) == len(asked) for question in unanswered)


def settle(game: TimedState, context: Context) -> None:
    """Score the step's bets, or announce its hunch. Call it before the step takes effect."""
    village, prey, suspects = game.village, game.night().prey, Counter[int]()
    for player in sorted(game.picks):
        for pick in of(game, player):
            if game.is_hunch and pick.target is not None:
                suspects[pick.target] += 1
            elif pick.bet and pick.is_made and not pick.problem:
                score = game.bet_scores.setdefault(player, BetScore(player))
                score.made += 1
                score.right += pick.tile in bets.right_answers(
                    pick.bet, village.players[player], _tiles(game), village, prey
                )
    if game.is_hunch and game.picks:
        context.emit(HunchHeard(village.turn, tallies(suspects)), EVERYONE)


def _is_awake(game: TimedState, player: int) -> bool:
    is_called = game.step.called is None or player in game.questions
    return is_called and game.village.players[player].alive


def _count(game: TimedState, player: int) -> int:
    if not _is_awake(game, player):
        return 0
    if game.step.called:
        return len(game.questions[player])
    return 1 if game.is_hunch else game.step.picks or 0


def _tiles(game: TimedState) -> list[int]:
    return game.step.asked if game.step.kind == "results" else game.step.tiles


def _bet(game: TimedState, player: int, index: int) -> Bet:
    if game.step.is_lettered:
        return Bet.NEIGHBOUR
    is_hunt = game.step.kind == "beat" and game.beats[game.beats_played] is Beat.HUNT
    bettor = game.village.players[player]
    return bets.bet_about_players(bettor, game.prompt + index, is_hunt=is_hunt and index == 0)


def _problem_with(
    game: TimedState, pick: int | None, question: Question, earlier: Sequence[int | None]
) -> str | None:
    if pick is None:
        open_targets = set(question.allowed).intersection(_tiles(game)).difference(earlier)
        return "targets-required" if open_targets and not question.may_pass else None
    if pick not in question.allowed or pick not in _tiles(game):
        return "not-allowed"
    return game.rules.asks[question.ask].refusal_of_repeat if pick in earlier else None
