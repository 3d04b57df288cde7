"""The bodies of the classic API."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from parlour.games.structs import Message

AVATAR = "default"

Status = Literal["RUNNING", "FINISHED"]
Faction = Literal["WOLVES", "VILLAGE"]


class Phase(StrEnum):
    NIGHT_WOLVES = "NIGHT_WOLVES"
    NIGHT_SEER = "NIGHT_SEER"
    NIGHT_WITCH = "NIGHT_WITCH"
    DAY_DISCUSSION = "DAY_DISCUSSION"
    DAY_VOTING = "DAY_VOTING"
    RESULT = "RESULT"


class Registration(Message):
    username: str
    email: Annotated[str, Meta(max_length=254)]
    password: Annotated[str, Meta(min_length=6)]


class Credentials(Message):
    username_or_email: str
    password: str


class NewLobby(Message):
    max_players: Annotated[int, Meta(ge=4, le=20)] | None = None
    settings_json: Annotated[str, Meta(max_length=2000)] | None = None


class VoteBody(Message):
    target_player_id: int


class PowerBody(Message):
    action_type: Literal["SEER_INSPECT", "WITCH_HEAL", "WITCH_POISON", "HUNTER_SHOOT"]
    target_player_id: int | None = None
    keep_turn: bool = False


class LobbyLine(Message):
    content: str


class GameLine(Message):
    content: str
    channel: Literal["DAY", "NIGHT_WOLVES"] | None = None


class User(Message):
    id: int
    username: str
    email: str
    avatar_config: str = AVATAR


class Auth(Message):
    token: str
    user: User


class Member(Message):
    id: int
    user_id: int
    username: str
    is_host: bool
    is_ready: bool
    avatar_config: str = AVATAR


class Lobby(Message):
    id: int
    lobby_code: str
    host_user_id: int
    max_players: int
    status: Literal["OPEN", "IN_GAME", "CLOSED"]
    settings_json: str
    members: list[Member]


class Game(Message):
    id: int
    lobby_id: int
    status: Status
    current_phase: Phase
    day_number: int
    winner_faction: Faction | None
    created_at: str
    finished_at: str | None
    version: int = 0
    """Always 0: a real version would reveal how many secret moves were made."""


class Player(Message):
    player_id: int
    user_id: int
    username: str
    seat_number: int
    is_alive: bool
    revealed_role: bool
    role: str | None
    avatar_config: str = AVATAR


class Victim(Message):
    player_id: int
    username: str


class Inspection(Victim):
    role: str


class State(Message):
    game_id: int
    status: Status
    current_phase: Phase
    day_number: int
    winner_faction: Faction | None
    own_role: str
    own_faction: Faction
    is_alive: bool
    own_state_flags: dict[str, bool]
    players: list[Player]
    available_actions: list[str]
    phase_description: str
    wolf_victim: Victim | None
    last_inspection: Inspection | None


class ChatMessage(Message):
    id: int
    sender_user_id: int
    sender_username: str
    channel: str
    content: str
    created_at: str
    timestamp: str


class Error(Message):
    error: str
