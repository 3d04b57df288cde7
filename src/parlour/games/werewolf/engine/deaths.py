"""Killing a player, and the chain of deaths that may follow."""

from typing import Literal

from parlour.games.werewolf.engine.hooks import Bite, Ruleset
from parlour.games.werewolf.engine.outcome import Death, Outcome, Rescued
from parlour.games.werewolf.engine.powers import Kill
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName
from parlour.games.werewolf.engine.village import Player, Village


class Deaths:
    def __init__(self, village: Village, rules: Ruleset, outcome: Outcome) -> None:
        self.village = village
        self.rules = rules
        self.outcome = outcome
        self.when: Literal["play", "dawn", "dusk"] = "play"

    def kill(self, kill: Kill | None) -> None:
        village = self.village
        if kill is None:
            return
        if any(pardons(village, kill) for pardons in self.rules.pardons):
            self.outcome.pardoned.append(kill.player.position)
            return
        self._record(kill)
        if not self.rules.waits_for_burial(village):
            self._bury(kill)
            return
        village.unburied.append(kill.player.position)
        if Call.BURY not in village.queue:
            village.queue.insert(0, Call.BURY)

    def bury_the_waiting(self) -> None:
        village = self.village
        for _ in range(len(village.unburied)):
            player = village.players[village.unburied.pop(0)]
            assert player.died_of
            self._bury(Kill(player, player.died_of))
        # If these deaths have caused more, those are buried before any shot or succession.
        village.queue.sort(key=lambda call: call is not Call.BURY)

    def settle_the_night(self) -> None:
        village = self.village
        for player in village.players:
            for mark in player.marks:
                if mark.name is MarkName.EATEN and player.alive:
                    self._settle(Bite(player, mark.cause))
            for dawn_death in self.rules.dawn_deaths:
                if player.alive and player.marks:
                    self.kill(dawn_death(village, player))

    def take_away(self, player: Player, cause: Cause) -> None:
        """A death with no effects."""
        self._record(Kill(player, cause))
        player.revealed |= self.village.options.reveal_on_death
        # A master may bring the player back, and their lover with them.
        lasting = [m for m in player.marks if m.phases is None and m.name is not MarkName.SHERIFF]
        player.marks = lasting if cause is Cause.MASTER else []

    def _settle(self, bite: Bite) -> None:
        village = self.village
        for by, saves, unless in self.rules.bites:
            if not any(exception(village, bite) for exception in unless) and saves(village, bite):
                self.outcome.rescued.append(Rescued(bite.victim.position, by))
                return
        self.kill(Kill(bite.victim, bite.by))

    def _record(self, kill: Kill) -> None:
        kill.player.alive, kill.player.died_of = False, kill.cause
        self.outcome.deaths.append(Death(kill.player.position, kill.cause, self.when))

    def _bury(self, kill: Kill) -> None:
        player = kill.player
        player.revealed |= self.village.options.reveal_on_death
        for consequence in self.rules.consequences:
            self.kill(consequence(self.village, kill))
        player.marks = [mark for mark in player.marks if mark.phases is None]
