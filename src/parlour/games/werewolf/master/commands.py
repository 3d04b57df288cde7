"""The moves of a game with a game master. Players are named by position."""

from typing import Annotated

from msgspec import Meta

from parlour.games.structs import Message, Tagged
from parlour.games.werewolf.casting.composition import MOST_PLAYERS
from parlour.games.werewolf.engine.corrections import Correction
from parlour.games.werewolf.engine.plays import Decision
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.engine.village import OwnRole
from parlour.games.werewolf.knowledge.guesses import GuessWolves


class _MastersMove(Tagged):
    prompt: int


class Deal(_MastersMove):
    """Record the physical cards that have been dealt. The other players get the rest at random."""

    recorded: dict[int, Role] = {}
    own_roles: dict[int, str] = {}
    """The same for the master's own roles, by name."""
    hands_out: bool = False
    """Everybody is shown that cards are being handed out, until `EndHandOut` or the first play."""


class EndHandOut(_MastersMove):
    """Everybody has their card."""


class UndoDeal(_MastersMove):
    """Take back every play, and the cards."""


class Propose(_MastersMove):
    """Work out what a decision would lead to, and change nothing."""

    decision: Decision | None


class Decide(_MastersMove):
    """Make the next play. `None` skips it."""

    decision: Decision | None


class Amend(_MastersMove):
    correction: Correction
    is_preview: bool = False


class Undo(_MastersMove):
    """A mended card stays mended, unless that is the oldest of these steps."""

    steps: Annotated[int, Meta(ge=1)] = 1
    is_preview: bool = False


class ShowCard(_MastersMove):
    """This player has looked at their role on the master's device."""

    player: int


class MastersCall(Message):
    call: Call
    own_role: OwnRole | None = None


class Cue(Message):
    """One turn of the night's script."""

    sleeps: MastersCall | None
    wakes: MastersCall | None


class SayAloud(_MastersMove):
    """Have the narrator speak for the master."""

    cue: Cue


class OpenPoll(_MastersMove):
    """Let the phones cast their ballots for the vote at hand."""


class EnterBallot(_MastersMove):
    """Set a voter's ballot, in place of any from their phone. No candidate abstains, or spares."""

    voter: int
    candidate: int | None
    is_withdrawn: bool = False
    """The voter then has no ballot at all."""


class NoteHands(_MastersMove):
    """Keep the hands counted so far in the poll, so that they outlast a correction or an undo."""

    hands: Annotated[list[int | None], Meta(max_length=2 * MOST_PLAYERS)]


class NameAccused(_MastersMove):
    """Show everybody who is on trial. The day's vote is then among them, or to spare them all."""

    players: Annotated[list[int], Meta(max_length=MOST_PLAYERS)]


class SetTimer(_MastersMove):
    """Show a countdown to everybody until the next play, or take it away. It ends nothing."""

    seconds: Annotated[int, Meta(ge=0, le=3600)] | None
    is_paused: bool = False
    speaker: int | None = None
    """The player who has the floor meanwhile."""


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


MastersMove = (
    Deal
    | EndHandOut
    | UndoDeal
    | Propose
    | Decide
    | Amend
    | Undo
    | ShowCard
    | SayAloud
    | OpenPoll
    | EnterBallot
    | NoteHands
    | NameAccused
    | SetTimer
    | Cancel
    | WriteReview
)
PhonesMove = SeeCard | CastBallot | GuessWolves
GameMasterMove = MastersMove | PhonesMove
