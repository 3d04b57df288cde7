"""Who reads and who writes each chat channel."""

from parlour.games.interface import Audience
from parlour.games.werewolf.audiences import DAY, DEAD, LOVERS, WOLVES
from parlour.games.werewolf.hollow.unmoderated.state import RULES, UnmoderatedState
from parlour.games.werewolf.terms import Phase
from parlour.games.werewolf.village import Player


def is_at_rest(game: UnmoderatedState, player: Player) -> bool:
    """Dead, with no shot, succession or ban still to come that the other dead could advise on."""
    village = game.village
    if player.alive or player.position in village.unburied:
        return False
    owed = (RULES.powers[call] for call in village.queue if RULES.powers[call].is_public)
    return not any(player in power.actors(village) for power in owed)


def readable(game: UnmoderatedState, player: Player) -> list[Audience]:
    if not player.alive:
        return [DAY, DEAD] if is_at_rest(game, player) else [DAY]
    channels = [DAY]
    if game.settings.on_a_call:
        topics = {clue.topic for clue in game.clues.get(player.position, [])}
        channels += [WOLVES] * ("pack" in topics) + [LOVERS] * ("lover" in topics)
    return channels


def writable(game: UnmoderatedState, player: Player) -> list[Audience]:
    is_in_the_open = game.village.phase is Phase.DAY or game.step.call is not None
    closed = DAY if not (player.alive and is_in_the_open) else WOLVES
    return [channel for channel in readable(game, player) if channel != closed]
