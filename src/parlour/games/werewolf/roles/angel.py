"""The angel opens the game with a vote, and wins alone by dying in it or in the first night."""

from dataclasses import replace

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import Reader
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.powers import TURN_ONE, Power
from parlour.games.werewolf.engine.terms import BITES, CONDEMNATIONS, MarkName, Phase, Role, Winner
from parlour.games.werewolf.engine.village import Victory, Village


def opens_the_game_with(vote: Power) -> Power:
    return replace(vote, calendar=TURN_ONE, wakes=lambda village: bool(village.holders(Role.ANGEL)))


def wins(village: Village, last_play: Outcome) -> Victory | None:
    if last_play.turn > 1:
        return None
    fatal = BITES | CONDEMNATIONS if last_play.phase is Phase.NIGHT else BITES
    for angel in village.holders(Role.ANGEL):
        if angel.died_of in fatal and not angel.has(MarkName.POWERLESS):
            return Victory.of(Winner.ANGEL, [angel])
    return None


def may_still_win(reader: Reader) -> bool:
    angel = reader.player
    return reader.village.turn == 1 and not (angel.is_wolf or angel.has(MarkName.POWERLESS))


CARD = RoleCard(
    Role.ANGEL,
    "lonely",
    "Wins alone by dying in the opening vote or the first night.",
    keeps_its_goal=may_still_win,
    can_turn_the_game=lambda village, may_be_alive: may_be_alive and village.turn == 1,
)
