"""Calls that a game master must make for show, so that silence does not give a secret away."""

from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.terms import Call, Phase
from parlour.games.werewolf.engine.village import Village
from parlour.games.werewolf.master.rules import WITH_A_MASTER

_NIGHT = [power.call for power in WITH_A_MASTER.night]


def dummy_calls(village: Village) -> tuple[list[Call], list[Call]]:
    """Those to make before the next play, and those to make after it if it is the night's last."""
    if (place := _place_in_the_night(village)) is None:
        return [], []
    tonight = enumerate(_NIGHT[: place + 1])
    played = [i for i, call in tonight if village.last_played.get(call) == village.turn]
    before = _NIGHT[max(played, default=-1) + 1 : place]
    after = _NIGHT[place + 1 :] if len(village.queue) == 1 else []
    return _expected(village, before), _expected(village, after)


def calls_cut_off(before: Village, outcome: Outcome) -> list[Call]:
    """A step can bring the dawn early, as when the night's last role loses its power."""
    place = _place_in_the_night(before) if outcome.dawned else None
    calls = [] if place is None else _expected(before, _NIGHT[place + bool(outcome.call) :])
    at_once = {death.player for death in outcome.deaths if death.when == "play"}
    known_dead = {before.players[at].role for at in at_once.intersection(outcome.revealed)}
    return [call for call in calls if WITH_A_MASTER.powers[call].role not in known_dead]


def _place_in_the_night(village: Village) -> int | None:
    if village.phase is not Phase.NIGHT or not village.queue:
        return None
    head = village.queue[0]
    return None if WITH_A_MASTER.powers[head].is_public else _NIGHT.index(head)


def _expected(village: Village, calls: list[Call]) -> list[Call]:
    return [call for call in calls if _is_expected(village, call)]


def _is_expected(village: Village, call: Call) -> bool:
    """A role keeps its nights for as long as the village thinks that it may act."""
    power, last_played = WITH_A_MASTER.powers[call], village.last_played.get(call, 1)
    if not (power.role and power.calendar.falls_on(village.turn, village.options, last_played)):
        return False
    if WITH_A_MASTER.is_known_to_be_powerless(village, power.role):
        return False
    is_heard_of = power.role in village.roles_dealt() or call in village.last_played
    return is_heard_of and power.role not in village.roles_known_dead()
