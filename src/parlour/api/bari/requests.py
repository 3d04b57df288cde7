"""The messages that a client may send."""

from typing import Annotated

from msgspec import UNSET, Meta, Raw, Struct, UnsetType, field

from parlour.games.decks.ability import DeckNames
from parlour.games.structs import Message, kebab_case
from parlour.games.taboo.settings import TeamCount, TurnsEach, TurnSeconds

Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{16,128}\Z")]


class Request(
    Struct, array_like=True, forbid_unknown_fields=True, tag=lambda name: kebab_case(name).upper()
):
    """An array that begins with the class's name: `AlertAck` is `["ALERT-ACK", …]`."""


class HostParameters(Message, forbid_unknown_fields=True):
    """Optional ones stay unset, because the parameters are echoed as the host sent them."""

    num_teams: TeamCount
    turn_duration_sec: TurnSeconds
    word_sets: DeckNames
    num_turns: TurnsEach
    private: bool | UnsetType = UNSET
    late_join: bool | UnsetType = UNSET


class Host(Request, forbid_unknown_fields=False):
    """bari has other games, with arguments of their own, so the game is read before the rest."""

    game: str
    parameters: Raw = Raw(b"null")
    surplus: Raw | UnsetType = UNSET


class JoinOptions(Message):
    token: Token | UnsetType = UNSET


class Join(Request):
    name: str
    team: int
    options: JoinOptions = field(default_factory=JoinOptions)


class Ready(Request):
    pass


class Kickoff(Request):
    pass


class Completed(Request):
    turn: int
    word: int


class Discard(Request):
    turn: int
    word: int


class Alert(Request):
    turn: int
    word: int
    claimed_sender: dict[str, Raw] = {}


class Raiser(Message):
    name: str = field(name="from")


class AlertAck(Request):
    turn: int
    word: int
    raiser: Raiser


class Pause(Request):
    pass


class Resume(Request):
    pass


def _by_name(*requests: type[Request]) -> dict[str, type[Request]]:
    return {str(request.__struct_config__.tag): request for request in requests}


IN_THE_LOBBY = _by_name(Host)
IN_A_ROOM = _by_name(Join, Ready, Kickoff, Completed, Discard, Alert, AlertAck, Pause, Resume)
