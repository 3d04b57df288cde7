"""The bear tamer's bear growls at dawn if a wolf sits beside him."""

from parlour.games.werewolf.engine.cards import RoleCard, never
from parlour.games.werewolf.engine.clues import RumourTopic
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.terms import Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Village


def growls(village: Village, outcome: Outcome) -> None:
    for tamer in village.able(Role.BEAR_TAMER):
        smells_tamer = tamer.is_wolf and village.options.bear_growls_at_tamer
        if smells_tamer or any(neighbour.is_wolf for neighbour in village.neighbours(tamer)):
            tamer.add(MarkName.GROWLS, Cause.BEAR_TAMER, phases=1)
    if village.marked(MarkName.GROWLS):
        outcome.omens.append(GROWL.name)


GROWL: RumourTopic = RumourTopic("growl", lambda village, outcome: GROWL.name in outcome.omens)

CARD = RoleCard(
    Role.BEAR_TAMER,
    "villager",
    "His bear growls at dawn if a wolf sits beside him.",
    explains_growls=True,
    can_turn_the_game=never,
)
