"""Calls that a game master must make for show, so that silence does not give a secret away."""

from parlour.games.werewolf.hollow.public_cast import roles_dealt, roles_known_dead
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW
from parlour.games.werewolf.terms import Call, Phase
from parlour.games.werewolf.village import Village

_NIGHT = [power.call for power in MILLERS_HOLLOW.night]


def dummy_calls(village: Village) -> tuple[list[Call], list[Call]]:
    """Those to make before the next play, and those to make after it if it ends the night."""
    head = village.queue[0]
    if village.phase is not Phase.NIGHT or MILLERS_HOLLOW.powers[head].is_public:
        return [], []
    place = _NIGHT.index(head)
    played = [
        i for i, call in enumerate(_NIGHT[:place]) if village.last_played.get(call) == village.turn
    ]
    before = _NIGHT[max(played, default=-1) + 1 : place]
    after = _NIGHT[place + 1 :] if len(village.queue) == 1 else []
    expected = [call for call in (*before, *after) if _is_expected(village, call)]
    return [c for c in before if c in expected], [c for c in after if c in expected]


def _is_expected(village: Village, call: Call) -> bool:
    """A role keeps its nights for as long as the village thinks that it may be alive."""
    power, last_played = MILLERS_HOLLOW.powers[call], village.last_played.get(call, 1)
    if not (power.role and power.calendar.falls_on(village.turn, village.options, last_played)):
        return False
    return power.role in roles_dealt(village) - roles_known_dead(village)
