"""Calls that a game master must make for show, so that silence does not give a secret away."""

from parlour.games.werewolf.hollow.news import PUBLIC_CALLS
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW
from parlour.games.werewolf.terms import SOURCES, Call, Group, Phase, Role
from parlour.games.werewolf.village import Village

_NIGHT = [power.call for power in MILLERS_HOLLOW.night]
_CALLED_WITH = {Group.LOVERS: Role.CUPID, Group.CHARMED: Role.PIED_PIPER}
_FIRST_NIGHT_ONLY = {
    Call.CHOOSE_SIDE,
    Call.PAIR,
    Call.MEET_LOVERS,
    Call.CHOOSE_SIGN,
    Call.CHOOSE_MODEL,
}


def dummy_calls(village: Village) -> tuple[list[Call], list[Call]]:
    """Those to make before the next play, and those to make after it if it ends the night."""
    head = village.queue[0]
    if village.phase is not Phase.NIGHT or head in PUBLIC_CALLS:
        return [], []
    place = _NIGHT.index(head)
    played = [
        i for i, call in enumerate(_NIGHT[:place]) if village.last_played.get(call) == village.turn
    ]
    before = _NIGHT[max(played, default=-1) + 1 : place]
    after = _NIGHT[place + 1 :] if len(village.queue) == 1 else []
    return [c for c in before if _is_expected(village, c)], [
        c for c in after if _is_expected(village, c)
    ]


def _is_expected(village: Village, call: Call) -> bool:
    source = SOURCES[call]
    role = source if isinstance(source, Role) else _CALLED_WITH.get(source)
    if role is None or (call in _FIRST_NIGHT_ONLY and village.turn > 1):
        return False
    dealt = [player.original_role for player in village.players]
    is_in_cast = role in dealt or any(card.role is role for card in village.cards)
    is_known_dead = any(holder.revealed and not holder.alive for holder in village.holders(role))
    return is_in_cast and not is_known_dead and _would_be_due(village, call)


def _would_be_due(village: Village, call: Call) -> bool:
    """A role that wakes at intervals keeps its rhythm, although it no longer plays."""
    interval = {
        Call.WHITE_HUNT: village.options.white_werewolf_interval,
        Call.MEET_SISTERS: village.options.sisters_interval,
        Call.MEET_BROTHERS: village.options.brothers_interval,
    }.get(call)
    if interval is None or village.turn == 1:
        return MILLERS_HOLLOW.powers[call].is_due(village)
    return interval > 0 and (village.turn - village.last_played.get(call, 1)) % interval == 0
