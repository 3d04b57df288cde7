"""The vile father of wolves can, once a game, turn the pack's victim into a wolf."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from parlour.games.ballots import Ballot
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.plays import Kill, Offer, Outcome, Target
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.questions import Aim, Beat, Night, Question, Questions
from parlour.games.werewolf.engine.terms import Call, Role, Side
from parlour.games.werewolf.engine.village import Memory, Player, Village

_INFECTION_USED = Memory("infectionUsed", False)


def infects_with(hunt: Power, *, unless: Sequence[Callable[[Village, Player], bool]]) -> Power:
    """A victim who resists is bitten as usual, and the infection is spent all the same."""

    def bite_or_infect(village: Village, play: Outcome) -> Kill | None:
        if any(target.infect for target in play.decision.targets):
            _INFECTION_USED.set(village, True)
            (victim,) = play.chosen(village)
            if not any(resists(village, victim) for resists in unless):
                victim.side = Side.WEREWOLVES
                return None
        return hunt.apply(village, play)

    return replace(
        hunt,
        apply=bite_or_infect,
        extras=frozenset({"infect"}),
        offers=[_offer],
        target_checks=[_check],
    )


def has_no_part_in(hunt: Power) -> Power:
    def refuse(village: Village, target: Target) -> None:
        if target.infect:
            raise Refusal("only-the-pack-infects")

    return replace(hunt, extras=frozenset({"infect"}), target_checks=[refuse])


def _obstacle(village: Village) -> str | None:
    if not village.able(Role.VILE_FATHER):
        return "no-vile-father"
    return "infection-spent" if _INFECTION_USED.of(village) else None


def _offer(village: Village, offer: Offer) -> None:
    offer.may_infect = _obstacle(village) is None


def _check(village: Village, target: Target) -> None:
    if target.infect and (code := _obstacle(village)):
        raise Refusal(code)


def _ask_to_infect(night: Night, offer: Offer) -> Questions:
    if night.prey and _obstacle(night.village) is None:
        return {offer.actors[0]: [Question("infect", night.prey, True, night.prey)]}
    return {}


def _infect_prey(night: Night, call: Call, picks: list[Ballot]) -> None:
    night.decisions[call].targets[0].infect = True


INFECT = Power(
    call=Call.HUNT,
    source=Role.VILE_FATHER,
    beat=Beat.AFTER_HUNT,
    ask="infect",
    questions=_ask_to_infect,
    decide=_infect_prey,
    bot_picks=Aim.ANYONE_OR_NOBODY,
    is_unexpected=True,
)

CARD = RoleCard(
    Role.VILE_FATHER,
    "werewolf",
    "Once, turns the victim into a wolf.",
    is_wolf=True,
    best_from=12,
    changes_sides=True,
    starts_afresh=_INFECTION_USED.forget,
    uses_left={"infection": lambda village: 1 - _INFECTION_USED.of(village)},
)
