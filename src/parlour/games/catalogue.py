"""The table of games."""

from collections.abc import Iterable, Mapping

from parlour.games.decks.cards import WordCard
from parlour.games.impostor.game import Impostor
from parlour.games.interface import AnyGame
from parlour.games.taboo.game import Taboo
from parlour.games.werewolf.master.game import GameMaster
from parlour.games.werewolf.timed.game import Classic, MillersHollow


def all_games(word_sets: Mapping[str, Iterable[WordCard]]) -> dict[str, AnyGame]:
    games: list[AnyGame] = [
        Classic(),
        MillersHollow(),
        GameMaster(),
        Taboo(word_sets),
        Impostor(word_sets),
    ]
    return {game.name: game for game in games}
