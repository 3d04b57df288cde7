"""The two sisters meet on some nights. So do the three brothers, as long as two are left."""

from parlour.games.werewolf.engine.cards import RoleCard, never
from parlour.games.werewolf.engine.clues import ClueTopics, introduces_actors
from parlour.games.werewolf.engine.powers import Every, Power
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.engine.village import Player, Village


def _living_brothers(village: Village) -> list[Player]:
    return [brother for brother in village.holders(Role.THREE_BROTHERS) if brother.alive]


def _card(role: Role, count: int, *, best_from: int) -> RoleCard:
    siblings = Role.TWO_SISTERS, Role.THREE_BROTHERS
    clues: ClueTopics = {"siblings": lambda reader, clue: reader.player.role in siblings}
    power = "They know each other."
    return RoleCard(
        role,
        "villager",
        power,
        most=count,
        fewest=count,
        best_from=best_from,
        clues=clues,
        can_turn_the_game=never,
    )


SISTERS_MEET = Power(
    call=Call.MEET_SISTERS,
    source=Role.TWO_SISTERS,
    calendar=Every(lambda options: options.sisters_interval),
    wakes=lambda village: len(village.able(Role.TWO_SISTERS)) == 2,
    clues=introduces_actors("siblings"),
)
BROTHERS_MEET = Power(
    call=Call.MEET_BROTHERS,
    source=Role.THREE_BROTHERS,
    used_by=_living_brothers,
    calendar=Every(lambda options: options.brothers_interval),
    wakes=lambda village: len(village.able(Role.THREE_BROTHERS)) >= 2,
    clues=introduces_actors("siblings"),
)

SISTERS_CARD = _card(Role.TWO_SISTERS, 2, best_from=12)
BROTHERS_CARD = _card(Role.THREE_BROTHERS, 3, best_from=15)
