"""The table of games."""

from parlour.games.interface import AnyGame
from parlour.games.werewolf.classic.game import Classic
from parlour.games.werewolf.hollow.master.game import Mastered


def all_games() -> dict[str, AnyGame]:
    games: list[AnyGame] = [Classic(), Mastered()]
    return {game.name: game for game in games}
