"""What a game supplies to the checks that all games share."""

from abc import ABC, abstractmethod

from parlour.games.catalogue import all_games
from parlour.games.decks.cards import WordCard

DECK = [WordCard(f"secret-{n:03}", [f"hint-{n:03}"], "things" * (n < 12)) for n in range(20)]


def catalogue():
    return all_games({"everyday": DECK})


class Kit(ABC):
    name: str
    """The game's name in the catalogue."""
    head_counts: list[int]
    """How many people a random game may have, the host included. The first is a small table."""
    random_games: int
    kinds_of_viewer: list[str]
    """The pairs of worlds must compare each of them."""
    other_refusals = ()
    """Codes that a search of the source cannot find, because they are passed around as data."""

    def new_game(self):
        return catalogue()[self.name]

    @abstractmethod
    def settings(self, seats, random):
        """Any settings that can start with these seats. The first seat is the host's."""

    @abstractmethod
    def awaited_moves(self, view, seat, random):
        """Some legal moves, read from the seat's view, if the game is waiting for this seat."""

    def optional_moves(self, view, seat, random):
        """Some legal moves that the game never waits for."""
        return []

    def all_moves(self, view, seat, random):
        return self.awaited_moves(view, seat, random) + self.optional_moves(view, seat, random)

    @abstractmethod
    def pairs(self):
        """Yields each `two_worlds.Pair`, not yet played."""

    def check_state(self, world):
        """Assert what must hold in this game after every move."""
        return

    def check_end(self, world):
        """Assert what must hold once this game is over."""
        return
