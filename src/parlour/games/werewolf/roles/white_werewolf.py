"""The white werewolf may eat a wolf on some nights, and wins as the last survivor."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import Reader
from parlour.games.werewolf.engine.powers import Every, Power, not_the, puts_mark
from parlour.games.werewolf.engine.questions import Aim, Beat
from parlour.games.werewolf.engine.rules import Bite
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role, Winner
from parlour.games.werewolf.engine.village import Player, Victory, Village


def eats_only_wolves(village: Village, target: Player) -> str | None:
    return None if target.is_wolf else "must-eat-wolf"


def is_biter(village: Village, bite: Bite) -> bool:
    return bite.by is Cause.WHITE_WEREWOLF


def wins(village: Village) -> Victory | None:
    living = village.living()
    is_last = len(living) == 1 and living[0].role is Role.WHITE_WEREWOLF
    return Victory.of(Winner.WHITE_WEREWOLF, living) if is_last else None


def may_be_the_last(reader: Reader) -> bool:
    """He cannot outlive a lover."""
    return reader.player.alive and not reader.is_bound_to("lover")


HUNT: Power = Power(
    call=Call.WHITE_HUNT,
    source=Role.WHITE_WEREWOLF,
    apply=puts_mark(MarkName.EATEN, Cause.WHITE_WEREWOLF, phases=1),
    calendar=Every(lambda options: options.white_werewolf_interval),
    is_idle=lambda village: not HUNT.legal_targets(village),
    takes=1,
    may_pass=True,
    objections=[eats_only_wolves, not_the(Role.WHITE_WEREWOLF, "cannot-eat-self")],
    beat=Beat.AFTER_HUNT,
    bot_picks=Aim.ANYONE_OR_NOBODY,
)

CARD = RoleCard(
    Role.WHITE_WEREWOLF,
    "lonely",
    "Also eats wolves, and wins alone.",
    is_wolf=True,
    best_from=12,
    keeps_its_goal=may_be_the_last,
)
