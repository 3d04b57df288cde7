"""A player who leaves the room stays in the game, until the master takes them out."""

from parlour.games.interface import Context, SeatId
from parlour.games.werewolf.engine.village import Village
from parlour.games.werewolf.master import dealing
from parlour.games.werewolf.master.correcting import has_a_stake
from parlour.games.werewolf.master.state import GameMasterState


def leave(game: GameMasterState, seat: SeatId) -> None:
    if game.village is None:
        dealing.leave_out(game, [seat])
    elif seat not in game.gone:
        game.gone.append(seat)


def come_back(game: GameMasterState, seat: SeatId) -> None:
    if game.village is None:
        dealing.take_in_again(game, seat)
    game.gone = [other for other in game.gone if other != seat]


def call_back(game: GameMasterState, position: int, context: Context) -> None:
    come_back(game, game.seats[position])
    context.recalled.append(game.seats[position])


def has_only_left(game: GameMasterState, position: int) -> bool:
    living = [player.position for player in game.dealt_village().living()]
    return position in living and game.seats[position] in game.gone


def unsettled(game: GameMasterState, village: Village) -> list[int]:
    """Those who have left the room, and are still alive or owe a play."""
    return [at for at in map(game.seats.index, game.gone) if has_a_stake(village, at)]
