"""The bodies that the API sends. An optional field is left out, never null."""

from typing import Any, Literal

from msgspec import Struct, field

from parlour.games.werewolf.engine.terms import Phase, Side

Status = Literal["playing", "done", "canceled"]


class Shape(Struct, rename="camel", omit_defaults=True, gc=False):
    pass


class About(Shape):
    name: str
    version: str


class Token(Shape):
    token: str


class Registration(Shape):
    method: str


class User(Shape):
    id: str = field(name="_id")
    email: str
    registration: Registration
    created_at: str
    updated_at: str


class Role(Shape):
    id: str = field(name="_id")
    name: str
    side: Side
    type: str
    max_in_game: int
    min_in_game: int | None = None
    recommended_min_players: int | None = None


class DealtPlayer(Shape):
    name: str
    role: str


class Repartition(Shape):
    players: list[DealtPlayer]


class PlayerRole(Shape):
    original: str
    current: str
    is_revealed: bool


class PlayerSide(Shape):
    original: Side
    current: Side


class Murder(Shape):
    by: str
    of: str


class ActiveAt(Shape):
    turn: int


class Attribute(Shape):
    name: str
    source: str
    remaining_phases: int | None = None
    active_at: ActiveAt | None = None


class Player(Shape):
    id: str = field(name="_id")
    name: str
    position: int
    is_alive: bool
    role: PlayerRole
    side: PlayerSide
    attributes: list[Attribute]
    murdered: Murder | None = None


class Card(Shape):
    id: str = field(name="_id")
    role: str
    owner: str = field(name="for")
    is_used: bool


class Source(Shape):
    name: str
    players: list[Player]


class Target(Shape):
    player: Player
    is_infected: bool = False
    has_drank_life_potion: bool = False
    has_drank_death_potion: bool = False


class Vote(Shape):
    voter: Player = field(name="from")
    candidate: Player = field(name="for")


class Play(Shape):
    source: Source
    action: str
    targets: list[Target] = []
    votes: list[Vote] = []
    votes_result: str | None = None
    does_judge_request_another_vote: bool = False
    card: Card | None = None
    side: Side | None = None


class HistoryEntry(Shape):
    id: str = field(name="_id")
    game_id: str
    turn: int
    phase: Phase
    tick: int
    play: Play
    created_at: str
    updated_at: str
    dead_players: list[Player] = []
    revealed_players: list[Player] = []


class Waiting(Shape):
    source: str = field(name="for")
    action: str = field(name="to")
    cause: str | None = None


class Won(Shape):
    by: str | None
    players: list[Player] = []


class Review(Shape):
    rating: float
    dysfunction_found: bool
    comment: str | None = None


class Game(Shape):
    id: str = field(name="_id")
    game_master: User
    players: list[Player]
    turn: int
    phase: Phase
    tick: int
    status: Status
    waiting: list[Waiting]
    options: dict[str, Any]
    history: list[HistoryEntry]
    created_at: str
    updated_at: str
    additional_cards: list[Card] = []
    won: Won | None = None
    review: Review | None = None


class Error(Shape):
    code: int
    http_code: int = field(name="HTTPCode")
    type: str
    data: str
