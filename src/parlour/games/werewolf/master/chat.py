"""On a call the wolves cannot point, so they have a chat, which the master reads too."""

from typing import Literal

from parlour.games.interface import SeatId
from parlour.games.werewolf.engine.terms import Call, Phase
from parlour.games.werewolf.engine.village import Player, Village
from parlour.games.werewolf.master.state import GameMasterState

PackChat = Literal["open", "read-only"]


def pack_chat(game: GameMasterState, seat: SeatId | None) -> PackChat | None:
    village, position = game.village, game.position_of(seat)
    if not game.is_on_a_call or village is None or game.is_over or game.is_handing_out:
        return None
    is_in_the_pack = position is not None and _has_met(game, village, village.players[position])
    if seat != game.master and not is_in_the_pack:
        return None
    return "open" if village.phase is Phase.NIGHT else "read-only"


def _has_met(game: GameMasterState, village: Village, player: Player) -> bool:
    """No sooner than at a table, where whoever wakes before the pack does not know it yet."""
    topics = {clue.topic for clue in game.clues.get(player.position, [])}
    return player.alive and player.is_wolf and ("pack" in topics or village.queue[0] is Call.HUNT)
