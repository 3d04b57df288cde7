"""Who starts in which team, and for how many rounds."""

from collections.abc import Sequence

from parlour.games.interface import Entrant, SeatId
from parlour.games.taboo.settings import SMALLEST_TEAM, TabooSettings

_SECONDS_A_CARD = 6
"""A brisk pace, so that a deck which passes for large enough is."""


def smallest_team(sizes: Sequence[int]) -> int:
    return sizes.index(min(sizes)) + 1


def line_up(settings: TabooSettings, entrants: Sequence[Entrant]) -> list[list[SeatId]]:
    """Too few for two teams play as one. Teams without names are of seats that nobody has."""
    numbers = range(1, settings.teams + 1)
    if settings.has_no_names:
        return [[-SMALLEST_TEAM * team - n for n in range(SMALLEST_TEAM)] for team in numbers]
    seats = [each.seat for each in entrants if settings.host_plays or not each.is_host]
    if len(seats) < 2 * SMALLEST_TEAM and not settings.gathers_players:
        return [seats]
    teams = [[seat for seat in seats if settings.lineup.get(seat) == team] for team in numbers]
    for seat in seats:
        if settings.lineup.get(seat) not in numbers:
            teams[smallest_team([len(team) for team in teams]) - 1].append(seat)
    return teams


def is_nameless(seat: SeatId) -> bool:
    return seat < 0


def rounds_for(settings: TabooSettings, teams: Sequence[Sequence[SeatId]]) -> int:
    """Enough for every player of the largest team to have their turns."""
    return settings.turns_each * (1 if settings.has_no_names else max(map(len, teams)))


def cards_needed(settings: TabooSettings, teams: Sequence[Sequence[SeatId]]) -> int:
    return rounds_for(settings, teams) * len(teams) * settings.turn_seconds // _SECONDS_A_CARD
