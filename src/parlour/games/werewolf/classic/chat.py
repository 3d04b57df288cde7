"""Who reads and who writes each of Classic's chat channels."""

from parlour.games.interface import Audience
from parlour.games.werewolf.audiences import DAY, DEAD, WOLVES
from parlour.games.werewolf.classic.state import DAY_STEPS, NIGHT_STEPS, ClassicState
from parlour.games.werewolf.village import Player


def readable(game: ClassicState, player: Player) -> list[Audience]:
    return _channels(game, player, with_the_pack=player.is_wolf)


def writable(game: ClassicState, player: Player) -> list[Audience]:
    return _channels(game, player, with_the_pack=player.is_wolf and game.step in NIGHT_STEPS)


def _channels(game: ClassicState, player: Player, *, with_the_pack: bool) -> list[Audience]:
    channels = [WOLVES] if with_the_pack else []
    if player.alive and game.step in DAY_STEPS:
        channels.append(DAY)
    if not player.alive and game.settings.dead_chat:
        channels.append(DEAD)
    return channels
