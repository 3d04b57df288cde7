"""The wild child becomes a wolf when his model dies."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import Clue, Reader, RumourTopic, tells_actors
from parlour.games.werewolf.engine.plays import Kill, Outcome
from parlour.games.werewolf.engine.powers import FirstNightAs, Power, not_the, puts_mark
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role, Side
from parlour.games.werewolf.engine.village import Village


def turns(village: Village, death: Kill) -> None:
    if death.player.has(MarkName.WORSHIPED):
        for child in village.able(Role.WILD_CHILD):
            child.side = Side.WEREWOLVES


def turning_is_heard(village: Village, outcome: Outcome) -> bool:
    is_infection = any(target.infect for target in outcome.decision.targets)
    has_turned = any(village.players[p].role is Role.WILD_CHILD for p in outcome.turned)
    return village.options.reveal_wild_child_turning and has_turned and not is_infection


def starts_afresh(village: Village) -> None:
    for model in village.players:
        model.remove(MarkName.WORSHIPED)


def still_has_a_model(reader: Reader, clue: Clue) -> bool:
    model = reader.village.players[clue.players[0]]
    return reader.player.role is Role.WILD_CHILD and not model.has_left


def has_lost_his_model(reader: Reader) -> bool:
    model = reader.told_of("model")
    return model is not None and model.has_left and not reader.player.is_wolf


TURNING = RumourTopic("wild-child", turning_is_heard)

CHOOSE_MODEL = Power(
    call=Call.CHOOSE_MODEL,
    source=Role.WILD_CHILD,
    apply=puts_mark(MarkName.WORSHIPED, Cause.WILD_CHILD),
    calendar=FirstNightAs(Role.WILD_CHILD),
    takes=1,
    objections=[not_the(Role.WILD_CHILD, "cannot-worship-self")],
    clues=tells_actors("model"),
)

CARD = RoleCard(
    Role.WILD_CHILD,
    "ambiguous",
    "Becomes a wolf when his model dies.",
    changes_sides=True,
    starts_afresh=starts_afresh,
    clues={"model": still_has_a_model},
    notes={"model-left": has_lost_his_model},
)
