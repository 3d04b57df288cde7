"""Calls the roles that a game master has made up. The master applies their effects by hand."""

from collections.abc import Callable

from parlour.games.werewolf.engine.decisions import Decision, Offer
from parlour.games.werewolf.engine.powers import Effect, Kill, Power
from parlour.games.werewolf.engine.terms import Call, Cause, Group, MarkName, Role
from parlour.games.werewolf.engine.village import OwnRole, Player, Village


def called_at(call: Call, *, unless: Callable[[Village, Role], bool]) -> Power:
    """One play for each role that wakes at this place in the night.

    A role is called for as long as the village may think that it acts, even if nobody wakes.
    """

    def is_awaited(village: Village, role: OwnRole) -> bool:
        holders = [player for player in village.players if player.own_role == role]
        is_known_dead = bool(holders) and all(p.revealed and not p.alive for p in holders)
        may_act = role.count and not is_known_dead and not unless(village, role.plain_role)
        return may_act or any(player.is_able for player in holders)

    def due(village: Village) -> list[OwnRole]:
        return [
            role
            for role in village.own_roles
            if call == f"own-{role.place}" and _wakes(village, role) and is_awaited(village, role)
        ]

    def awake(village: Village) -> list[Player]:
        return [p for role in due(village)[:1] for p in village.players if _acts_as(p, role)]

    def name_the_role(village: Village, offer: Offer) -> None:
        offer.own_role = due(village)[0]
        if not offer.actors:
            offer.form, offer.targets = "nothing", []

    def record(village: Village, decision: Decision) -> Effect:
        role, *others = due(village)
        village.own_roles_played[role.name] = village.turn
        if others:
            village.interrupt(call)
        return Effect(own_role=role)

    return Power(
        call=call,
        source=Group.ALL,
        used_by=awake,
        apply=record,
        wakes=lambda village: bool(due(village)),
        is_possible=lambda village: bool(due(village)),
        repeats=True,
        takes=lambda village: None,
        may_pass=True,
        offers=[name_the_role],
    )


def doom_strikes(village: Village, player: Player) -> Kill | None:
    return Kill(player, Cause.MASTER) if player.has(MarkName.DOOMED) else None


def _wakes(village: Village, role: OwnRole) -> bool:
    last_played = village.own_roles_played.get(role.name)
    if role.wakes == "first-night":
        return last_played is None
    return role.wakes == "every-night" and last_played != village.turn


def _acts_as(player: Player, role: OwnRole) -> bool:
    return player.own_role == role and player.is_able
