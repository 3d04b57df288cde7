"""Everything that follows from one play: deaths, dawn, dusk and victory."""

from parlour.games.werewolf.outcome import Death, Outcome
from parlour.games.werewolf.powers import Decision, Kill, Power
from parlour.games.werewolf.ruleset import Bite, Ruleset
from parlour.games.werewolf.terms import Call, Cause, MarkName, Phase
from parlour.games.werewolf.village import Player, Village


def night_list(village: Village, rules: Ruleset) -> list[Call]:
    return [power.call for power in rules.night if _is_called(village, power)]


def _is_called(village: Village, power: Power) -> bool:
    return bool(power.actors(village)) and power.wakes(village)


class Resolution:
    def __init__(
        self, village: Village, rules: Ruleset, call: Call | None, decision: Decision
    ) -> None:
        self.village = village
        self.rules = rules
        actors = [player.position for player in rules.powers[call].actors(village)] if call else []
        self.outcome = Outcome(village.turn, village.phase, village.tick, call, actors, decision)
        self._hidden = [player for player in village.players if not player.revealed]
        self._dawning = False

    def apply_play(self) -> None:
        village, outcome = self.village, self.outcome
        assert outcome.call
        village.playing = outcome.call
        village.last_played[outcome.call] = village.turn
        if effect := self.rules.powers[outcome.call].apply(village, outcome.decision):
            outcome.named, outcome.vote = list(effect.named), effect.vote
            self._kill(effect.kill)
        village.playing = None

    def withdraw(self, player: Player) -> None:
        village = self.village

        def is_not_theirs(call: Call) -> bool:
            return self.rules.powers[call].actors(village) != [player]

        village.queue = list(filter(is_not_theirs, village.queue))
        village.open_calls = list(filter(is_not_theirs, village.open_calls))
        if player.alive:
            self._bury(Kill(player, Cause.LEFT))
            player.marks = []

    def advance(self) -> None:
        """Move on to the next play that somebody can make."""
        if self._is_queue_spent() and self.village.phase is Phase.NIGHT:
            self._dawn()
        if self._is_queue_spent() and self.village.phase is Phase.DAY:
            self._dusk()

    def advance_unless_won(self) -> None:
        self.check_victory()
        if not self.village.victory:
            self.advance()
            self.check_victory()

    def check_victory(self) -> None:
        village = self.village
        if Call.SHOOT not in village.queue:
            village.victory = next(filter(None, (win(village) for win in self.rules.wins)), None)
        if village.victory:
            village.open_calls = []

    def finish(self) -> Outcome:
        self.village.tick += 1
        self.outcome.revealed = [player.position for player in self._hidden if player.revealed]
        return self.outcome

    def _is_queue_spent(self) -> bool:
        queue = self.village.queue
        while queue and self._is_passed_over(self.rules.powers[queue[0]]):
            queue.pop(0)
        return not queue

    def _is_passed_over(self, power: Power) -> bool:
        village = self.village
        is_skipped = village.options.skip_idle_calls and power.is_idle(village)
        return is_skipped or not power.actors(village)

    def _dawn(self) -> None:
        village = self.village
        village.phase = Phase.DAY
        self.outcome.dawned = self._dawning = True
        for player in village.players:
            if bite := player.alive and player.mark(MarkName.EATEN):
                self._settle(Bite(player, bite.cause))
            for dawn_death in self.rules.dawn_deaths:
                if player.alive and player.marks:
                    self._kill(dawn_death(village, player))
        self._dawning = False
        village.queue += [power.call for power in self.rules.day if _is_called(village, power)]
        self._age_marks()

    def _settle(self, bite: Bite) -> None:
        village = self.village
        for saves, unless in self.rules.bites:
            if not any(exception(village, bite) for exception in unless) and saves(village, bite):
                self.outcome.rescued.append(bite.victim.position)
                return
        self._kill(Kill(bite.victim, bite.by))

    def _dusk(self) -> None:
        village = self.village
        self._age_marks()
        village.turn += 1
        village.phase = Phase.NIGHT
        village.queue = night_list(village, self.rules)
        self.outcome.night_fell = True

    def _age_marks(self) -> None:
        for player in self.village.players:
            if player.alive and player.marks:
                player.marks = [mark for mark in player.marks if mark.phases != 1]
                for mark in player.marks:
                    if mark.phases and mark.from_turn <= self.village.turn:
                        mark.phases -= 1

    def _kill(self, kill: Kill | None) -> None:
        if kill is None:
            return
        self._bury(kill)
        for consequence in self.rules.consequences:
            self._kill(consequence(self.village, kill))
        kill.player.marks = [mark for mark in kill.player.marks if mark.phases is None]

    def _bury(self, kill: Kill) -> None:
        player = kill.player
        player.alive, player.died_of, player.revealed = False, kill.cause, True
        self.outcome.deaths.append(Death(player.position, kill.cause, self._dawning))
