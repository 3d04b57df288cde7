"""How long a TV takes to tell the village's news. The page fits its lines into this time."""

from parlour.games.interface import Millis

LINE: Millis = 3200
ENDING: Millis = 15_000
_A_VOTE, _ALL_VOTES, _BEFORE_AND_AFTER_THE_VOTES = 700, 7000, 3600


def of_a_count(votes: int) -> Millis:
    return _BEFORE_AND_AFTER_THE_VOTES + min(votes * _A_VOTE, _ALL_VOTES) if votes else 0
