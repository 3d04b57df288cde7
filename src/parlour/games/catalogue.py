"""The table of games."""

from parlour.games.interface import AnyGame
from parlour.games.werewolf.classic.game import Classic


def all_games() -> dict[str, AnyGame]:
    games: list[AnyGame] = [Classic()]
    return {game.name: game for game in games}
