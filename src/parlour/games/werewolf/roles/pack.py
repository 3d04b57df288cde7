"""The wolves eat one player each night."""

from dataclasses import replace
from functools import partial

from parlour.games.ballots import Ballot, leaders
from parlour.games.structs import Tagged
from parlour.games.werewolf.engine.cards import ANY_NUMBER, RoleCard
from parlour.games.werewolf.engine.clues import Clue, Told, tell
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.powers import Power, puts_mark
from parlour.games.werewolf.engine.tasks import Aim, Ask, Night, Task
from parlour.games.werewolf.engine.terms import Call, Cause, Group, MarkName, Role
from parlour.games.werewolf.engine.village import Player, Village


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
        for wolf in night.village.wolves():
            tell(night.clues, wolf.position, Clue("prey", turn, [prey]))


def _choosing_prey(*, breaks_ties: bool) -> Task:
    return Task(
        Ask.HUNT, Aim.AS_THE_PACK_DOES, decide=partial(choose_prey, breaks_ties=breaks_ties)
    )


def wolves_meet(village: Village, outcome: Outcome) -> Told:
    infected = [target.player for target in outcome.decision.targets if target.infect]
    pack = sorted({*outcome.actors, *(p for p in infected if p in outcome.turned)})
    yield pack, Clue("pack", outcome.turn, pack)


HUNT = Power(
    call=Call.HUNT,
    source=Group.WEREWOLVES,
    used_by=Village.wolves,
    apply=puts_mark(MarkName.EATEN, Cause.PACK, phases=1),
    takes=1,
    objections=[spares_wolves],
    tasks=[_choosing_prey(breaks_ties=True)],
    clues=wolves_meet,
)
HUNT_UNLESS_SPLIT = replace(HUNT, tasks=[_choosing_prey(breaks_ties=False)])

CARD = RoleCard(Role.WEREWOLF, "werewolf", "Eats with the pack each night.", most=ANY_NUMBER)
