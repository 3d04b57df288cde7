"""The big bad wolf eats a second player, until a wolf dies."""

from collections.abc import Collection

from parlour.games.werewolf.engine.cards import RoleCard, never
from parlour.games.werewolf.engine.plays import Offer
from parlour.games.werewolf.engine.powers import Power, puts_mark
from parlour.games.werewolf.engine.questions import Aim, Beat, Night, Question, Questions
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Memory, Player, Village

_DEATHS_FORGOTTEN = Memory("wolfDeathsForgotten", 0)


def _dead_wolves(village: Village) -> int:
    return sum(player.is_wolf and not player.alive for player in village.players)


def is_hungry(village: Village) -> bool:
    is_bereaved = _dead_wolves(village) > _DEATHS_FORGOTTEN.of(village)
    mourns = is_bereaved and village.options.big_bad_wolf_mourns
    return bool(village.able(Role.BIG_BAD_WOLF)) and not mourns


def is_known_to_mourn(wolf_roles: Collection[Role], village: Village, role: Role) -> bool:
    seen_dead = sum(p.role in wolf_roles and p.revealed and not p.alive for p in village.players)
    is_bereaved = seen_dead > _DEATHS_FORGOTTEN.of(village)
    return role is Role.BIG_BAD_WOLF and is_bereaved and village.options.big_bad_wolf_mourns


def wants_fresh_prey(village: Village, target: Player) -> str | None:
    if target.is_wolf:
        return "cannot-eat-wolf"
    return "already-eaten" if target.has(MarkName.EATEN) else None


def ask_for_other_prey(night: Night, offer: Offer) -> Questions:
    if others := [target for target in offer.targets if target not in night.prey]:
        return {offer.actors[0]: [Question(offer.call, others, False, night.prey)]}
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
    questions=ask_for_other_prey,
    bot_picks=Aim.MOST_SUSPECT,
)

CARD = RoleCard(
    Role.BIG_BAD_WOLF,
    "werewolf",
    "Eats a second player until a wolf dies.",
    is_wolf=True,
    best_from=15,
    starts_afresh=lambda village: _DEATHS_FORGOTTEN.set(village, _dead_wolves(village)),
    notes={"mourning": lambda reader: not is_hungry(reader.village)},
    can_turn_the_game=never,
)
