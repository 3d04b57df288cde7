"""The dog-wolf chooses his side."""

from parlour.games.ballots import Ballot
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.calendars import FirstNightAs
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import Clue, Rumour, Told
from parlour.games.werewolf.engine.decisions import Decision, Offer
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.powers import Effect, Power
from parlour.games.werewolf.engine.tasks import Ask, Asked, Beat, Night, Question, Task
from parlour.games.werewolf.engine.terms import Call, Role, Side
from parlour.games.werewolf.engine.village import Village


def offer_sides(village: Village, offer: Offer) -> None:
    if not village.options.dog_wolf_side_is_random:
        offer.form = "side"


def check_side(village: Village, decision: Decision) -> None:
    if decision.side is None and not village.options.dog_wolf_side_is_random:
        raise Refusal("side-required")


def choose_side(village: Village, decision: Decision) -> Effect:
    side = decision.side or Side.VILLAGERS
    if village.options.dog_wolf_side_is_random:
        side = village.chance.draw().choice(list(Side))
    if side is Side.WEREWOLVES:
        village.able(Role.DOG_WOLF)[0].side = side
    return Effect(side=side)


def ask_for_side(night: Night, offer: Offer) -> Asked:
    return {offer.actors[0]: [Question(Ask.CHOOSE_SIDE, [0, 1], False, [], [*Side])]}


def decide_on_side(night: Night, call: Call, picks: list[Ballot]) -> None:
    night.decisions[call] = Decision(side=list(Side)[picks[0].candidate])


def tell_side(village: Village, outcome: Outcome) -> Told:
    yield outcome.actors, Clue("side", outcome.turn, side=outcome.side)


def side_is_heard(village: Village, outcome: Outcome) -> Rumour | None:
    is_heard = village.options.reveal_dog_wolf_side
    return Rumour(outcome.turn, "dog-wolf-side", side=outcome.side) if is_heard else None


CHOOSE_SIDE = Power(
    call=Call.CHOOSE_SIDE,
    source=Role.DOG_WOLF,
    apply=choose_side,
    calendar=FirstNightAs(Role.DOG_WOLF),
    extras=frozenset({"side"}),
    offers=[offer_sides],
    checks=[check_side],
    beat=Beat.SIDES,
    tasks=[
        Task(
            Ask.CHOOSE_SIDE,
            questions=ask_for_side,
            decide=decide_on_side,
            is_needed=lambda options: not options.dog_wolf_side_is_random,
        )
    ],
    clues=tell_side,
    news=side_is_heard,
)

CARD = RoleCard(
    Role.DOG_WOLF, "ambiguous", "Chooses his side on the first night.", changes_sides=True
)
