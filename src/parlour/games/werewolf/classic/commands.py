"""The moves of Classic. Players are named by their position in the seating order."""

from parlour.games.structs import Tagged
from parlour.games.werewolf.knowledge.guesses import GuessWolves
from parlour.games.werewolf.timed.introduction import SkipIntroduction
from parlour.games.werewolf.timed.picks import Pick


class _Answer(Tagged):
    prompt: int


class ConfirmRole(_Answer):
    pass


class Vote(_Answer):
    """For the wolves' victim or for a lynching. No target abstains, where that is allowed."""

    target: int | None


class Inspect(_Answer):
    target: int


class Heal(_Answer):
    """No target means the victim. With `keep_turn`, the other potion may follow."""

    target: int | None = None
    keep_turn: bool = False


class Poison(_Answer):
    target: int
    keep_turn: bool = False


class Pass(_Answer):
    """The seer, the witch, or a hunter whom the game waits for, does nothing."""


class Shoot(_Answer):
    target: int


class OpenVote(_Answer):
    """Says "ready to vote"."""


ClassicMove = (
    ConfirmRole
    | Vote
    | Inspect
    | Heal
    | Poison
    | Pass
    | Shoot
    | OpenVote
    | Pick
    | GuessWolves
    | SkipIntroduction
)
