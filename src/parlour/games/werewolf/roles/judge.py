"""The stuttering judge can ask, by a secret sign, for one more vote."""

from dataclasses import replace

from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.cards import RoleCard, never
from parlour.games.werewolf.engine.plays import Decision, Kill, Offer, Outcome
from parlour.games.werewolf.engine.powers import FirstNightAs, Power
from parlour.games.werewolf.engine.terms import Call, Phase, Role
from parlour.games.werewolf.engine.village import Memory, Player, Village

_HAS_SIGN = Memory("judgeHasSign", False)
_REQUESTS_MADE = Memory("judgeRequestsMade", 0)


def may_follow(vote: Power) -> Power:
    def apply(village: Village, play: Outcome) -> Kill | None:
        if play.decision.another_vote:
            _REQUESTS_MADE.set(village, _REQUESTS_MADE.of(village) + 1)
            village.queue.append(Call.JUDGE_VOTE)
        return vote.apply(village, play)

    return replace(
        vote,
        apply=apply,
        extras=vote.extras | {"another_vote"},
        offers=[*vote.offers, _offer],
        early_checks=[*vote.early_checks, _check],
    )


def requests_left(village: Village) -> int:
    return village.options.judge_requests - _REQUESTS_MADE.of(village)


def may_give_sign(village: Village, player: Player) -> bool:
    is_judge = player.role is Role.JUDGE and player.is_able
    return is_judge and village.phase is Phase.DAY and _obstacle(village) is None


def _obstacle(village: Village) -> str | None:
    if not any(judge.alive for judge in village.holders(Role.JUDGE)):
        return "no-judge"
    if not village.able(Role.JUDGE):
        return "judge-powerless"
    if not _HAS_SIGN.of(village):
        return "judge-has-no-sign"
    return "judge-requests-spent" if requests_left(village) <= 0 else None


def _offer(village: Village, offer: Offer) -> None:
    offer.may_ask_another_vote = _obstacle(village) is None


def _check(village: Village, decision: Decision) -> None:
    if decision.another_vote and (code := _obstacle(village)):
        raise Refusal(code)


CHOOSE_SIGN = Power(
    call=Call.CHOOSE_SIGN,
    source=Role.JUDGE,
    apply=lambda village, play: _HAS_SIGN.set(village, True),
    calendar=FirstNightAs(Role.JUDGE),
)

CARD = RoleCard(
    Role.JUDGE,
    "villager",
    "Can secretly call a second vote.",
    starts_afresh=_REQUESTS_MADE.forget,
    uses_left={"sign": requests_left},
    can_turn_the_game=never,
)
