"""The seer looks at one player each night."""

from dataclasses import replace

from parlour.games.werewolf.engine.cards import RoleCard, never
from parlour.games.werewolf.engine.clues import RumourTopic, stays_true, tells_actors
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.powers import Power, not_the
from parlour.games.werewolf.engine.questions import Aim, Report
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Role
from parlour.games.werewolf.engine.village import Village


def look(village: Village, play: Outcome) -> None:
    for player in play.chosen(village):
        player.add(MarkName.SEEN, Cause.SEER, phases=1)
        if village.options.seer_sees_roles:
            play.role, play.own_role = player.role, player.own_role
        else:
            play.side = player.side


LOOK = Power(
    call=Call.LOOK,
    source=Role.SEER,
    apply=look,
    takes=1,
    bot_picks=Aim.NOT_YET_EXAMINED,
    report=Report(finds="vision"),
    clues=tells_actors("vision"),
    news=RumourTopic(
        "vision", lambda village, play: village.options.seer_is_talkative and play.about, "finding"
    ),
)
LOOK_OR_PASS = replace(LOOK, may_pass=True)
LOOK_AT_ANOTHER = replace(LOOK, objections=[not_the(Role.SEER, "cannot-look-at-self")])

CARD = RoleCard(
    Role.SEER,
    "villager",
    "Sees one other player's role each night.",
    clues={"vision": stays_true},
    can_turn_the_game=never,
)
