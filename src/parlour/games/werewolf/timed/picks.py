"""A secret step of a timed game, in which every living player makes the same number of picks.

No pick is refused for a secret reason, since a refusal would show on the player's screen. One that
cannot count is stored like any other, and only its maker is told.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from parlour.games.ballots import Tally, tallies
from parlour.games.interface import EVERYONE, Context, Millis, Refusal
from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.engine.hooks import Ruleset
from parlour.games.werewolf.engine.tasks import Question
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge import bets
from parlour.games.werewolf.knowledge.bets import Bet, BetScore
from parlour.games.werewolf.timed.timed_state import SecretStep, TimedState

LAST_CHANGE_SECONDS = 3
"""Once everybody has picked, the step stays open this long, so that the last can still change."""


class Pick(Tagged):
    """Makes or replaces one pick of a secret step. No tile is "nobody"."""

    prompt: int
    index: Annotated[int, Meta(ge=0)]
    tile: int | None


class HunchHeard(Tagged):
    """Whom everybody, wolves too, suspected at the end of the night."""

    turn: int
    tallies: list[Tally]


class NightPick(Message):
    question: Question | None
    bet: Bet | None
    """The hunch has neither."""
    is_made: bool
    tile: int | None
    problem: str | None = None
    """The code of the rule by which this pick will not count."""

    @property
    def target(self) -> int | None:
        return None if self.problem else self.tile


class NightSheet(Message):
    """Only the inside of `picks` is secret."""

    tiles: list[int]
    is_lettered: bool
    is_hunch: bool
    is_closing: bool
    picks: list[NightPick]


def sheet_of(game: TimedState, player: Player) -> NightSheet | None:
    step = game.secret_step()
    if step is None or not player.alive:
        return None
    picks = _picks_of(game, step, player)
    return NightSheet(step.tiles, step.is_lettered, step.is_hunch, game.is_closing, picks)


def record(game: TimedState, player: Player, move: Pick) -> None:
    if not player.alive:
        raise Refusal("you-are-dead")
    if (step := game.secret_step()) is None or move.index >= step.picks:
        raise Refusal("not-your-turn")
    if move.tile is not None and move.tile not in step.tiles:
        raise Refusal("not-targetable")
    game.picks.setdefault(player.position, {})[move.index] = move.tile


def targets_of(game: TimedState, player: Player) -> list[int | None]:
    """What the player's picks mean for their power. One that cannot count is `None`."""
    sheet = sheet_of(game, player)
    return [pick.target if pick.question else None for pick in sheet.picks] if sheet else []


def is_done(game: TimedState, player: Player) -> bool:
    step = game.secret_step()
    return step is not None and len(game.picks.get(player.position, {})) == step.picks


def missing_their_turn(game: TimedState) -> list[int]:
    """Those whose power would go unused against their will if the step ended now."""
    if (step := game.secret_step()) is None:
        return []
    players = game.village.players
    return [p for p in step.questions if _is_missed(_picks_of(game, step, players[p]))]


def _is_missed(picks: list[NightPick]) -> bool:
    """One of the witch's answers counts without the other. Cupid needs both of his."""
    asked = [(pick.question, pick.is_made and not pick.problem) for pick in picks if pick.question]
    unanswered = [question for question, counts in asked if not counts]
    return any(not question.may_pass or len(unanswered) == len(asked) for question in unanswered)


def close_soon(game: TimedState, now: Millis) -> None:
    if not game.is_closing:
        game.is_closing = True
        game.timer.restart(now, LAST_CHANGE_SECONDS)


def settle(game: TimedState, prey: list[int], context: Context) -> None:
    """Score the step's bets, or announce its hunch. Call it before the step takes effect."""
    step, village = game.secret_step(), game.village
    if step is None or not game.picks:
        return
    suspects = Counter[int]()
    for player in (village.players[position] for position in sorted(game.picks)):
        for pick in _picks_of(game, step, player) if player.alive else ():
            if step.is_hunch and pick.target is not None:
                suspects[pick.target] += 1
            elif pick.bet and pick.is_made and not pick.problem:
                score = game.bet_scores.setdefault(player.position, BetScore(player.position))
                score.made += 1
                score.right += pick.tile in bets.right_answers(
                    pick.bet, player, step.tiles, village, prey
                )
    if step.is_hunch:
        context.emit(HunchHeard(village.turn, tallies(suspects)), EVERYONE)


def final_scores(game: TimedState) -> list[BetScore]:
    """Only players without a power bet, so the scores are secret until the end."""
    scores = game.bet_scores.values() if game.village.victory else ()
    return sorted(scores, key=lambda score: (-score.right, score.made, score.player))


def _problem_with(
    pick: int | None,
    question: Question,
    earlier: Sequence[int | None],
    tiles: list[int],
    rules: Ruleset,
) -> str | None:
    if pick is None:
        open_targets = set(question.allowed).intersection(tiles).difference(earlier)
        return "targets-required" if open_targets and not question.may_pass else None
    if pick not in question.allowed or pick not in tiles:
        return "not-allowed"
    _, task = rules.tasks[question.ask]
    return task.refusal_of_repeat if pick in earlier else None


def _picks_of(game: TimedState, step: SecretStep, player: Player) -> list[NightPick]:
    made, questions = game.picks.get(player.position, {}), step.questions.get(player.position, [])
    picks: list[NightPick] = []
    for index in range(step.picks):
        pick = NightPick(None, None, index in made, made.get(index))
        allowed = step.tiles
        if index < len(questions) and questions[index].allowed:
            pick.question = questions[index]
        elif not step.is_hunch:
            is_hunt = step.is_hunt and index == 0
            about_players = bets.bet_about_players(player, game.prompt + index, is_hunt=is_hunt)
            pick.bet = Bet.NEIGHBOUR if step.is_lettered else about_players
            allowed = bets.choices(pick.bet, player, step.tiles)
        if pick.question and pick.is_made:
            earlier = [other.target for other in picks if other.question]
            pick.problem = _problem_with(pick.tile, pick.question, earlier, step.tiles, game.rules)
        elif pick.tile is not None and pick.tile not in allowed:
            pick.problem = "not-allowed"
        picks.append(pick)
    return picks
