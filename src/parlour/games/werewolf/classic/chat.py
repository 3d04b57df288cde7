"""Who reads and who writes each of Classic's chat channels."""

from parlour.games.interface import Audience
from parlour.games.werewolf.classic.state import DAY_STEPS, NIGHT_STEPS, ClassicState
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge.audiences import DAY, DEAD, WOLVES


def readable(game: ClassicState, player: Player | None) -> list[Audience]:
    public = [DAY] if game.settings.public_day_chat else []
    own = _channels(game, player, with_the_pack=player.is_wolf) if player else []
    return public + [channel for channel in own if channel not in public]


def writable(game: ClassicState, player: Player) -> list[Audience]:
    # A dead wolf who hears the other dead must not pass their secrets to the pack.
    knows_more = game.settings.dead_chat or game.settings.dead_see_roles
    has_a_voice = player.is_wolf and (player.alive or not knows_more)
    return _channels(game, player, with_the_pack=has_a_voice and game.step in NIGHT_STEPS)


def _channels(game: ClassicState, player: Player, *, with_the_pack: bool) -> list[Audience]:
    channels = [WOLVES] if with_the_pack and game.settings.pack_chat else []
    if player.alive and game.step in DAY_STEPS:
        channels.append(DAY)
    if game.settings.dead_chat and game.is_at_rest(player):
        channels.append(DEAD)
    return channels
