"""The fox tests three adjacent players for a wolf, and loses the power on a miss."""

from parlour.games.werewolf.engine.cards import RoleCard, never
from parlour.games.werewolf.engine.clues import stays_true, tells_actors
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.questions import Aim, Report
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role, Side
from parlour.games.werewolf.engine.village import Village


def sniff(village: Village, play: Outcome) -> None:
    for middle in play.chosen(village):
        group = village.neighbours(middle)
        group.insert(1, middle)
        has_wolf = any(player.is_wolf for player in group)
        if not has_wolf and village.options.fox_loses_power_on_miss:
            village.able(Role.FOX)[0].add(MarkName.POWERLESS, Cause.FOX)
        play.named = [player.position for player in group]
        play.side = Side.WEREWOLVES if has_wolf else Side.VILLAGERS


SNIFF = Power(
    call=Call.SNIFF,
    source=Role.FOX,
    apply=sniff,
    takes=1,
    may_pass=True,
    bot_picks=Aim.NOT_YET_EXAMINED,
    report=Report(finds="scent", covers_neighbours=True),
    clues=tells_actors("scent"),
)

CARD = RoleCard(
    Role.FOX,
    "villager",
    "Sniffs three neighbours for a wolf, until a miss.",
    best_from=12,
    clues={"scent": stays_true},
    can_turn_the_game=never,
)
