"""What a play tells single players, recorded when they are told."""

from collections.abc import Iterable, Iterator
from typing import Literal

from parlour.games.structs import Stored
from parlour.games.werewolf.outcome import Outcome
from parlour.games.werewolf.terms import Call, MarkName, Role, Side
from parlour.games.werewolf.village import Village

Topic = Literal[
    "vision",
    "scent",
    "paired",
    "lover",
    "siblings",
    "model",
    "pack",
    "charmed",
    "new-role",
    "side",
    "turned",
    "powerless",
    "peek",
    "spy",
    "prey",
]

_KEPT_UP_TO_DATE = ("pack", "charmed", "siblings")


class Clue(Stored):
    topic: Topic
    turn: int
    players: list[int] = []
    role: Role | None = None
    side: Side | None = None


Clues = dict[int, list[Clue]]
"""By the position of the player who has been told."""


def tell(clues: Clues, position: int, clue: Clue) -> None:
    known = clues.setdefault(position, [])
    if clue.topic in _KEPT_UP_TO_DATE:
        if any(old.topic == clue.topic and old.players == clue.players for old in known):
            return
        known[:] = [old for old in known if old.topic != clue.topic]
    known.append(clue)


def record(clues: Clues, village: Village, outcome: Outcome) -> None:
    for hearers, clue in _told(village, outcome):
        for position in hearers:
            tell(clues, position, clue)


def _told(village: Village, outcome: Outcome) -> Iterator[tuple[Iterable[int], Clue]]:
    turn, actors = outcome.turn, outcome.actors
    targets = [target.player for target in outcome.decision.targets]
    match outcome.call:
        case Call.LOOK if targets:
            yield actors, Clue("vision", turn, targets, outcome.role, outcome.side)
        case Call.SNIFF if targets:
            yield actors, Clue("scent", turn, outcome.named, side=outcome.side)
        case Call.PAIR if targets:
            yield actors, Clue("paired", turn, targets)
        case Call.CHOOSE_MODEL if targets:
            yield actors, Clue("model", turn, targets)
        case Call.STEAL | Call.ACT if outcome.role:
            yield actors, Clue("new-role", turn, role=outcome.role)
        case Call.CHOOSE_SIDE:
            yield actors, Clue("side", turn, side=outcome.side)
        case Call.MEET_SISTERS | Call.MEET_BROTHERS:
            yield actors, Clue("siblings", turn, actors)
        case Call.MEET_CHARMED:
            yield actors, Clue("charmed", turn, actors)
        case Call.MEET_LOVERS if len(actors) == 2:
            for lover, beloved in actors, actors[::-1]:
                role = village.players[beloved].role if village.options.lovers_see_roles else None
                yield [lover], Clue("lover", turn, [beloved], role)
        case Call.HUNT:
            infected = [target.player for target in outcome.decision.targets if target.infect]
            pack = sorted({*actors, *(p for p in infected if p in outcome.turned)})
            yield pack, Clue("pack", turn, pack)
    yield outcome.turned, Clue("turned", turn)
    for position in outcome.disarmed:
        player = village.players[position]
        # A plain villager would learn, for nothing, that the ancient is dead.
        if player.role is not Role.VILLAGER and player.has(MarkName.POWERLESS):
            yield [position], Clue("powerless", turn)
