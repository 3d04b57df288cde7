"""The wolves eat one player each night."""

from dataclasses import replace
from functools import partial

from parlour.games.ballots import Ballot, leaders
from parlour.games.structs import Tagged
from parlour.games.werewolf.engine.cards import ANY_NUMBER, RoleCard, never
from parlour.games.werewolf.engine.clues import Clue, Clues, introduce, stays_true, tell
from parlour.games.werewolf.engine.plays import Decision, Outcome
from parlour.games.werewolf.engine.powers import Power, puts_mark
from parlour.games.werewolf.engine.questions import Aim, Night
from parlour.games.werewolf.engine.terms import Call, Cause, Group, MarkName, Role, Side
from parlour.games.werewolf.engine.village import Player, Victory, Village


class PackVoted(Tagged):
    turn: int
    ballots: list[Ballot]


def spares_wolves(village: Village, target: Player) -> str | None:
    if target.is_wolf and not (village.options.wolves_may_eat_wolves and len(village.wolves()) > 1):
        return "cannot-eat-wolf"
    return None


def choose_prey(night: Night, call: Call, ballots: list[Ballot], *, breaks_ties: bool) -> None:
    """The most votes win. A tie is broken at random, or else there is no victim."""
    turn, tied = night.village.turn, leaders(ballot.candidate for ballot in ballots)
    night.story.append(PackVoted(turn, ballots))
    if breaks_ties or len(tied) == 1:
        prey = night.random_for("prey").choice(tied)
        night.decisions[call] = Decision.of(prey)
        tell(night.clues, [w.position for w in night.village.wolves()], Clue("prey", turn, [prey]))


def wolves_meet(village: Village, outcome: Outcome, clues: Clues) -> None:
    infected = [target.player for target in outcome.decision.targets if target.infect]
    pack = sorted({*outcome.actors, *(p for p in infected if p in outcome.turned)})
    introduce(clues, "pack", outcome.turn, pack)


def is_all_that_is_left(village: Village) -> Victory | None:
    only_wolves = len(village.wolves()) == len(village.living())
    return village.victory_of(Side.WEREWOLVES) if only_wolves else None


def reaches_parity(village: Village) -> Victory | None:
    at_parity = 2 * len(village.wolves()) >= len(village.living())
    return village.victory_of(Side.WEREWOLVES) if at_parity else None


def is_wiped_out(village: Village) -> Victory | None:
    return None if village.wolves() else village.victory_of(Side.VILLAGERS)


HUNT = Power(
    call=Call.HUNT,
    source=Group.WEREWOLVES,
    used_by=Village.wolves,
    apply=puts_mark(MarkName.EATEN, Cause.PACK, phases=1),
    takes=1,
    objections=[spares_wolves],
    decide=partial(choose_prey, breaks_ties=True),
    bot_picks=Aim.AS_THE_PACK_DOES,
    clues=wolves_meet,
)
HUNT_UNLESS_SPLIT = replace(HUNT, decide=partial(choose_prey, breaks_ties=False))

CARD = RoleCard(
    Role.WEREWOLF,
    "werewolf",
    "Eats with the pack each night.",
    is_wolf=True,
    most=ANY_NUMBER,
    clues={"pack": lambda reader, clue: reader.player.is_wolf, "prey": stays_true},
    can_turn_the_game=never,
)
