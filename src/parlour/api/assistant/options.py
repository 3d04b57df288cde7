"""The API's nested options, and the engine's flat ones."""

from collections.abc import Mapping
from typing import Any

import msgspec

from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.options import Options

_FIELDS = {
    "repartition.isHidden": "hide_cast",
    "roles.areRevealedOnDeath": "reveal_on_death",
    "roles.sheriff.isEnabled": "has_sheriff",
    "roles.sheriff.electedAt.turn": "election_turn",
    "roles.sheriff.electedAt.phase": "election_phase",
    "roles.sheriff.hasDoubledVote": "sheriff_votes_twice",
    "roles.bigBadWolf.isPowerlessIfWerewolfDies": "big_bad_wolf_mourns",
    "roles.whiteWerewolf.wakingUpInterval": "white_werewolf_interval",
    "roles.seer.isTalkative": "seer_is_talkative",
    "roles.seer.canSeeRoles": "seer_sees_roles",
    "roles.littleGirl.isProtectedByGuard": "guard_covers_little_girl",
    "roles.guard.canProtectTwice": "guard_may_repeat",
    "roles.ancient.livesCountAgainstWerewolves": "ancient_lives",
    "roles.ancient.doesTakeHisRevenge": "ancient_takes_revenge",
    "roles.idiot.doesDieOnAncientDeath": "idiot_dies_with_ancient",
    "roles.twoSisters.wakingUpInterval": "sisters_interval",
    "roles.threeBrothers.wakingUpInterval": "brothers_interval",
    "roles.fox.isPowerlessIfMissesWerewolf": "fox_loses_power_on_miss",
    "roles.bearTamer.doesGrowlIfInfected": "bear_growls_at_tamer",
    "roles.stutteringJudge.voteRequestsCount": "judge_requests",
    "roles.wildChild.isTransformationRevealed": "reveal_wild_child_turning",
    "roles.dogWolf.isChosenSideRevealed": "reveal_dog_wolf_side",
    "roles.thief.mustChooseBetweenWerewolves": "thief_must_take_wolf",
    "roles.thief.additionalCardsCount": "thief_cards",
    "roles.piedPiper.charmedPeopleCountPerNight": "charms_per_night",
    "roles.piedPiper.isPowerlessIfInfected": "piper_powerless_as_wolf",
    "roles.raven.markPenalty": "raven_penalty",
}
_TYPES = {field.name: field.type for field in msgspec.structs.fields(Options)}


def from_nested(nested: Mapping[str, Any]) -> Options:
    options = Options(votes_may_be_skipped=False, seer_is_talkative=True)
    for path, field in _FIELDS.items():
        value: Any = nested
        try:
            for key in path.split("."):
                value = value[key]
            setattr(options, field, msgspec.convert(value, _TYPES[field], strict=False))
        except KeyError:
            continue
        except (TypeError, msgspec.ValidationError):
            raise Refusal("bad-request", field=f"options.{path}") from None
    return options


def to_nested(options: Options) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for path, field in _FIELDS.items():
        *groups, key = path.split(".")
        level = nested
        for group in groups:
            level = level.setdefault(group, {})
        level[key] = getattr(options, field)
    return nested
