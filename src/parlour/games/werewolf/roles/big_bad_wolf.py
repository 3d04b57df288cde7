"""The big bad wolf eats a second player, until a wolf dies."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.decisions import Offer
from parlour.games.werewolf.engine.notes import Note, Notes, Reader
from parlour.games.werewolf.engine.powers import Power, puts_mark
from parlour.games.werewolf.engine.tasks import Aim, Ask, Asked, Beat, Night, Question, Task
from parlour.games.werewolf.engine.terms import WOLF_ROLES, Call, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Player, Village


def _dead_wolves(village: Village) -> int:
    return sum(player.is_wolf and not player.alive for player in village.players)


def is_hungry(village: Village) -> bool:
    is_bereaved = _dead_wolves(village) > village.memory.wolf_deaths_forgotten
    mourns = is_bereaved and village.options.big_bad_wolf_mourns
    return bool(village.able(Role.BIG_BAD_WOLF)) and not mourns


def is_known_to_mourn(village: Village, role: Role) -> bool:
    seen_dead = sum(p.role in WOLF_ROLES and p.revealed and not p.alive for p in village.players)
    is_bereaved = seen_dead > village.memory.wolf_deaths_forgotten
    return role is Role.BIG_BAD_WOLF and is_bereaved and village.options.big_bad_wolf_mourns


def note_mourning(reader: Reader) -> Notes:
    if not is_hungry(reader.village):
        yield Note("mourning")


def wants_fresh_prey(village: Village, target: Player) -> str | None:
    if target.is_wolf:
        return "cannot-eat-wolf"
    return "already-eaten" if target.has(MarkName.EATEN) else None


def starts_afresh(village: Village) -> None:
    village.memory.wolf_deaths_forgotten = _dead_wolves(village)


def ask_for_other_prey(night: Night, offer: Offer) -> Asked:
    if others := [target for target in offer.targets if target not in night.prey]:
        return {offer.actors[0]: [Question(Ask.BIG_BAD_HUNT, others, False, night.prey)]}
    return {}


HUNT: Power = Power(
    call=Call.BIG_BAD_HUNT,
    source=Role.BIG_BAD_WOLF,
    apply=puts_mark(MarkName.EATEN, Cause.BIG_BAD_WOLF, phases=1),
    wakes=is_hungry,
    is_idle=lambda village: not HUNT.legal_targets(village),
    takes=1,
    objections=[wants_fresh_prey],
    beat=Beat.AFTER_HUNT,
    tasks=[Task(Ask.BIG_BAD_HUNT, Aim.MOST_SUSPECT, questions=ask_for_other_prey)],
)

CARD = RoleCard(
    Role.BIG_BAD_WOLF,
    "werewolf",
    "Eats a second player until a wolf dies.",
    best_from=15,
    starts_afresh=starts_afresh,
    notes=note_mourning,
)
