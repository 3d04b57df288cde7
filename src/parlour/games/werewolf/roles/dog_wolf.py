"""The dog-wolf chooses his side."""

from parlour.games.ballots import Ballot
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import Clue, Clues, RumourTopic, tell
from parlour.games.werewolf.engine.plays import Decision, Offer, Outcome
from parlour.games.werewolf.engine.powers import FirstNightAs, Power
from parlour.games.werewolf.engine.questions import Beat, Night, Question, Questions
from parlour.games.werewolf.engine.terms import Call, Role, Side
from parlour.games.werewolf.engine.village import Village


def offer_sides(village: Village, offer: Offer) -> None:
    if not village.options.dog_wolf_side_is_random:
        offer.form = "side"


def check_side(village: Village, decision: Decision) -> None:
    if decision.side is None and not village.options.dog_wolf_side_is_random:
        raise Refusal("side-required")


def choose_side(village: Village, play: Outcome) -> None:
    play.side = play.decision.side or Side.VILLAGERS
    if village.options.dog_wolf_side_is_random:
        play.side = village.chance.draw().choice(list(Side))
    if play.side is Side.WEREWOLVES:
        village.able(Role.DOG_WOLF)[0].side = play.side


def ask_for_side(night: Night, offer: Offer) -> Questions:
    return {offer.actors[0]: [Question(offer.call, [0, 1], False, [], [*Side])]}


def decide_on_side(night: Night, call: Call, picks: list[Ballot]) -> None:
    night.decisions[call] = Decision(side=list(Side)[picks[0].candidate])


def tell_side(village: Village, outcome: Outcome, clues: Clues) -> None:
    tell(clues, outcome.actors, Clue("side", outcome.turn, side=outcome.side))


CHOOSE_SIDE = Power(
    call=Call.CHOOSE_SIDE,
    source=Role.DOG_WOLF,
    apply=choose_side,
    calendar=FirstNightAs(Role.DOG_WOLF),
    extras=frozenset({"side"}),
    offers=[offer_sides],
    checks=[check_side],
    beat=Beat.SIDES,
    is_asked=lambda options: not options.dog_wolf_side_is_random,
    questions=ask_for_side,
    decide=decide_on_side,
    clues=tell_side,
    news=RumourTopic(
        "dog-wolf-side", lambda village, play: village.options.reveal_dog_wolf_side, "finding"
    ),
)

CARD = RoleCard(
    Role.DOG_WOLF,
    "ambiguous",
    "Chooses his side on the first night.",
    changes_sides=True,
    clues={"side": lambda reader, clue: reader.player.side is clue.side},
)
