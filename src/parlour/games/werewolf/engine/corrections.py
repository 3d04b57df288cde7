"""The changes that a game master can make to a village by hand. Players are named by position."""

from typing import Annotated, Literal

from msgspec import Meta

from parlour.games.structs import Tagged
from parlour.games.werewolf.engine.terms import MarkName, Role, Side


class _OfPlayer(Tagged):
    player: int


class SwapCards(_OfPlayer):
    other: int


class ChangeRole(_OfPlayer):
    role: Role


class GiveOwnRole(_OfPlayer):
    name: Annotated[str, Meta(max_length=24)]


class ChangeSide(_OfPlayer):
    side: Side


class KillPlayer(_OfPlayer):
    has_effects: bool = True
    """Without them, no hunter shoots, no lover follows and no sheriff names a successor."""


class TakeOut(_OfPlayer):
    """For a player who has left. It has no effects, and any play that they owe is dropped."""


class Revive(_OfPlayer):
    """It also gives a player who has left their seat back. If they are alive, that is all."""


class SetMark(_OfPlayer):
    """The sheriff's badge is a mark too."""

    mark: MarkName
    is_on: bool


class RestorePower(_OfPlayer):
    potion: Literal["life", "death"] | None = None
    """Gives back only this. Otherwise the role starts afresh."""


class WriteNote(Tagged):
    text: Annotated[str, Meta(max_length=300, pattern=r"\S")]


class EndAsDecided(Tagged):
    """The wolves win now, since nothing could stop them."""


OfCards = SwapCards | ChangeRole | GiveOwnRole
Correction = (
    OfCards
    | ChangeSide
    | KillPlayer
    | TakeOut
    | Revive
    | SetMark
    | RestorePower
    | WriteNote
    | EndAsDecided
)
