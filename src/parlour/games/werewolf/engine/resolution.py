"""Everything that follows from one play: its effect, chains of deaths, dawn, dusk and victory."""

from collections.abc import Callable
from typing import Literal

from parlour.games.werewolf.engine.plays import Death, Decision, Kill, Outcome, Rescued
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.rules import Bite, Ruleset
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Phase
from parlour.games.werewolf.engine.village import Mark, Player, Village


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


def _aged(marks: list[Mark], turn: int) -> list[Mark]:
    lasting = [mark for mark in marks if mark.phases != 1]
    for mark in lasting:
        if mark.phases and mark.from_turn <= turn:
            mark.phases -= 1
    return lasting


class Resolution:
    def __init__(
        self, village: Village, rules: Ruleset, call: Call | None, decision: Decision
    ) -> None:
        self.village = village
        self.rules = rules
        actors = [player.position for player in rules.powers[call].actors(village)] if call else []
        self.outcome = Outcome(village.turn, village.phase, village.tick, call, actors, decision)
        self._when: Literal["play", "dawn", "dusk"] = "play"
        self._before = [(p, p.revealed, p.side, p.is_able) for p in village.players]
        self._dying_before = self._dying()

    def apply_play(self) -> None:
        village, outcome = self.village, self.outcome
        assert outcome.call
        power = self.rules.powers[outcome.call]
        village.playing = outcome.call
        village.last_played[outcome.call] = village.turn
        self.kill(power.apply(village, outcome))
        if outcome.call is Call.BURY:
            self._bury_the_waiting()
        self._keep_up()
        if village.phase is Phase.NIGHT and (outcome.deaths or power.rebuilds_night):
            self._rebuild_night()
        village.playing = None

    def amend(self, change: Callable[["Resolution"], None]) -> None:
        village = self.village
        # Whatever the change sets off comes before the play that was waiting.
        village.playing, village.victory = Call.WAKE, None
        change(self)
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

    def finish_out_of_turn(self) -> Outcome:
        """If the game has been decided, nothing in the queue takes effect."""
        self.check_victory()
        if not self.village.victory:
            self.advance()
            self.check_victory()
        return self.finish()

    def check_victory(self) -> None:
        village = self.village
        if village.unburied:
            return
        victories = [win(village, self.outcome) for win in self.rules.sudden_wins]
        if Call.SHOOT not in village.queue:
            victories += [win(village) for win in self.rules.wins]
        if village.ends_when_decided:
            victories.append(self.rules.foregone(village))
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
            outcome.dying = [at for at in self._dying() if at not in self._dying_before]
        return outcome

    def _dying(self) -> list[int]:
        hooks = self.rules.dusk_deaths
        return [kill.player.position for dying in hooks for kill in dying(self.village)]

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
        self._when = "dawn"
        self._settle_the_night()
        self._keep_up()

    def _morning(self) -> None:
        village = self.village
        village.is_morning_due = False
        village.queue += [power.call for power in self.rules.day if power.is_called(village)]
        self._age_marks()
        for hook in self.rules.morning:
            hook(village, self.outcome)

    def _dusk(self) -> None:
        village = self.village
        self._when = "dusk"
        for dying in self.rules.dusk_deaths:
            self.kill(next(iter(dying(village)), None))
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
                player.marks = _aged(player.marks, turn)
            elif player.laid_aside:
                player.laid_aside = _aged(player.laid_aside, turn)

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

    def _bury_the_waiting(self) -> None:
        village = self.village
        for _ in range(len(village.unburied)):
            player = village.players[village.unburied.pop(0)]
            assert player.died_of
            self._bury(Kill(player, player.died_of))
        # If these deaths have caused more, those are buried before any shot or succession.
        village.queue.sort(key=lambda call: call is not Call.BURY)

    def _settle_the_night(self) -> None:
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
        had, lasting = player.marks, [mark for mark in player.marks if mark.phases is None]
        # One who has been killed stays a lover, for the victory. One who has left does not.
        player.marks = [m for m in lasting if cause is Cause.MASTER and m.name != MarkName.SHERIFF]
        player.laid_aside = [mark for mark in had if mark not in player.marks]

    def _settle(self, bite: Bite) -> None:
        village = self.village
        for by, saves, unless in self.rules.bites:
            if not any(exception(village, bite) for exception in unless) and saves(village, bite):
                self.outcome.rescued.append(Rescued(bite.victim.position, by))
                return
        self.kill(Kill(bite.victim, bite.by))

    def _record(self, kill: Kill) -> None:
        kill.player.alive, kill.player.died_of = False, kill.cause
        self.outcome.deaths.append(Death(kill.player.position, kill.cause, self._when))

    def _bury(self, kill: Kill) -> None:
        player = kill.player
        player.revealed |= self.village.options.reveal_on_death
        for consequence in self.rules.consequences:
            self.kill(consequence(self.village, kill))
        player.marks = [mark for mark in player.marks if mark.phases is None]
