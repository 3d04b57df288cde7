"""The audiences of Werewolf's events and chat."""

from parlour.games.interface import Audience

DAY: Audience = "day"
WOLVES: Audience = "wolves"
LOVERS: Audience = "lovers"
DEAD: Audience = "dead"
MASTER: Audience = "master"
STORY: Audience = "story"
"""Nobody while the game lasts; everybody once it is over."""
