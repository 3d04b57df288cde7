"""Making a room over /lobby."""

import secrets
import string

from parlour.api.bari.requests import HostParameters
from parlour.games.interface import Context
from parlour.games.taboo.game import Taboo
from parlour.games.taboo.settings import TabooSettings
from parlour.rooms import matches
from parlour.rooms.core.codec import encode
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Policy
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.runtime.registry import Rooms

ORIGIN = "bari"
MAX_SEATS = 100

_OLD_CLIENTS_DECK = "test"
_PRIVATE_CODE_LENGTH = 24


async def host(rooms: Rooms, parameters: HostParameters) -> OpenRoom:
    taboo = rooms.environment.games[Taboo.name]
    assert isinstance(taboo, Taboo)
    aliases = {} if _OLD_CLIENTS_DECK in taboo.decks.shared else {_OLD_CLIENTS_DECK: "everyday"}
    settings = TabooSettings(
        teams=parameters.num_teams,
        turn_seconds=parameters.turn_duration_sec,
        turns_each=parameters.num_turns,
        decks=[aliases.get(name, name) for name in parameters.word_sets],
        late_join=parameters.late_join is not False,
        gathers_players=True,
        equal_turns=False,
        reviews_turns=False,
        pauses_for_giver=False,
        enters_between_turns=False,
        calls_absent_players=False,
    )
    # Check before taking a room number, so that a refused room does not use one up.
    taboo.check(settings, [], Context(0, rooms.environment.new_seed))
    policy = Policy(
        ORIGIN,
        MAX_SEATS,
        max_name_length=32,
        name_pattern="[A-Za-z0-9_]+",
        single_game=True,
        seats_latecomers=True,
        has_host=False,
        is_listed=not parameters.private,
    )

    def first_command(draft: Draft) -> None:
        draft.room.notes = encode(parameters).decode()
        matches.begin(draft)

    number = None if parameters.private else await rooms.environment.store.next_number(ORIGIN)
    return await rooms.create(
        policy, lambda: f"taboo:{number or _private_code()}", Taboo.name, settings, first_command
    )


def _private_code() -> str:
    alphabet = string.ascii_lowercase + string.digits
    rest = (secrets.choice(alphabet) for _ in range(_PRIVATE_CODE_LENGTH - 1))
    return secrets.choice(string.ascii_lowercase) + "".join(rest)
