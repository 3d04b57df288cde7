"""Who reads and who writes each chat channel."""

from parlour.games.interface import Audience
from parlour.games.werewolf.engine.terms import Phase
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge.audiences import DAY, DEAD, LOVERS, WOLVES
from parlour.games.werewolf.timed.state import TimedState


def readable(game: TimedState, player: Player | None) -> list[Audience]:
    settings = game.settings
    channels = [DAY] if settings.public_day_chat or (player and _may_speak_up(game, player)) else []
    if player is None:
        return channels
    # A dead player who has learned more must not pass it on to the living.
    if settings.on_a_call and (player.alive or not (settings.dead_chat or settings.dead_see_roles)):
        topics = {clue.topic for clue in game.clues.get(player.position, [])}
        channels += [WOLVES] * ("pack" in topics) + [LOVERS] * ("lover" in topics)
    if settings.dead_chat and game.is_at_rest(player):
        channels.append(DEAD)
    return channels


def writable(game: TimedState, player: Player) -> list[Audience]:
    closed = [WOLVES] * _is_in_the_open(game) + [DAY] * (not _may_speak_up(game, player))
    return [channel for channel in readable(game, player) if channel not in closed]


def _may_speak_up(game: TimedState, player: Player) -> bool:
    return player.alive and _is_in_the_open(game) and not game.village.victory


def _is_in_the_open(game: TimedState) -> bool:
    return game.village.phase is Phase.DAY or game.step.call is not None
