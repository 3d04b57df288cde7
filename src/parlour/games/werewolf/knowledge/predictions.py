"""Each day, the dead predict the vote and name the wolves. They learn how they did at the end."""

from parlour.games.structs import Message, Stored
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.terms import Call, VoteResult
from parlour.games.werewolf.engine.village import Village
from parlour.games.werewolf.knowledge.guesses import Guesses

POINTS_FOR_THE_VOTE = 2


class Prediction(Message):
    is_made: bool
    player: int | None
    """Who will be voted out. `None` is nobody."""


class GhostScore(Message):
    player: int
    votes_right: int = 0
    votes_predicted: int = 0
    points: int = 0
    wolf_points: int = 0
    """Each day: one for each living wolf named, less one for anybody else, but at least 0."""


class Predictions(Stored):
    today: dict[int, int | None] = {}
    """By ghost."""
    scores: dict[int, GhostScore] = {}

    def score_the_guesses(self, guesses: Guesses, village: Village) -> None:
        """As the day's vote opens. A dead wolf knows the pack, and gets nothing for it."""
        for ghost, suspects in guesses.items():
            named = [village.players[at] for at in suspects if village.players[at].alive]
            if named and not village.players[ghost].is_wolf:
                points = sum(1 if suspect.is_wolf else -1 for suspect in named)
                self._of(ghost).wolf_points += max(points, 0)
                self._of(ghost).points += max(points, 0)

    def score_the_vote(self, outcome: Outcome) -> None:
        """A tie leaves the question open until it is broken."""
        is_open = outcome.vote in (VoteResult.RUN_OFF, VoteResult.SHERIFF_SETTLES)
        if (
            is_open
            or outcome.call is Call.ELECT
            or not (outcome.vote or outcome.call is Call.SETTLE)
        ):
            return
        for ghost, predicted in self.today.items():
            score, is_right = self._of(ghost), predicted == voted_out_by(outcome)
            score.votes_predicted += 1
            score.votes_right += is_right
            score.points += POINTS_FOR_THE_VOTE * is_right
        self.today = {}

    def _of(self, ghost: int) -> GhostScore:
        return self.scores.setdefault(ghost, GhostScore(ghost))


def voted_out_by(outcome: Outcome) -> int | None:
    """Whom a vote, or the sheriff who settles it, has picked. They may yet be pardoned."""
    is_verdict = outcome.vote is VoteResult.CONDEMNED or outcome.call is Call.SETTLE
    return next(iter(outcome.about), None) if is_verdict else None
