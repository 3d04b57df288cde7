"""The wild child becomes a wolf when his model dies."""

from parlour.games.werewolf.engine.calendars import FirstNightAs
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import Clue, Rumour, tell_actors
from parlour.games.werewolf.engine.notes import Note, Notes, Reader, has_left
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.powers import Kill, Power, not_the, puts_mark
from parlour.games.werewolf.engine.tasks import Ask, Task
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role, Side
from parlour.games.werewolf.engine.village import Village


def turns(village: Village, death: Kill) -> None:
    if death.player.has(MarkName.WORSHIPED):
        for child in village.able(Role.WILD_CHILD):
            child.side = Side.WEREWOLVES


def turning_is_heard(village: Village, outcome: Outcome) -> Rumour | None:
    is_infection = any(target.infect for target in outcome.decision.targets)
    has_turned = any(village.players[p].role is Role.WILD_CHILD for p in outcome.turned)
    if village.options.reveal_wild_child_turning and has_turned and not is_infection:
        return Rumour(outcome.turn, "wild-child")
    return None


def starts_afresh(village: Village) -> None:
    for model in village.players:
        model.remove(MarkName.WORSHIPED)


def still_has_a_model(reader: Reader, clue: Clue) -> bool:
    model = reader.village.players[clue.players[0]]
    return reader.player.role is Role.WILD_CHILD and not has_left(model)


def note_model_left(reader: Reader) -> Notes:
    if (model := reader.told_of("model")) and has_left(model) and not reader.player.is_wolf:
        yield Note("model-left")


CHOOSE_MODEL = Power(
    call=Call.CHOOSE_MODEL,
    source=Role.WILD_CHILD,
    apply=puts_mark(MarkName.WORSHIPED, Cause.WILD_CHILD),
    calendar=FirstNightAs(Role.WILD_CHILD),
    takes=1,
    objections=[not_the(Role.WILD_CHILD, "cannot-worship-self")],
    tasks=[Task(Ask.CHOOSE_MODEL)],
    clues=tell_actors("model"),
)

CARD = RoleCard(
    Role.WILD_CHILD,
    "ambiguous",
    "Becomes a wolf when his model dies.",
    changes_sides=True,
    starts_afresh=starts_afresh,
    notes=note_model_left,
)
