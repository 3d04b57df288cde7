"""The bodies that the API reads. An optional field may be left out, but is never null."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType, field

from parlour.games.structs import Message
from parlour.games.werewolf.casting.composition import FEWEST_PLAYERS, MOST_PLAYERS
from parlour.games.werewolf.engine.terms import Side

Id = Annotated[str, Meta(pattern=r"^[0-9a-fA-F]{24}$", max_length=24)]

_WORD = r'[^\s\x00-\x1f@"(),:;<>\[\]\\.]+'
_EMAIL = rf"^{_WORD}(\.{_WORD})*@(\w[\w-]*\.)+[^\W\d_][\w-]+$(?!\n)"


class Account(Message):
    email: Annotated[str, Meta(pattern=_EMAIL, max_length=50)]
    password: Annotated[str, Meta(min_length=5, max_length=50)]


class FacebookLogin(Message):
    access_token: str


class GoogleLogin(Message):
    id_token: str


class NewPlayer(Message):
    name: str
    role: str
    position: Annotated[int, Meta(ge=0)] | UnsetType = UNSET


class NewCard(Message):
    role: str
    owner: Literal["thief"] = field(name="for")


class NewGame(Message):
    players: Annotated[list[NewPlayer], Meta(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)]
    additional_cards: list[NewCard] | UnsetType = UNSET
    options: dict[str, Any] = {}


class ReviewChange(Message):
    rating: Annotated[float, Meta(ge=0, le=5)]
    comment: str | UnsetType = UNSET
    dysfunction_found: bool | UnsetType = UNSET


class GameChange(Message):
    status: Literal["canceled"] | UnsetType = UNSET
    review: ReviewChange | UnsetType = UNSET


class PlayTarget(Message):
    player: Id
    is_infected: bool = False
    has_drank_life_potion: bool = False
    has_drank_death_potion: bool = False


class PlayVote(Message):
    voter: Id = field(name="from")
    candidate: Id = field(name="for")


class NewPlay(Message):
    source: str
    action: str
    targets: list[PlayTarget] | UnsetType = UNSET
    votes: list[PlayVote] | UnsetType = UNSET
    does_judge_request_another_vote: bool = False
    card: Id | UnsetType = UNSET
    side: Side | UnsetType = UNSET
