"""What the roles share that choose among spare cards."""

from dataclasses import replace

from parlour.games.ballots import Ballot
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.clues import Clue, Told
from parlour.games.werewolf.engine.decisions import Decision, Offer
from parlour.games.werewolf.engine.notes import Note
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.powers import Condition, Power
from parlour.games.werewolf.engine.tasks import Ask, Asked, Beat, Night, Question, Task
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.engine.village import Village


def cards_left(village: Village, owner: Role) -> Note:
    roles = [village.cards[card].role for card in village.spare_cards(owner)]
    return Note("spare-cards", left=len(roles), roles=roles)


def choosing_a_card(power: Power, *, must_choose: Condition = lambda village: False) -> Power:
    owner = Role(power.source)

    def offer_cards(village: Village, offer: Offer) -> None:
        offer.form, offer.cards = "card", village.spare_cards(owner)
        offer.may_pass = not must_choose(village)

    def check_card(village: Village, decision: Decision) -> None:
        if decision.card not in (None, *village.spare_cards(owner)):
            raise Refusal("no-such-card")

    def show_as_letters(night: Night, offer: Offer) -> Asked:
        roles: list[str] = [night.village.cards[card].role for card in offer.cards]
        question = Question(Ask(offer.call), list(range(len(roles))), offer.may_pass, [], roles)
        return {offer.actors[0]: [question]}

    def decide(night: Night, call: Call, picks: list[Ballot]) -> None:
        night.decisions[call] = Decision(card=night.village.spare_cards(owner)[picks[0].candidate])

    def tell_new_role(village: Village, outcome: Outcome) -> Told:
        if outcome.role:
            yield outcome.actors, Clue("new-role", outcome.turn, role=outcome.role)

    return replace(
        power,
        rebuilds_night=True,
        extras=frozenset({"card"}),
        offers=[offer_cards],
        checks=[check_card, *power.checks],
        beat=Beat.CARDS,
        tasks=[
            Task(Ask(power.call), questions=show_as_letters, decide=decide, cannot_be_missed=True)
        ],
        clues=tell_new_role,
    )
