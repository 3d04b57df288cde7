"""Taboo's settings and house rules."""

from typing import Annotated

from msgspec import Meta, field

from parlour.games.decks.ability import USUAL_DECK, DeckNames
from parlour.games.interface import SeatId
from parlour.games.structs import Choices

SMALLEST_TEAM = 2

TeamCount = Annotated[int, Meta(ge=1, le=4)]
TurnSeconds = Annotated[int, Meta(ge=30, le=180)]
TurnsEach = Annotated[int, Meta(ge=1, le=8)]


class TabooSettings(Choices):
    teams: TeamCount = 2
    turn_seconds: TurnSeconds = 60
    turns_each: TurnsEach = 1
    decks: DeckNames = field(default_factory=lambda: [USUAL_DECK])
    lineup: Annotated[dict[SeatId, TeamCount], Meta(max_length=100)] = {}
    """Chosen teams. Anyone else goes to the smallest."""
    late_join: bool = True
    gathers_players: bool = False
    """The game exists before its players, and starts by itself once they are ready."""
    equal_turns: bool = True
    reviews_turns: bool = True
    pauses_for_giver: bool = True
    enters_between_turns: bool = True
    calls_absent_players: bool = True
    """Guessers let their phones lock, so a turn is offered even to somebody who is offline."""
    one_phone: bool = False
    """Everybody gives on the host's phone, which is passed round."""
    just_teams: bool = False
    """With one phone, nobody is named, and `turns_each` is the turns of each team."""
    host_plays: bool = True
    host_controls: bool = False
    """Only the host may pause, resume, correct a card and end a review."""
    free_skips: bool = False
    """A skip costs nothing, unless the card was buzzed."""
    forbidden_words: Annotated[int, Meta(ge=0, le=20)] | None = None
    """How many of a card's forbidden words count. `None` is all."""

    @property
    def has_no_names(self) -> bool:
        return self.one_phone and self.just_teams
