"""The facts printed on a role's card, and the spare cards that some roles choose from."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Literal, NamedTuple

from parlour.games.ballots import Ballot
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.clues import Clue, Clues, ClueTopics, NoteTopics, Reader, tell
from parlour.games.werewolf.engine.options import Options
from parlour.games.werewolf.engine.plays import Decision, Offer, Outcome
from parlour.games.werewolf.engine.powers import Condition, Power
from parlour.games.werewolf.engine.questions import Beat, Night, Question, Questions
from parlour.games.werewolf.engine.terms import Call, Role, Side
from parlour.games.werewolf.engine.village import Village

Kind = Literal["werewolf", "villager", "ambiguous", "lonely"]

ANY_NUMBER = 99


CanTurn = Callable[[Village, bool], bool]
"""Given a village in which the role was dealt, and whether it may be alive by public facts."""


def never(village: Village, may_be_alive: bool) -> bool:
    return False


class Hand(NamedTuple):
    """The spare cards that a role is dealt."""

    never_has: Callable[["RoleCard"], bool]
    check_size: Callable[[int, Options], Refusal | None]
    is_shown: Condition = lambda village: True
    """Whether its holder's card lists them now."""


@dataclass(frozen=True)
class RoleCard:
    role: Role
    kind: Kind
    power: str
    _: KW_ONLY
    is_wolf: bool = False
    """Its holder starts with the pack."""
    is_plain: bool = False
    """A villager with no power to use."""
    most: int = 1
    fewest: int | None = None
    """How many there must be, if there are any."""
    best_from: int | None = None
    """The number of players from which it is recommended."""
    hand: Hand | None = None
    starts_afresh: Callable[[Village], None] = lambda village: None
    """Run when somebody takes over the role."""
    proves_innocence: bool = False
    """A living player who is revealed with it can be trusted."""
    is_bad_prey: bool = False
    """The wolves gain little by attacking its holder, or pay for it."""
    changes_sides: bool = False
    """With it in play, somebody may be a wolf without having a wolf's card."""
    explains_growls: bool = False
    """A growl at dawn means that a wolf sits beside its holder."""
    can_turn_the_game: CanTurn = lambda village, may_be_alive: may_be_alive
    """Whether it could change who wins, once the wolves are as many as the others."""
    clues: ClueTopics = field(default_factory=dict)
    """Those that its powers give to anybody."""
    notes: NoteTopics = field(default_factory=dict)
    uses_left: Mapping[str, Callable[[Village], int]] = field(default_factory=dict)
    """Notes with a count. The card has both kinds while its holder can act."""
    secret_counts: Mapping[str, Callable[[Village], int]] = field(default_factory=dict)
    """A game master's board shows these beside `uses_left`."""
    keeps_its_goal: Callable[[Reader], bool] = lambda reader: not reader.player.is_wolf
    """Whether the goal printed on it still holds. If not, the holder has their side's."""

    @property
    def side(self) -> Side:
        return Side.WEREWOLVES if self.is_wolf else Side.VILLAGERS


NEW_ROLE: ClueTopics = {"new-role": lambda reader, clue: reader.player.role is clue.role}


def choosing_a_card(power: Power, *, must_choose: Condition = lambda village: False) -> Power:
    owner = Role(power.source)

    def offer_cards(village: Village, offer: Offer) -> None:
        offer.form, offer.cards = "card", village.spare_cards(owner)
        offer.may_pass = not must_choose(village)

    def check_card(village: Village, decision: Decision) -> None:
        if decision.card not in (None, *village.spare_cards(owner)):
            raise Refusal("no-such-card")

    def show_as_letters(night: Night, offer: Offer) -> Questions:
        roles: list[str] = [night.village.cards[card].role for card in offer.cards]
        question = Question(offer.call, list(range(len(roles))), offer.may_pass, [], roles)
        return {offer.actors[0]: [question]}

    def decide(night: Night, call: Call, picks: list[Ballot]) -> None:
        night.decisions[call] = Decision(card=night.village.spare_cards(owner)[picks[0].candidate])

    def tell_new_role(village: Village, outcome: Outcome, clues: Clues) -> None:
        if outcome.role:
            tell(clues, outcome.actors, Clue("new-role", outcome.turn, role=outcome.role))

    return replace(
        power,
        rebuilds_night=True,
        extras=frozenset({"card"}),
        offers=[offer_cards],
        checks=[check_card, *power.checks],
        beat=Beat.CARDS,
        questions=show_as_letters,
        decide=decide,
        cannot_be_missed=True,
        clues=tell_new_role,
    )
