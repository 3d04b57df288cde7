"""The state of a game of Werewolf, whatever the ruleset and whoever decides."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Generic, Literal, TypeVar, cast

from msgspec import Meta, json

from parlour.games.chance import Chance
from parlour.games.structs import Choices, Message, Stored
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Phase, Role, Side, Winner


class Mark(Stored):
    """An attribute of a player. With `phases` it wears off; with `from_turn` it starts later."""

    name: MarkName
    cause: Cause
    phases: int | None = None
    from_turn: int = 0


LONGEST_ROLE_NAME = 24


class OwnRole(Choices):
    """A role that a game master has made up. To the rules, it is its side's plain role."""

    name: Annotated[str, Meta(max_length=LONGEST_ROLE_NAME, pattern=r"\S")]
    side: Side = Side.VILLAGERS
    text: Annotated[str, Meta(max_length=240)] = ""
    picture: Role = Role.VILLAGER
    wakes: Literal["never", "first-night", "every-night"] = "never"
    place: Literal["first", "after-wolves", "last"] = "first"
    line: Annotated[str, Meta(max_length=240)] = ""
    """What the master says to wake it."""
    count: Annotated[int, Meta(ge=0, le=10)] = 1
    """How many are dealt."""

    @property
    def plain_role(self) -> Role:
        return Role.WEREWOLF if self.side is Side.WEREWOLVES else Role.VILLAGER


class Player(Stored):
    position: int
    role: Role
    side: Side
    original_role: Role
    original_side: Side
    died_of: Cause | None = None
    alive: bool = True
    revealed: bool = False
    marks: list[Mark] = []
    in_first_group: bool = False
    """The prejudiced manipulator splits the village in two."""
    fresh_in: int = 1
    """The turn in which this player first wakes in their present role."""
    own_role: OwnRole | None = None
    laid_aside: list[Mark] = []
    """What they had when they were taken out. They get it back if a master brings them back."""

    @property
    def is_wolf(self) -> bool:
        return self.side is Side.WEREWOLVES

    @property
    def has_left(self) -> bool:
        return self.died_of is Cause.LEFT

    @property
    def is_able(self) -> bool:
        return self.alive and not (self.marks and self.has(MarkName.POWERLESS))

    def has(self, name: MarkName) -> bool:
        return bool(self.marks) and self.mark(name) is not None

    def mark(self, name: MarkName) -> Mark | None:
        for mark in self.marks:
            if mark.name is name:
                return mark
        return None

    def add(self, name: MarkName, cause: Cause, phases: int | None = None) -> None:
        self.marks.append(Mark(name, cause, phases))

    def remove(self, name: MarkName) -> None:
        self.marks = [mark for mark in self.marks if mark.name is not name]


class Card(Stored, forbid_unknown_fields=True):
    """A spare card, for the thief or for the actor."""

    role: Role
    owner: Role
    used: bool = False


class Victory(Message):
    by: Winner
    players: list[int]
    mixed_couple: list[int] = []
    """Lovers from different sides, who have no share in the victory of either."""
    is_early: bool = False
    """The game was decided, and so was not played out."""

    @classmethod
    def of(cls, winner: Winner, players: Iterable[Player]) -> "Victory":
        return cls(winner, sorted({player.position for player in players}))


class Village(Stored):
    players: list[Player]
    options: Options
    chance: Chance
    cards: list[Card] = []
    holds_burials: bool = False
    """Deaths wait for a burial before they reveal anything or have any effect."""
    unburied: list[int] = []
    is_morning_due: bool = False
    """The night's victims have died, and the day begins once they are buried."""
    turn: int = 1
    phase: Phase = Phase.NIGHT
    tick: int = 1
    queue: list[Call] = []
    open_calls: list[Call] = []
    """Plays that may be made at any time, and block nothing."""
    playing: Call | None = None
    """The play being resolved. It has left the queue, and is `None` between plays."""
    last_played: dict[Call, int] = {}
    """The turn in which each call was last played."""
    memory: dict[str, bool | int | list[int]] = {}
    """By the key of a `Memory`."""
    victory: Victory | None = None
    lovers_win_only_together: bool = False
    ends_when_decided: bool = False
    own_roles: list[OwnRole] = []
    own_roles_played: dict[str, int] = {}
    """By name: the turn in which each was last called."""

    @property
    def next_night(self) -> int:
        """The turn of tonight, or by day of the coming night."""
        return self.turn + (self.phase is Phase.DAY)

    def copy(self) -> "Village":
        return json.decode(json.encode(self), type=Village)

    def roles_dealt(self) -> set[Role]:
        return {p.original_role for p in self.players} | {card.role for card in self.cards}

    def roles_known_dead(self) -> set[Role]:
        return {player.role for player in self.players if player.revealed and not player.alive}

    def living(self) -> list[Player]:
        return [player for player in self.players if player.alive]

    def wolves(self) -> list[Player]:
        pack = Side.WEREWOLVES  # Looked up once, because every play checks for victory.
        return [player for player in self.players if player.alive and player.side is pack]

    def victory_of(self, side: Side) -> Victory:
        return Victory.of(Winner(side), (player for player in self.players if player.side is side))

    def holders(self, role: Role) -> list[Player]:
        """Everyone who has this role now, dead or alive."""
        return [player for player in self.players if player.role is role]

    def able(self, role: Role) -> list[Player]:
        return [player for player in self.players if player.role is role and player.is_able]

    def marked(self, name: MarkName) -> list[Player]:
        """The living who carry this mark."""
        return [p for p in self.players if p.marks and p.alive and p.has(name)]

    def spare_cards(self, owner: Role) -> list[int]:
        return [i for i, card in enumerate(self.cards) if card.owner is owner and not card.used]

    def left_of(self, player: Player) -> list[Player]:
        """The other living players, nearest on the left first. The last is on the right."""
        ring = self.players[player.position + 1 :] + self.players[: player.position]
        return [other for other in ring if other.alive]

    def neighbours(self, player: Player) -> list[Player]:
        ring = self.left_of(player)
        return [ring[0], ring[-1]] if len(ring) > 1 else ring

    def interrupt(self, call: Call) -> None:
        """Make this the next play. Between plays, the head of the queue keeps its place."""
        self.queue.insert(0 if self.playing else 1, call)


Value = TypeVar("Value", bound=bool | int | list[int] | None)


@dataclass(frozen=True)
class Memory(Generic[Value]):
    """One thing that a role remembers from play to play. Its key is part of the stored format."""

    key: str
    default: Value

    def of(self, village: Village) -> Value:
        return cast(Value, village.memory.get(self.key, self.default))

    def set(self, village: Village, value: Value) -> None:
        if value is None or value == self.default:
            self.forget(village)
        else:
            village.memory[self.key] = value

    def forget(self, village: Village) -> None:
        village.memory.pop(self.key, None)
