"""Cupid makes two lovers, who die together and can win together."""

from parlour.games.werewolf.powers import (
    Decision,
    Kill,
    Power,
    able,
    on_first_night,
)
from parlour.games.werewolf.terms import (
    Call,
    Cause,
    MarkName,
    Role,
    Winner,
)
from parlour.games.werewolf.victory import won_by
from parlour.games.werewolf.village import Player, Victory, Village


def _lovers(village: Village) -> list[Player]:
    return village.marked(MarkName.IN_LOVE)


_is_first_night = on_first_night(Role.CUPID)


def has_an_arrow(village: Village) -> bool:
    return _is_first_night(village) and not any(p.has(MarkName.IN_LOVE) for p in village.players)


def stays_single(village: Village, target: Player) -> str | None:
    is_forbidden = target.role is Role.CUPID and village.options.cupid_wins_with_lovers
    return "cannot-love-self" if is_forbidden else None


def pair(village: Village, decision: Decision) -> None:
    if len(decision.targets) == 2:
        for lover in decision.chosen(village):
            lover.add(MarkName.IN_LOVE, Cause.CUPID)


def lover_follows(village: Village, death: Kill) -> Kill | None:
    bereaved = _lovers(village) if death.player.has(MarkName.IN_LOVE) else []
    return Kill(bereaved[0], Cause.CUPID) if bereaved else None


def lovers_win(village: Village) -> Victory | None:
    if len(winners := _lovers(village)) != 2:
        return None
    if village.options.cupid_wins_with_lovers:
        winners += village.holders(Role.CUPID)
    is_won = all(player in winners for player in village.living())
    return won_by(Winner.LOVERS, winners) if is_won else None


PAIR = Power(
    call=Call.PAIR,
    actors=able(Role.CUPID),
    apply=pair,
    wakes=has_an_arrow,
    takes=2,
    objections=[stays_single],
)
MEET_LOVERS = Power(call=Call.MEET_LOVERS, actors=_lovers, wakes=has_an_arrow)
