"""The hunter shoots a player when he dies."""

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.plays import Kill
from parlour.games.werewolf.engine.powers import Power, fallen, kills
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Village


def shoots_at_once(village: Village, death: Kill) -> None:
    if death.player.role is Role.HUNTER and not death.player.has(MarkName.POWERLESS):
        village.interrupt(Call.SHOOT)


def keeps_his_shot(village: Village, death: Kill) -> None:
    if death.player.role is Role.HUNTER:
        village.open_calls.append(Call.SHOOT)


SHOOT = Power(
    call=Call.SHOOT,
    source=Role.HUNTER,
    used_by=fallen(Role.HUNTER),
    apply=kills(Cause.HUNTER),
    takes=1,
    is_public=True,
)

CARD = RoleCard(Role.HUNTER, "villager", "Shoots a player as he dies.", is_bad_prey=True)
