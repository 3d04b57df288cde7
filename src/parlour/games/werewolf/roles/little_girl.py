"""The little girl spies on the wolves, and no guard can keep her safe."""

from parlour.games.ballots import Ballot
from parlour.games.structs import Tagged
from parlour.games.werewolf.engine.cards import RoleCard, never
from parlour.games.werewolf.engine.clues import Clue, stays_true, tell
from parlour.games.werewolf.engine.plays import Offer
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.questions import Aim, Night, Question, Questions
from parlour.games.werewolf.engine.rules import Bite
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.engine.village import Village

CHANCE_OF_BEING_SEEN = 1 / 3


class GirlPeeked(Tagged):
    turn: int
    girl: int
    glimpsed: list[int]
    was_seen: bool


def is_exposed(village: Village, bite: Bite) -> bool:
    return bite.victim.role is Role.LITTLE_GIRL and not village.options.guard_covers_little_girl


def ask_to_peek(night: Night, offer: Offer) -> Questions:
    """She says yes by picking herself."""
    return {girl: [Question("peek", [girl], may_pass=True)] for girl in offer.actors}


def peek(night: Night, call: Call, picks: list[Ballot]) -> None:
    """She glimpses two players, of whom one is a wolf. The pack may notice her."""
    village, random, girl = night.village, night.random_for("peek"), picks[0].voter
    wolves = [wolf.position for wolf in village.wolves()]
    others = [p.position for p in village.living() if not p.is_wolf and p.position != girl]
    glimpsed = sorted(random.choice(group) for group in (wolves, others) if group)
    was_seen = random.random() < CHANCE_OF_BEING_SEEN
    tell(night.clues, [girl], Clue("peek", village.turn, glimpsed))
    if was_seen:
        tell(night.clues, wolves, Clue("spy", village.turn, [girl]))
    night.story.append(GirlPeeked(village.turn, girl, glimpsed, was_seen))


PEEK = Power(
    call=Call.HUNT,
    source=Role.LITTLE_GIRL,
    used_by=lambda village: [girl for girl in village.able(Role.LITTLE_GIRL) if not girl.is_wolf],
    ask="peek",
    questions=ask_to_peek,
    decide=peek,
    bot_picks=Aim.ANYONE_OR_NOBODY,
    needs_open_eyes=True,
)

CARD = RoleCard(
    Role.LITTLE_GIRL,
    "villager",
    "Spies on the wolves, and cannot be guarded.",
    clues={"peek": stays_true, "spy": stays_true},
    can_turn_the_game=never,
)
