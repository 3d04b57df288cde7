"""Everything that follows from one play: its effect, dawn, dusk and victory."""

from parlour.games.werewolf.deaths import Deaths
from parlour.games.werewolf.decisions import Decision
from parlour.games.werewolf.hooks import Ruleset
from parlour.games.werewolf.outcome import Outcome
from parlour.games.werewolf.powers import Power
from parlour.games.werewolf.terms import Call, MarkName, Phase
from parlour.games.werewolf.village import Player, Village


def night_list(village: Village, rules: Ruleset) -> list[Call]:
    """Tonight's plays, less those that have been made."""
    return [
        power.call
        for power in rules.night
        if power.is_called(village) and village.last_played.get(power.call) != village.turn
    ]


class Resolution:
    def __init__(
        self, village: Village, rules: Ruleset, call: Call | None, decision: Decision
    ) -> None:
        self.village = village
        self.rules = rules
        actors = [player.position for player in rules.powers[call].actors(village)] if call else []
        self.outcome = Outcome(village.turn, village.phase, village.tick, call, actors, decision)
        self._deaths = Deaths(village, rules, self.outcome)
        self._before = [(p, p.revealed, p.side, p.is_able) for p in village.players]

    def apply_play(self) -> None:
        village, outcome = self.village, self.outcome
        assert outcome.call
        power = self.rules.powers[outcome.call]
        village.playing = outcome.call
        village.last_played[outcome.call] = village.turn
        if effect := power.apply(village, outcome.decision):
            outcome.named, outcome.tallies = list(effect.named), list(effect.tallies)
            outcome.extra_votes = list(effect.extra_votes)
            outcome.vote, outcome.role, outcome.side = effect.vote, effect.role, effect.side
            self._deaths.kill(effect.kill)
        if outcome.call is Call.BURY:
            self._deaths.bury_the_waiting()
        self._keep_up()
        if village.phase is Phase.NIGHT and (outcome.deaths or power.rebuilds_night):
            self._rebuild_night()
        village.playing = None

    def withdraw(self, player: Player) -> None:
        village = self.village

        def is_not_theirs(call: Call) -> bool:
            return call is Call.BURY or self.rules.powers[call].actors(village) != [player]

        village.queue = list(filter(is_not_theirs, village.queue))
        village.open_calls = list(filter(is_not_theirs, village.open_calls))
        if player.alive:
            self._deaths.take_away(player)

    def advance(self) -> None:
        """Move on to the next play that somebody can make."""
        village = self.village
        if self._is_queue_spent() and village.phase is Phase.NIGHT:
            self._dawn()
        if village.is_morning_due and not village.unburied:
            self._morning()
        if self._is_queue_spent() and village.phase is Phase.DAY:
            self._dusk()

    def advance_unless_won(self) -> None:
        self.check_victory()
        if not self.village.victory:
            self.advance()
            self.check_victory()

    def check_victory(self) -> None:
        village = self.village
        if village.unburied:
            return
        victories = [win(village, self.outcome) for win in self.rules.sudden_wins]
        if Call.SHOOT not in village.queue:
            victories += [win(village) for win in self.rules.wins]
        village.victory = next(filter(None, victories), None)
        if village.victory:
            village.open_calls = []

    def finish(self) -> Outcome:
        self.village.tick += 1
        outcome = self.outcome
        for player, was_revealed, side, was_able in self._before:
            if player.revealed and not was_revealed:
                outcome.revealed.append(player.position)
            if player.side is not side and player.is_wolf:
                outcome.turned.append(player.position)
            if was_able and player.has(MarkName.POWERLESS):
                outcome.disarmed.append(player.position)
        return outcome

    def _rebuild_night(self) -> None:
        owed = {power.call for power in self.rules.interruptions}
        pending = [call for call in self.village.queue if call in owed]
        self.village.queue = pending + night_list(self.village, self.rules)

    def _is_queue_spent(self) -> bool:
        queue = self.village.queue
        while queue and self._is_passed_over(self.rules.powers[queue[0]]):
            queue.pop(0)
        return not queue

    def _is_passed_over(self, power: Power) -> bool:
        village = self.village
        is_skipped = village.options.skip_idle_calls and power.is_idle(village)
        return is_skipped or not (power.is_possible or power.actors)(village)

    def _dawn(self) -> None:
        self.village.phase = Phase.DAY
        self.village.is_morning_due = self.outcome.dawned = True
        self._deaths.when = "dawn"
        self._deaths.settle_the_night()
        self._keep_up()

    def _morning(self) -> None:
        village = self.village
        village.is_morning_due = False
        village.queue += [power.call for power in self.rules.day if power.is_called(village)]
        self._age_marks()
        for hook in self.rules.morning:
            hook(village)
        self.outcome.growled = bool(village.marked(MarkName.GROWLS))

    def _dusk(self) -> None:
        village = self.village
        self._deaths.when = "dusk"
        for dusk_death in self.rules.dusk_deaths:
            self._deaths.kill(dusk_death(village))
        self._keep_up()
        if not self._is_queue_spent():
            return
        self._age_marks()
        village.turn += 1
        village.phase = Phase.NIGHT
        for hook in self.rules.nightfall:
            hook(village)
        village.queue = night_list(village, self.rules)
        self._is_queue_spent()
        self.outcome.night_fell = True

    def _keep_up(self) -> None:
        for hook in self.rules.upkeep:
            hook(self.village)

    def _age_marks(self) -> None:
        turn = self.village.turn
        for player in self.village.players:
            if player.alive and player.marks:
                player.marks = [mark for mark in player.marks if mark.phases != 1]
                for mark in player.marks:
                    if mark.phases and mark.from_turn <= turn:
                        mark.phases -= 1
