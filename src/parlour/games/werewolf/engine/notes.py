"""What a player's card says of how things stand now. A clue, once told, never changes."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from parlour.games.structs import Message
from parlour.games.werewolf.engine.clues import Clue, Topic
from parlour.games.werewolf.engine.terms import SIBLING_ROLES, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Player, Village


class Note(Message):
    topic: Literal[
        "life-potion",
        "death-potion",
        "infection",
        "sign",
        "spare-cards",
        "acting",
        "role-taken",
        "mourning",
        "pardoned",
        "model-left",
        "lover-left",
        "lovers-win",
        "lovers-win-only-together",
        "matchmaker-wins",
    ]
    left: int = 0
    """How many more times a power can be used."""
    roles: list[Role] = []


Notes = Iterable[Note]


class Reader(NamedTuple):
    """The player whose card it is. A note may use only what the rules have let them know."""

    village: Village
    player: Player
    clues: list[Clue]

    def told_of(self, topic: Topic) -> Player | None:
        """The player whom the latest such clue names."""
        for clue in reversed(self.clues):
            if clue.topic == topic:
                return self.village.players[clue.players[0]]
        return None

    @property
    def lover(self) -> Player | None:
        """From the time that the two have met, for as long as both have a seat."""
        lover = self.told_of("lover")
        return None if lover is None or has_left(lover) else lover


def has_left(player: Player) -> bool:
    return player.died_of is Cause.LEFT


def is_still_a_wolf(reader: Reader, clue: Clue) -> bool:
    return reader.player.is_wolf


def still_has_the_role(reader: Reader, clue: Clue) -> bool:
    return reader.player.role is clue.role


def is_still_on_the_side(reader: Reader, clue: Clue) -> bool:
    return reader.player.side is clue.side


def is_still_a_sibling(reader: Reader, clue: Clue) -> bool:
    return reader.player.role in SIBLING_ROLES


def is_still_powerless(reader: Reader, clue: Clue) -> bool:
    return reader.player.has(MarkName.POWERLESS)
