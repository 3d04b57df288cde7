"""The state of a timed game."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import Literal

from msgspec import field

from parlour.games.ballots import Ballot
from parlour.games.interface import Millis, SeatId
from parlour.games.structs import Stored
from parlour.games.timer import Timer
from parlour.games.werewolf import rulesets
from parlour.games.werewolf.engine.clues import Clues, Rumour
from parlour.games.werewolf.engine.plays import Decision
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.questions import Beat, Night, Questions
from parlour.games.werewolf.engine.rules import Ruleset
from parlour.games.werewolf.engine.terms import Call, Group
from parlour.games.werewolf.engine.village import Player, Village
from parlour.games.werewolf.knowledge.awards import Record
from parlour.games.werewolf.knowledge.bets import BetScore
from parlour.games.werewolf.knowledge.chronicle import Chronicle
from parlour.games.werewolf.knowledge.deeds import Deeds
from parlour.games.werewolf.knowledge.guesses import Guesses
from parlour.games.werewolf.knowledge.introduction import Introduction
from parlour.games.werewolf.knowledge.predictions import Predictions
from parlour.games.werewolf.knowledge.timed_view import (
    Called,
    Floor,
    MissedTurn,
    Picks,
    Step,
    Trial,
)
from parlour.games.werewolf.timed.settings import TimedSettings

RulesetName = Literal["millers-hollow", "classic"]

_WAKE = Power(call=Call.WAKE, source=Group.ALL, used_by=Village.living, beat=Beat.RESULTS)
"""An empty play, which holds back the dawn until the night's last step is over."""


def rules_for(ruleset: RulesetName, settings: TimedSettings) -> Ruleset:
    return _rules(ruleset, settings.wait_for_hunter, settings.ends_calls_early)


@cache
def _rules(ruleset: RulesetName, waits_for_hunter: bool, ends_calls_early: bool) -> Ruleset:
    rules = rulesets.MILLERS_HOLLOW
    if ruleset == "classic":
        rules = rulesets.classic(
            waits_for_hunter=waits_for_hunter, potion_by_potion=ends_calls_early
        )
    return replace(rules, night=[*rules.night, _WAKE])


class Recess(Stored):
    """A discussion that stands still while speeches are made."""

    left: Millis | None
    ready: list[int]
    speeches: list[Floor]
    """Those that are still to come."""


class TimedState(Stored):
    settings: TimedSettings
    seats: list[SeatId]
    """The room's seat of each player, by position."""
    village: Village
    step: Step
    bots: list[int] = []
    ruleset: RulesetName = "millers-hollow"
    introduction: Introduction | None = None
    narrator: Literal["none", "here", "gone"] = "none"
    """It is `none` until the game has had one, and once the host has carried on without."""

    # The step at hand
    prompt: int = 0
    timer: Timer = field(default_factory=Timer)
    answers: dict[int, Picks] = {}
    """In a secret step they are empty, and say who is done."""
    questions: Questions = {}
    """Those for a power. In a called night, exactly the players who are awake have an entry."""
    picks: dict[int, dict[int, int | None]] = {}
    """By player, and then by their place in the step."""
    next_word: Timer = field(default_factory=Timer)
    """Until a bot may speak."""

    # The night at hand
    planned_night: int = 0
    beats: list[Beat] = []
    calls: list[Called] = []
    """A called night has these for its beats."""
    beats_played: int = 0
    gathered: dict[Call, Decision] = {}
    """Decisions that wait for their place in the queue."""
    held_rumours: list[Rumour] = []

    # The day at hand
    trial: Trial = field(default_factory=Trial)
    recess: Recess | None = None
    verdict: Decision | None = None
    """It takes effect after the last words."""

    # The game so far
    predictions: Predictions = field(default_factory=Predictions)
    clues: Clues = {}
    deeds: Deeds = {}
    is_sign_given: bool = False
    guesses: Guesses = {}
    bet_scores: dict[int, BetScore] = {}
    record: Record = {}
    chronicle: Chronicle = field(default_factory=Chronicle)
    last_answers: dict[int, int] = {}
    """The turn of each player's latest answer."""
    last_death: int = 0
    """The turn of the latest death."""
    missed: dict[int, MissedTurn] = {}
    """When each player last let the time run out on a real question or a choice."""
    voided: dict[int, int] = {}
    """The prompt in which each player's answer was last dropped, for naming somebody now gone."""
    quiet_bots: list[int] = []
    """Those that are quiet although the others talk. Only simulations have any."""

    @property
    def rules(self) -> Ruleset:
        return rules_for(self.ruleset, self.settings)

    @property
    def is_hunch(self) -> bool:
        """On the first night nobody has anything to go on."""
        return self.step.kind == "results" and self.settings.hunch and self.village.turn > 1

    @property
    def are_eyes_closed(self) -> bool:
        """Not on a call, nor where a call's length gives secrets away, nor among bots alone."""
        is_in_the_open = self.settings.on_a_call or self.settings.calls_end_when_answered
        return self.step.called is not None and not is_in_the_open and bool(self.awaited())

    @property
    def takes_picks(self) -> bool:
        return self.step.kind in ("beat", "burial") or self.is_hunch

    @property
    def holds_trials(self) -> bool:
        """The angel's opening vote is among everybody."""
        return self.settings.day == "trials" and self.village.queue[:1] == [Call.VOTE]

    @property
    def has_bots_to_hear(self) -> bool:
        return bool(self.talkers() or (self.holds_trials and set(self.bots) & set(self.living())))

    @property
    def may_predict(self) -> bool:
        return self.step.kind == "discussion" or self.recess is not None

    def player_at(self, seat: SeatId | None) -> Player | None:
        return self.village.players[self.seats.index(seat)] if seat in self.seats else None

    def living(self) -> list[int]:
        return [player.position for player in self.village.players if player.alive]

    def awaited(self) -> list[int]:
        """Nobody waits for bots. They answer as the step closes, so that they can follow people."""
        return [player for player in self.step.asked if player not in self.bots]

    def is_at_rest(self, player: Player) -> bool:
        """Dead, with no last choice still to make that the other dead could advise on."""
        village = self.village
        if player.alive or player.position in village.unburied:
            return False
        owed = (self.rules.powers[call] for call in (*village.queue, *village.open_calls))
        return not any(power.is_public and player in power.actors(village) for power in owed)

    def has_kept_a_shot(self, player: Player) -> bool:
        is_open = Call.SHOOT in self.village.open_calls
        return is_open and player in self.rules.powers[Call.SHOOT].actors(self.village)

    def is_silent(self, position: int) -> bool:
        return self.village.turn - self.last_answers.get(position, 0) > self.settings.idle_turns

    def talks(self, position: int) -> bool:
        return self.settings.bots != "quiet" and position not in self.quiet_bots

    def talkers(self) -> list[int]:
        return [bot for bot in self.bots if self.talks(bot) and self.village.players[bot].alive]

    def ballots(self) -> list[Ballot]:
        answers = sorted(self.answers.items())
        return [Ballot(by, picks[0]) for by, picks in answers if picks and picks[0] is not None]

    def votes(self) -> Decision:
        spare = [by for by, picks in sorted(self.answers.items()) if picks == [None]]
        return Decision(
            ballots=self.ballots(), spare_ballots=spare * self.step.is_among_the_accused
        )

    def night(self) -> Night:
        return Night(self.village, self.gathered, self.clues, self.random_for)

    def random_for(self, purpose: str) -> Random:
        """Seeded by the step and not by a count of draws, which would depend on secrets."""
        return Random(f"{self.village.chance.seed}/{purpose}/{self.prompt}")
