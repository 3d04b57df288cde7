"""The moves of a game with a game master. Players are named by position."""

from typing import Annotated

from msgspec import Meta

from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.decisions import Decision
from parlour.games.werewolf.guesses import GuessWolves
from parlour.games.werewolf.terms import Role


class _MastersMove(Tagged):
    prompt: int


class Deal(_MastersMove):
    """Record the physical cards that have been dealt. The other players get the rest at random."""

    recorded: dict[int, Role] = {}


class Propose(_MastersMove):
    """Work out what a decision would lead to, and change nothing."""

    decision: Decision | None


class Decide(_MastersMove):
    """Make the next play. `None` skips it."""

    decision: Decision | None


class Undo(_MastersMove):
    steps: Annotated[int, Meta(ge=1)] = 1


class OpenPoll(_MastersMove):
    """Let the phones cast their ballots for the vote at hand."""


class Cancel(_MastersMove):
    """End the game without a winner."""


class Review(Message):
    rating: Annotated[float, Meta(ge=0, le=5)]
    comment: Annotated[str, Meta(min_length=1, max_length=500)] | None = None
    dysfunction_found: bool = False


class WriteReview(_MastersMove):
    review: Review


class SeeCard(Tagged):
    """From a phone: its player has looked at their role."""


class CastBallot(Tagged):
    """From a phone. No candidate abstains."""

    poll: int
    candidate: int | None


MastersMove = Deal | Propose | Decide | Undo | OpenPoll | Cancel | WriteReview
PhonesMove = SeeCard | CastBallot | GuessWolves
GameMasterMove = MastersMove | PhonesMove
