"""How two villages differ, for a game master to see before anything changes."""

from collections.abc import Iterator

from parlour.games.structs import Message
from parlour.games.werewolf.engine.terms import MarkName, Role, Side
from parlour.games.werewolf.engine.village import OwnRole, Player, Village


class Change(Message):
    """Of one player. What stays the same is `None`, or empty."""

    player: int
    alive: bool | None = None
    role: Role | None = None
    own_role: OwnRole | None = None
    side: Side | None = None
    gets: list[MarkName] = []
    loses: list[MarkName] = []


def between(before: Village, after: Village) -> list[Change]:
    found = map(_of_player, before.players, after.players)
    return [change for change in found if change != Change(change.player)]


def _of_player(old: Player, new: Player) -> Change:
    change = Change(new.position, gets=[*_marks_only(new, old)], loses=[*_marks_only(old, new)])
    if new.alive != old.alive:
        change.alive = new.alive
    if (new.role, new.own_role) != (old.role, old.own_role):
        change.role, change.own_role = new.role, new.own_role
    if new.side is not old.side:
        change.side = new.side
    return change


def _marks_only(holder: Player, other: Player) -> Iterator[MarkName]:
    names = dict.fromkeys(mark.name for mark in holder.marks)
    return (name for name in names if not other.has(name))
