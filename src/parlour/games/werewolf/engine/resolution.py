"""Everything that follows from one play: its effect, dawn, dusk and victory."""

from collections.abc import Callable

from parlour.games.werewolf.engine.deaths import Deaths
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.hooks import Ruleset
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Phase
from parlour.games.werewolf.engine.village import Player, Village


def night_list(village: Village, rules: Ruleset) -> list[Call]:
    """Tonight's plays, less those that have been made."""
    return [
        power.call
        for power in rules.night
        if power.is_called(village)
        and (power.repeats or village.last_played.get(power.call) != village.turn)
    ]


def drop_plays_of(player: Player, village: Village, rules: Ruleset) -> bool:
    """Takes out the plays that only this player can make. Says whether there were any."""

    def stays(call: Call) -> bool:
        power = rules.powers[call]
        return call is Call.BURY or bool(power.instead) or power.actors(village) != [player]

    before = village.queue + village.open_calls
    village.queue = list(filter(stays, village.queue))
    village.open_calls = list(filter(stays, village.open_calls))
    return village.queue + village.open_calls != before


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
        self._contaminated = village.marked(MarkName.CONTAMINATED)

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
            outcome.own_role = effect.own_role
            self._deaths.kill(effect.kill)
        if outcome.call is Call.BURY:
            self._deaths.bury_the_waiting()
        self._keep_up()
        if village.phase is Phase.NIGHT and (outcome.deaths or power.rebuilds_night):
            self._rebuild_night()
        village.playing = None

    def withdraw(self, player: Player) -> None:
        self.outcome.actors = [player.position]
        drop_plays_of(player, self.village, self.rules)
        if player.alive:
            self._deaths.take_away(player, Cause.LEFT)

    def amend(self, change: Callable[[Deaths], None]) -> None:
        village = self.village
        # Whatever the change sets off comes before the play that was waiting.
        village.playing, village.victory = Call.WAKE, None
        change(self._deaths)
        village.playing = None
        self._keep_up()
        if village.phase is Phase.NIGHT:
            self._rebuild_night()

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
        if outcome.deaths:
            sick = self.village.marked(MarkName.CONTAMINATED)
            outcome.contaminated = [p.position for p in sick if p not in self._contaminated]
        return outcome

    def _rebuild_night(self) -> None:
        village, owed = self.village, {power.call for power in self.rules.interruptions}
        due = night_list(village, self.rules)

        def is_tonight(power: Power) -> bool:
            # A group that a play has brought together tonight still meets.
            has_to_meet = power.called_with and power.call in village.queue
            return power.call in due or bool(has_to_meet and power.actors(village))

        pending = [call for call in village.queue if call in owed]
        village.queue = pending + [power.call for power in self.rules.night if is_tonight(power)]

    def _is_queue_spent(self) -> bool:
        queue = self.village.queue
        while queue and self._is_passed_over(power := self.rules.powers[queue[0]]):
            queue[:1] = [power.instead] if power.instead else []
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
