"""How long a TV takes to tell the village's news. The page fits its lines into this time."""

from parlour.games.interface import Millis

DAWN: Millis = 1600
HUNCH: Millis = 2600
LINE: Millis = 3400
LONG_LINE: Millis = 4600
"""A death with its card, or a headline that has to say it all."""
COUNT: Millis = 3400
"""Of a secret ballot. Everybody has watched an open one."""
ENDING: Millis = 15_000
