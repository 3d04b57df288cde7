"""The hunter shoots a player when he dies."""

from parlour.games.werewolf.powers import Decision, Effect, Kill, Power, takes
from parlour.games.werewolf.terms import Call, Cause, Role
from parlour.games.werewolf.village import Player, Village


def shoots_at_once(village: Village, death: Kill) -> None:
    if death.player.role is Role.HUNTER:
        village.interrupt(Call.SHOOT)


def keeps_his_shot(village: Village, death: Kill) -> None:
    if death.player.role is Role.HUNTER:
        village.open_calls.append(Call.SHOOT)


def fallen(village: Village) -> list[Player]:
    return [hunter for hunter in village.holders(Role.HUNTER) if not hunter.alive]


def shoot(village: Village, decision: Decision) -> Effect | None:
    targets = decision.chosen(village)
    return Effect(Kill(targets[0], Cause.HUNTER)) if targets else None


SHOOT = Power(call=Call.SHOOT, actors=fallen, apply=shoot, count=takes(1))
