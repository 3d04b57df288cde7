"""The stuttering judge can ask, by a secret sign, for one more vote."""

from dataclasses import replace

from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.calendars import FirstNightAs
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.decisions import Decision, Offer
from parlour.games.werewolf.engine.notes import Note, Notes, Reader
from parlour.games.werewolf.engine.powers import Effect, Power
from parlour.games.werewolf.engine.terms import Call, Phase, Role
from parlour.games.werewolf.engine.village import Player, Village


def may_follow(vote: Power) -> Power:
    def apply(village: Village, decision: Decision) -> Effect | None:
        if decision.another_vote:
            village.memory.judge_requests_made += 1
            village.queue.append(Call.JUDGE_VOTE)
        return vote.apply(village, decision)

    return replace(
        vote,
        apply=apply,
        extras=vote.extras | {"another_vote"},
        offers=[*vote.offers, _offer],
        early_checks=[*vote.early_checks, _check],
    )


def choose_sign(village: Village, decision: Decision) -> None:
    village.memory.judge_has_sign = True


def starts_afresh(village: Village) -> None:
    village.memory.judge_requests_made = 0


def note_sign(reader: Reader) -> Notes:
    village = reader.village
    yield Note("sign", left=village.options.judge_requests - village.memory.judge_requests_made)


def may_give_sign(village: Village, player: Player) -> bool:
    is_judge = player.role is Role.JUDGE and player.is_able
    return is_judge and village.phase is Phase.DAY and _obstacle(village) is None


def _obstacle(village: Village) -> str | None:
    if not any(judge.alive for judge in village.holders(Role.JUDGE)):
        return "no-judge"
    if not village.able(Role.JUDGE):
        return "judge-powerless"
    if not village.memory.judge_has_sign:
        return "judge-has-no-sign"
    is_spent = village.memory.judge_requests_made >= village.options.judge_requests
    return "judge-requests-spent" if is_spent else None


def _offer(village: Village, offer: Offer) -> None:
    offer.may_ask_another_vote = _obstacle(village) is None


def _check(village: Village, decision: Decision) -> None:
    if decision.another_vote and (code := _obstacle(village)):
        raise Refusal(code)


CHOOSE_SIGN = Power(
    call=Call.CHOOSE_SIGN, source=Role.JUDGE, apply=choose_sign, calendar=FirstNightAs(Role.JUDGE)
)

CARD = RoleCard(
    Role.JUDGE,
    "villager",
    "Can secretly call a second vote.",
    starts_afresh=starts_afresh,
    notes=note_sign,
)
