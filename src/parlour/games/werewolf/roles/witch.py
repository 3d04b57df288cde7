"""The witch has one life potion and one death potion."""

from dataclasses import replace

from parlour.games.ballots import Ballot
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.plays import Decision, Kill, Offer, Outcome, Target
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.questions import Aim, Beat, Night, Question, Questions, Report
from parlour.games.werewolf.engine.rules import Bite
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Memory, Player, Village

LIFE_POTION_USED = Memory("lifePotionUsed", False)
DEATH_POTION_USED = Memory("deathPotionUsed", False)


def victims(village: Village) -> list[int]:
    """Tonight's victims whom a life potion would save."""
    return [
        player.position
        for player in village.living()
        if (bite := player.mark(MarkName.EATEN)) and bite.cause is not Cause.WHITE_WEREWOLF
    ]


def healable(village: Village) -> list[int]:
    return [] if LIFE_POTION_USED.of(village) else victims(village)


def has_no_usable_potion(village: Village) -> bool:
    return DEATH_POTION_USED.of(village) and not healable(village)


def offer_potions(village: Village, offer: Offer) -> None:
    offer.form, offer.victims, offer.healable = "potions", victims(village), healable(village)
    if DEATH_POTION_USED.of(village):
        offer.targets = []


def check_patient(village: Village, target: Target) -> None:
    if target.heal and target.player not in victims(village):
        raise Refusal("not-a-victim")


def check_stock(village: Village, decision: Decision) -> None:
    if LIFE_POTION_USED.of(village) + sum(target.heal for target in decision.targets) > 1:
        raise Refusal("life-potion-spent")
    if DEATH_POTION_USED.of(village) + sum(target.poison for target in decision.targets) > 1:
        raise Refusal("death-potion-spent")


def check_that_somebody_is_bitten(village: Village, decision: Decision) -> None:
    if any(target.heal for target in decision.targets) and not victims(village):
        raise Refusal("not-a-victim")


def pour(village: Village, play: Outcome) -> None:
    for target in play.decision.targets:
        player = village.players[target.player]
        if target.heal:
            LIFE_POTION_USED.set(village, True)
            player.add(MarkName.HEALED, Cause.WITCH, phases=1)
        if target.poison:
            DEATH_POTION_USED.set(village, True)
            player.add(MarkName.POISONED, Cause.WITCH, phases=1)


def heals(village: Village, bite: Bite) -> bool:
    return bite.victim.has(MarkName.HEALED)


def poison_works(village: Village, player: Player) -> Kill | None:
    return Kill(player, Cause.WITCH) if player.has(MarkName.POISONED) else None


def starts_afresh(village: Village) -> None:
    LIFE_POTION_USED.forget(village)
    DEATH_POTION_USED.forget(village)


def ask_to_heal(night: Night, offer: Offer) -> Questions:
    village, question = night.village, Question("heal", offer.healable, True, offer.victims)
    if not village.options.witch_sees_victims:
        everyone = [player.position for player in village.living()]
        question = Question("heal", [] if LIFE_POTION_USED.of(village) else everyone, True)
    return {offer.actors[0]: [question]}


def ask_to_poison(night: Night, offer: Offer) -> Questions:
    seen = offer.victims if night.village.options.witch_sees_victims else []
    return {offer.actors[0]: [Question("poison", offer.targets, True, seen)]}


def decide_to_heal(night: Night, call: Call, picks: list[Ballot]) -> None:
    """A witch who is not shown the victims keeps her potion if she guesses wrong."""
    if (patient := picks[0].candidate) in healable(night.village):
        night.decisions.setdefault(call, Decision()).targets.append(Target(patient, heal=True))


def decide_to_poison(night: Night, call: Call, picks: list[Ballot]) -> None:
    dose = Target(picks[0].candidate, poison=True)
    night.decisions.setdefault(call, Decision()).targets.append(dose)


_HEAL = Power(
    call=Call.BREW,
    source=Role.WITCH,
    ask="heal",
    questions=ask_to_heal,
    decide=decide_to_heal,
    bot_picks=Aim.FRIEND_OR_OFTEN_A_STRANGER,
    report=Report(clears_target=True),
)
_POISON = Power(
    call=Call.BREW,
    source=Role.WITCH,
    ask="poison",
    questions=ask_to_poison,
    decide=decide_to_poison,
    refusal_of_repeat="both-potions-on-one",
    bot_picks=Aim.ENEMY_OR_RARELY_A_STRANGER,
    report=Report(),
)
BREW = Power(
    call=Call.BREW,
    source=Role.WITCH,
    apply=pour,
    is_idle=has_no_usable_potion,
    takes=lambda village: None,
    may_pass=True,
    extras=frozenset({"potions"}),
    offers=[offer_potions],
    target_checks=[check_patient],
    checks=[check_stock],
    beat=Beat.POTIONS,
    parts=[_HEAL, _POISON],
)
BREW_POTION_BY_POTION = replace(
    BREW,
    repeats=True,
    extras=BREW.extras | {"keep_turn"},
    early_checks=[check_stock, check_that_somebody_is_bitten],
    checks=[],
)

CARD = RoleCard(
    Role.WITCH,
    "villager",
    "Has one life potion and one death potion.",
    starts_afresh=starts_afresh,
    uses_left={
        "life-potion": lambda village: 1 - LIFE_POTION_USED.of(village),
        "death-potion": lambda village: 1 - DEATH_POTION_USED.of(village),
    },
)
