"""The record on a player's card: what their role did and saw, whoever held it at the time."""

from parlour.games.structs import Message
from parlour.games.werewolf.engine.plays import Outcome, Target
from parlour.games.werewolf.engine.questions import Questions
from parlour.games.werewolf.engine.rules import Ruleset
from parlour.games.werewolf.engine.terms import Call, Group, Phase, Role, Side
from parlour.games.werewolf.engine.village import Village

_MOST_KEPT = 50


class Deed(Message):
    """A secret play that the player made, or an attack that they were shown."""

    turn: int
    phase: Phase
    call: Call
    targets: list[Target]
    role: Role | None = None
    side: Side | None = None
    """These two are what the play saw, took or chose."""


Deeds = dict[int, list[Deed]]
"""By player, oldest first."""


def note_play(
    deeds: Deeds, village: Village, rules: Ruleset, play: Outcome, asked: Questions
) -> None:
    if play.call is None or not (power := rules.powers[play.call]).asks:
        return
    # What one member adds to a group's play, such as an infection, is that member's secret.
    asides = (aside for aside in rules.asides if aside.call is play.call)
    insiders = {player.position for aside in asides for player in aside.actors(village)}
    # Everybody takes part in a public play, but its secret is for those who were really asked.
    for actor in asked if power.is_public else play.actors:
        targets = play.decision.targets
        if isinstance(power.source, Group) and actor not in insiders:
            targets = [Target(target.player) for target in targets]
        has_played = any((d.turn, d.call) == (play.turn, play.call) for d in deeds.get(actor, ()))
        if targets or not (power.is_public or has_played):
            deed = Deed(play.turn, play.phase, play.call, targets, play.role, play.side)
            _add(deeds, actor, deed)


def note_victims_shown(deeds: Deeds, village: Village, asked: Questions) -> None:
    for player, questions in asked.items():
        for question in questions:
            if question.allowed and question.about:
                victims = [Target(victim) for victim in question.about]
                _add(deeds, player, Deed(village.turn, village.phase, Call.HUNT, victims))


def _add(deeds: Deeds, player: int, deed: Deed) -> None:
    if deed not in (known := deeds.get(player, [])):
        deeds[player] = [*known, deed][-_MOST_KEPT:]
