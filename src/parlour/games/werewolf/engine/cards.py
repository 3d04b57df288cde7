"""The facts printed on a role's card."""

from collections.abc import Callable, Collection
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple

from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.notes import Notes, Reader
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import Village

Kind = Literal["werewolf", "villager", "ambiguous", "lonely"]

ANY_NUMBER = 99


class Hand(NamedTuple):
    """The spare cards that a role is dealt."""

    never: Collection[Role]
    check_size: Callable[[int, Options], Refusal | None]


@dataclass(frozen=True)
class RoleCard:
    role: Role
    kind: Kind
    power: str
    _: KW_ONLY
    most: int = 1
    fewest: int | None = None
    """How many there must be, if there are any."""
    best_from: int | None = None
    """The number of players from which it is recommended."""
    hand: Hand | None = None
    starts_afresh: Callable[[Village], None] = lambda village: None
    """Run when somebody takes over the role."""
    proves_innocence: bool = False
    """A living player who is revealed with it can be trusted."""
    is_bad_prey: bool = False
    """The wolves gain little by attacking its holder, or pay for it."""
    changes_sides: bool = False
    """With it in play, somebody may be a wolf without having a wolf's card."""
    explains_growls: bool = False
    """A growl at dawn means that a wolf sits beside its holder."""
    notes: Callable[[Reader], Notes] = lambda reader: ()
    """What the card says of the power, while its holder is alive and has not lost it."""
    keeps_its_goal: Callable[[Reader], bool] = lambda reader: not reader.player.is_wolf
    """Whether the goal printed on it still holds. If not, the holder has their side's."""
