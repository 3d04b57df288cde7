"""Who reads and who writes each chat channel."""

from parlour.games.interface import Audience
from parlour.games.werewolf.engine.terms import Phase
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge.audiences import DAY, DEAD, LOVERS, WOLVES
from parlour.games.werewolf.timed.state import UnmoderatedState


def readable(game: UnmoderatedState, player: Player | None) -> list[Audience]:
    if player is None:
        return [DAY]
    if not player.alive:
        return [DAY, DEAD] if game.is_at_rest(player) else [DAY]
    channels = [DAY]
    if game.settings.on_a_call:
        topics = {clue.topic for clue in game.clues.get(player.position, [])}
        channels += [WOLVES] * ("pack" in topics) + [LOVERS] * ("lover" in topics)
    return channels


def writable(game: UnmoderatedState, player: Player) -> list[Audience]:
    is_in_the_open = game.village.phase is Phase.DAY or game.step.call is not None
    closed = DAY if not (player.alive and is_in_the_open) else WOLVES
    return [channel for channel in readable(game, player) if channel != closed]
