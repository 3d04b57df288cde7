"""The wolves eat one player each night."""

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


def choose_prey(night: Night, call: Call, ballots: list[Ballot]) -> None:
    """The most votes win, and a tie is broken at random."""
    turn = night.village.turn
    prey = night.random_for("prey").choice(leaders(ballot.candidate for ballot in ballots))
    night.decisions[call] = Decision.of(prey)
    night.story.append(PackVoted(turn, ballots))
    for wolf in night.village.wolves():
        tell(night.clues, wolf.position, Clue("prey", turn, [prey]))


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
    tasks=[Task(Ask.HUNT, Aim.AS_THE_PACK_DOES, decide=choose_prey)],
    clues=wolves_meet,
)

CARD = RoleCard(Role.WEREWOLF, "werewolf", "Eats with the pack each night.", most=ANY_NUMBER)
