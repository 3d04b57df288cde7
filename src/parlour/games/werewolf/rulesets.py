"""The rule book. Read each table downwards. Where two roles meet, the table names both."""

from dataclasses import replace
from functools import partial

from parlour.games.werewolf.engine import decided, votes
from parlour.games.werewolf.engine.powers import Power, deadly
from parlour.games.werewolf.engine.rules import Rescue, Ruleset, nobody_is_left
from parlour.games.werewolf.engine.terms import Call, MarkName, Role
from parlour.games.werewolf.roles import (
    actor,
    ancient,
    angel,
    bear_tamer,
    big_bad_wolf,
    cupid,
    dog_wolf,
    fox,
    guard,
    hunter,
    idiot,
    judge,
    knight,
    little_girl,
    manipulator,
    pack,
    pied_piper,
    raven,
    scapegoat,
    seer,
    servant,
    sheriff,
    siblings,
    thief,
    vile_father,
    villager,
    villager_villager,
    white_werewolf,
    wild_child,
    witch,
)

CARDS = {
    card.role: card
    for card in [
        pack.CARD,
        big_bad_wolf.CARD,
        vile_father.CARD,
        white_werewolf.CARD,
        villager.CARD,
        villager_villager.CARD,
        seer.CARD,
        cupid.CARD,
        witch.CARD,
        hunter.CARD,
        little_girl.CARD,
        guard.CARD,
        ancient.CARD,
        scapegoat.CARD,
        idiot.CARD,
        siblings.SISTERS_CARD,
        siblings.BROTHERS_CARD,
        fox.CARD,
        bear_tamer.CARD,
        judge.CARD,
        knight.CARD,
        thief.CARD,
        wild_child.CARD,
        dog_wolf.CARD,
        angel.CARD,
        pied_piper.CARD,
        raven.CARD,
        actor.CARD,
        servant.CARD,
        manipulator.CARD,
    ]
}
WOLF_ROLES = frozenset(role for role, card in CARDS.items() if card.is_wolf)
POTIONS_USED = {"life": witch.LIFE_POTION_USED, "death": witch.DEATH_POTION_USED}
"""A game master can give back each by itself."""


def classic(*, waits_for_hunter: bool, potion_by_potion: bool) -> Ruleset:
    brew = witch.BREW_POTION_BY_POTION if potion_by_potion else witch.BREW
    return Ruleset(
        cards=CARDS,
        night=[deadly(pack.HUNT_UNLESS_SPLIT), seer.LOOK_OR_PASS, deadly(brew)],
        day=[votes.condemnation(Call.VOTE)],
        interruptions=[hunter.SHOOT],
        bites=[Rescue(Role.WITCH, witch.heals)],
        dawn_deaths=[witch.poison_works],
        consequences=[hunter.shoots_at_once if waits_for_hunter else hunter.keeps_his_shot],
        tells_of_rescues=True,
        may_vote_for_oneself=True,
        wins=[pack.is_wiped_out, pack.reaches_parity],
    )


_WEIGHTS = [sheriff.VOTES_TWICE, raven.ADDS_HIS_MARK]
_LAST_TIE = [scapegoat.TAKES_THE_BLAME, sheriff.SETTLES_THE_TIE]
_FIRST_TIE = [*_LAST_TIE, votes.RUN_OFF]


def _vote(call: Call, *, may_be_skipped: bool = True) -> Power:
    count = votes.condemnation(call, _WEIGHTS, _FIRST_TIE)
    return judge.may_follow(votes.by_ballot(count, may_be_skipped=may_be_skipped))


def _run_off() -> Power:
    count = votes.condemnation(Call.RUN_OFF, _WEIGHTS, _LAST_TIE)
    among_the_tied = replace(count, objections=[votes.only_the_tied])
    return judge.may_follow(votes.by_ballot(among_the_tied, may_be_skipped=True))


_NIGHT = [
    sheriff.ELECT,
    angel.opens_the_game_with(_vote(Call.ANGEL_VOTE, may_be_skipped=False)),
    thief.stealing(CARDS),
    actor.ACT,
    dog_wolf.CHOOSE_SIDE,
    cupid.PAIR,
    seer.LOOK_AT_ANOTHER,
    fox.SNIFF,
    cupid.MEET_LOVERS,
    judge.CHOOSE_SIGN,
    siblings.SISTERS_MEET,
    siblings.BROTHERS_MEET,
    wild_child.CHOOSE_MODEL,
    raven.MARK,
    guard.PROTECT,
    vile_father.infects_with(deadly(pack.HUNT), unless=[ancient.resists_infection]),
    vile_father.has_no_part_in(deadly(white_werewolf.HUNT)),
    vile_father.has_no_part_in(deadly(big_bad_wolf.HUNT)),
    deadly(witch.BREW),
    pied_piper.CHARM,
    pied_piper.MEET_CHARMED,
]

_INTERRUPTIONS = [
    servant.burial(
        unmask=actor.leaves_the_stage, keeps_the_badge=idiot.keeps_the_badge, cards=CARDS
    ),
    hunter.SHOOT,
    scapegoat.BAN,
    sheriff.DELEGATE,
    judge.may_follow(sheriff.SETTLE),
    _run_off(),
    _vote(Call.JUDGE_VOTE),
]

MILLERS_HOLLOW = Ruleset(
    cards=CARDS,
    setup=[villager_villager.shows_card, servant.asks_for_burials],
    night=_NIGHT,
    day=[sheriff.ELECT, replace(_vote(Call.VOTE), wakes=votes.has_an_unbanned_player)],
    interruptions=_INTERRUPTIONS,
    asides=[little_girl.PEEK, vile_father.INFECT],
    bites=[
        Rescue(Role.GUARD, guard.shields, unless=[little_girl.is_exposed, white_werewolf.is_biter]),
        Rescue(Role.WITCH, witch.heals, unless=[white_werewolf.is_biter]),
        Rescue(Role.ANCIENT, ancient.endures),  # Last, so that being saved costs him no life.
    ],
    dawn_deaths=[witch.poison_works],
    morning=[bear_tamer.growls],
    dusk_deaths=[knight.disease_kills],
    nightfall=[actor.is_himself_again],
    pardons=[idiot.is_pardoned],
    waits_for_burial=servant.may_be_present,
    consequences=[
        hunter.shoots_at_once,
        scapegoat.has_the_last_word,
        knight.contaminates,
        ancient.takes_revenge(WOLF_ROLES, on=[*_NIGHT, *_INTERRUPTIONS]),
        idiot.dies_with_the_ancient,
        sheriff.names_a_successor(unless=idiot.keeps_the_badge),
        cupid.lover_follows,
        wild_child.turns,
    ],
    upkeep=[
        actor.is_powerless_as_wolf,
        manipulator.is_powerless_as_wolf,
        pied_piper.falls_silent_as_wolf,
    ],
    rumours=[wild_child.TURNING, ancient.REVENGE, bear_tamer.GROWL],
    may_give_sign=judge.may_give_sign,
    known_to_be_powerless=[
        partial(ancient.is_known_to_have_silenced, WOLF_ROLES),
        partial(big_bad_wolf.is_known_to_mourn, WOLF_ROLES),
    ],
    notes={**servant.NOTES, **actor.NOTES, **cupid.NOTES},
    public_marks=[MarkName.RAVEN_MARKED],
    accusing_marks=[MarkName.RAVEN_MARKED],
    sudden_wins=[nobody_is_left, angel.wins],
    wins=[
        cupid.lovers_win,
        pied_piper.wins,
        white_werewolf.wins,
        manipulator.wins,
        cupid.without_a_mixed_couple(pack.is_all_that_is_left),
        cupid.without_a_mixed_couple(pack.is_wiped_out),
    ],
    foregone=decided.once_nothing_can_stop(
        cupid.without_a_mixed_couple(pack.reaches_parity),
        CARDS,
        leads_needed=[sheriff.lead_to_outvote_him],
    ),
)

NightRecord = pack.PackVoted | little_girl.GirlPeeked
"""The events that powers add to a night's story."""
