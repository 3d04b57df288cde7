"""The rule book. Read each table downwards."""

from dataclasses import replace

from parlour.games.werewolf import victory, votes
from parlour.games.werewolf.roles import hunter, pack, seer, witch
from parlour.games.werewolf.ruleset import Rescue, Ruleset

CLASSIC = Ruleset(
    night=[pack.HUNT, seer.LOOK, witch.BREW],
    day=[votes.VOTE],
    interruptions=[hunter.SHOOT],
    bites=[Rescue(witch.heals)],
    dawn_deaths=[witch.poison_works],
    consequences=[hunter.keeps_his_shot],
    wins=[victory.no_wolves_left, victory.wolves_reach_parity],
)

CLASSIC_WAITING_FOR_HUNTER = replace(CLASSIC, consequences=[hunter.shoots_at_once])
