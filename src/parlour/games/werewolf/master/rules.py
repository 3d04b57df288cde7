"""Millers Hollow with the roles that a master has made up. The master applies their effects."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from parlour.games.werewolf.engine.plays import Kill, Offer, Outcome
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.terms import Call, Cause, Group, MarkName
from parlour.games.werewolf.engine.village import OwnRole, Player, Village
from parlour.games.werewolf.master.commands import MastersCall
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW


def upcoming(village: Village) -> Iterator[MastersCall]:
    """The queue, with each own role by itself."""
    for call in [] if village.victory else village.queue:
        yield from [MastersCall(call, role) for role in _due(village, call)] or [MastersCall(call)]


def _due(village: Village, call: Call) -> list[OwnRole]:
    here = [role for role in village.own_roles if call == f"own-{role.place}"]
    return [role for role in here if _wakes(village, role) and _is_awaited(village, role)]


def _is_awaited(village: Village, role: OwnRole) -> bool:
    """A role is called for as long as the village may think that it acts, even if nobody wakes."""
    holders = [player for player in village.players if player.own_role == role]
    is_known_dead = bool(holders) and all(p.revealed and not p.alive for p in holders)
    is_silenced = MILLERS_HOLLOW.is_known_to_be_powerless(village, role.plain_role)
    may_act = role.count and not is_known_dead and not is_silenced
    return may_act or any(player.is_able for player in holders)


def _called_at(call: Call) -> Power:
    """One play for each role that wakes at this place in the night."""

    def awake(village: Village) -> list[Player]:
        return [p for role in _due(village, call)[:1] for p in village.players if _acts_as(p, role)]

    def name_the_role(village: Village, offer: Offer) -> None:
        offer.own_role = _due(village, call)[0]
        if not offer.actors:
            offer.form, offer.targets = "nothing", []

    def record(village: Village, play: Outcome) -> None:
        play.own_role, *others = _due(village, call)
        village.own_roles_played[play.own_role.name] = village.turn
        if others:
            village.interrupt(call)

    return Power(
        call=call,
        source=Group.ALL,
        used_by=awake,
        apply=record,
        wakes=lambda village: bool(_due(village, call)),
        is_possible=lambda village: bool(_due(village, call)),
        repeats=True,
        takes=lambda village: None,
        may_pass=True,
        offers=[name_the_role],
    )


def _doom_strikes(village: Village, player: Player) -> Kill | None:
    return Kill(player, Cause.MASTER) if player.has(MarkName.DOOMED) else None


def _wakes(village: Village, role: OwnRole) -> bool:
    last_played = village.own_roles_played.get(role.name)
    if role.wakes == "first-night":
        return last_played is None
    return role.wakes == "every-night" and last_played != village.turn


def _acts_as(player: Player, role: OwnRole) -> bool:
    return player.own_role == role and player.is_able


def _with_own_roles(night: Sequence[Power]) -> Iterator[Power]:
    before = {Call.STEAL: Call.OWN_FIRST, Call.BREW: Call.OWN_AFTER_WOLVES}
    for power in night:
        if power.call in before:
            yield _called_at(before[power.call])
        yield power
    yield _called_at(Call.OWN_LAST)


WITH_A_MASTER = replace(
    MILLERS_HOLLOW,
    night=list(_with_own_roles(MILLERS_HOLLOW.night)),
    dawn_deaths=[*MILLERS_HOLLOW.dawn_deaths, _doom_strikes],
)
