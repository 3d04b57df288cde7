"""The pied piper charms players, and wins alone when all the others are charmed."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import Clue, Reader, RumourTopic, introduces_actors
from parlour.games.werewolf.engine.powers import Power, not_the, puts_mark
from parlour.games.werewolf.engine.questions import Beat
from parlour.games.werewolf.engine.terms import Call, Cause, Group, MarkName, Role, Winner
from parlour.games.werewolf.engine.village import Player, Victory, Village


def _is_playing(village: Village) -> bool:
    is_strict = village.options.piper_powerless_as_wolf
    return any(not (piper.is_wolf and is_strict) for piper in village.able(Role.PIED_PIPER))


def charms_once(village: Village, target: Player) -> str | None:
    return "already-charmed" if target.has(MarkName.CHARMED) else None


def falls_silent_as_wolf(village: Village) -> None:
    if Call.CHARM in village.queue and not _is_playing(village):
        village.queue = [c for c in village.queue if c not in (Call.CHARM, Call.MEET_CHARMED)]


def charm_lasts(reader: Reader, clue: Clue) -> bool:
    """The piper's death ends it only once his card is shown, or its end would name him."""
    pipers = reader.village.holders(Role.PIED_PIPER)
    is_piper_gone = any(piper.revealed and not piper.alive for piper in pipers)
    return reader.player.has(MarkName.CHARMED) and not is_piper_gone


def wins(village: Village) -> Victory | None:
    if _is_playing(village) and not CHARM.legal_targets(village):
        return Victory.of(Winner.PIED_PIPER, village.able(Role.PIED_PIPER))
    return None


CHARM = Power(
    call=Call.CHARM,
    source=Role.PIED_PIPER,
    apply=puts_mark(MarkName.CHARMED, Cause.PIED_PIPER),
    wakes=_is_playing,
    takes=lambda village: village.options.charms_per_night,
    objections=[not_the(Role.PIED_PIPER, "cannot-charm-self"), charms_once],
    beat=Beat.POTIONS,
    news=RumourTopic(
        "charmed", lambda village, play: village.options.reveal_charmed and play.about, "targets"
    ),
)
MEET_CHARMED = Power(
    call=Call.MEET_CHARMED,
    source=Group.CHARMED,
    called_with=Role.PIED_PIPER,
    used_by=lambda village: village.marked(MarkName.CHARMED),
    wakes=_is_playing,
    beat=Beat.POTIONS,
    clues=introduces_actors("charmed"),
    is_unexpected=True,
)

CARD = RoleCard(
    Role.PIED_PIPER,
    "lonely",
    "Wins alone once all the others are charmed.",
    best_from=12,
    clues={"charmed": charm_lasts},
    keeps_its_goal=lambda reader: _is_playing(reader.village),
)
