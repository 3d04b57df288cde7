"""What the public record says about who is a wolf.

Each fact multiplies the odds that one player is a wolf, or that two both are. No lie has odds of
zero, because people lie for fun.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from parlour.games.werewolf.bots import propagation
from parlour.games.werewolf.bots.debate import Debate
from parlour.games.werewolf.bots.testimony import Testimony
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.knowledge.chronicle import Chronicle, Said
from parlour.games.werewolf.knowledge.square import Square
from parlour.games.werewolf.knowledge.statements import REPORTS, claimed_in
from parlour.games.werewolf.rulesets import CARDS, WOLF_ROLES


class Insight(NamedTuple):
    """What somebody knows beside the public record."""

    known: tuple[tuple[int, bool], ...] = ()
    """Whether each of these is a wolf."""
    hunches: tuple[tuple[int, float], ...] = ()
    groups: tuple[tuple[int, ...], ...] = ()
    """Each holds a wolf."""


class Reckoning(NamedTuple):
    settled: dict[int, bool]
    odds: dict[int, float]
    """Of everybody else."""
    wolves: float
    """Among those."""


class Odds(NamedTuple):
    """How likely something is if the first, the second or both are wolves, against neither."""

    first: float
    second: float
    both: float


VOTES_FOR = Odds(1.0, 1.2, 0.3)
JOINS_A_CROWD = Odds(1.0, 1.2, 1.0)
"""Even a wolf joins a large one against a mate."""
SPEAKS_AGAINST = Odds(1.0, 1.05, 0.5)
SPEAKS_FOR = Odds(1.0, 0.9, 1.2)
NAMES_AS_WOLF = Odds(30.0, 90.0, 8.0)
NAMES_AS_INNOCENT = Odds(1.0, 0.02, 1.0)
NAMES_AMONG_OTHERS = Odds(1.5, 2.5, 1.5)
RIVAL_CLAIMS = Odds(50.0, 50.0, 15.0)
SOLE_CLAIM, UNCHECKED_CLAIM, FALSE_CLAIM = 0.05, 0.6, 40.0
LARGEST_TELLING_CROWD = 7
DIED_AT_NIGHT = 0.1
PLAYERS_FOR_A_WOLF = 4.5
_OPINIONS = {"suspect": SPEAKS_AGAINST, "vote": SPEAKS_AGAINST, "trust": SPEAKS_FOR}


class Evidence:
    def __init__(self, square: Square, chronicle: Chronicle) -> None:
        self.square, self.chronicle, players = square, chronicle, square.players
        self.living = [at for at, player in enumerate(players) if player.alive]
        self.shown = {at: p.role in WOLF_ROLES for at, p in enumerate(players) if p.role}
        """Whether each card that lies face up is a wolf's."""
        dealt = round(len(players) / PLAYERS_FOR_A_WOLF)
        if square.cast:
            dealt = sum(count for role, count in square.cast.items() if role in WOLF_ROLES)
        self.wolves_left = max(1, dealt - sum(self.shown.values()))
        """Among those whose card is face down. While the game goes on, there is one."""
        self.may_have_turned = not square.cast or any(CARDS[r].changes_sides for r in square.cast)
        self._weigh_the_record()
        self._take_stock()

    def hear_the_latest(self) -> None:
        """For a statement that has been added to the chronicle."""
        if claimed_in((said := self.chronicle.said[-1]).statement):
            self._weigh_the_record()
        else:
            self._weigh_opinion(said)
        self._take_stock()

    def _take_stock(self) -> None:
        self.today = Debate(self.chronicle.said_in(self.square.turn), self.living)
        self._reckonings: dict[Insight, Reckoning] = {}

    def ring(self, player: int, turn: int, *, at_night: bool) -> list[int]:
        """The player's two neighbours in that turn."""
        dawn, day, count = self.chronicle.dawn_deaths, self.chronicle.day_deaths, len(self._own)
        others = [
            at
            for at in ((player + step) % count for step in range(1, count))
            if day.get(at, turn) >= turn and dawn.get(at, turn + 1) >= turn + (not at_night)
        ]
        return [others[0], others[-1]] if len(others) > 1 else others

    def growls_beside(self, player: int) -> Iterator[tuple[list[int], bool]]:
        """If this player is what the growls are about: each dawn's neighbours, and its growl."""
        last = self.square.turn - (self.square.phase == "night")
        last = min(last, self.chronicle.day_deaths.get(player, last))
        for turn in range(1, min(last + 1, self.chronicle.dawn_deaths.get(player, last + 1))):
            yield self.ring(player, turn, at_night=False), turn in self.chronicle.growls

    def reckon(self, insight: Insight) -> Reckoning:
        """Most players know nothing of their own, and so share one."""
        if insight not in self._reckonings:
            self._reckonings[insight] = self._reckon(insight)
        return self._reckonings[insight]

    def _reckon(self, insight: Insight) -> Reckoning:
        known, hunches = dict(insight.known), dict(insight.hunches)
        settled = known | self.shown
        own = {at: odds * hunches.get(at, 1) for at, odds in self._own.items() if at not in settled}
        for wolf in (at for at, is_wolf in settled.items() if is_wolf):
            for other, link in self._links[wolf].items():
                if other in own:
                    own[other] *= link
        found = sum(is_wolf for at, is_wolf in known.items() if at not in self.shown)
        is_one_alive = any(known.get(at) for at in self.living)
        wolves = min(max(self.wolves_left - found, 0.1 if is_one_alive else 1), 0.9 * len(own))
        unexplained = [
            [at for at in group if at in own]
            for group in insight.groups
            if not any(map(settled.get, group))
        ]
        odds = propagation.propagate(own, self._links, wolves, unexplained) if own else {}
        return Reckoning(settled, odds, wolves)

    def _weigh_the_record(self) -> None:
        self.testimony = Testimony(self.square, self.chronicle)
        self.opinions: dict[tuple[int, int], Said] = {}
        """The latest, by its speaker and whom it is about."""
        self._own = dict.fromkeys(range(len(self.square.players)), 1.0)
        self._links: dict[int, dict[int, float]] = defaultdict(dict)
        for victim in self.chronicle.dawn_deaths:
            self._own[victim] *= DIED_AT_NIGHT
        for vote in self.chronicle.votes:
            counts = Counter(vote.ballots.values())
            for voter, candidate in vote.ballots.items():
                is_a_crowd = counts[candidate] > LARGEST_TELLING_CROWD
                self._weigh(voter, candidate, JOINS_A_CROWD if is_a_crowd else VOTES_FOR)
        for said in self.chronicle.said:
            self._weigh_opinion(said)
        for said in self.testimony.reports:
            self._weigh_report(said)
        for claimant, role in self.testimony.claims.items():
            self._weigh_claim(claimant, role)

    def _weigh_opinion(self, said: Said) -> None:
        if (odds := _OPINIONS.get(said.statement.kind)) and said.statement.player is not None:
            pair = said.speaker, said.statement.player
            if earlier := self.opinions.get(pair):
                self._weigh(*pair, Odds(*(1 / each for each in _OPINIONS[earlier.statement.kind])))
            self.opinions[pair] = said
            self._weigh(*pair, odds)

    def _weigh_claim(self, claimant: int, role: Role) -> None:
        rivals, copies = self.testimony.claimants(role), self.testimony.copies_left(role)
        if claimant in self.testimony.self_betrayed:
            self._own[claimant] *= FALSE_CLAIM
            return
        if CARDS[role].explains_growls and self.square.players[claimant].role in (None, role):
            for neighbours, has_growled in self.growls_beside(claimant):
                self._weigh_group(claimant, neighbours, has_growled)
        if claimant in self.shown:
            return
        if copies <= 0:
            self._own[claimant] *= FALSE_CLAIM
        elif len(rivals) > copies == 1:
            for rival in rivals[rivals.index(claimant) + 1 :]:
                self._weigh(claimant, rival, RIVAL_CLAIMS)
        elif len(rivals) > copies:
            self._own[claimant] *= 2
        elif role is not Role.VILLAGER:
            is_in_play = role in (self.square.cast or ())
            are_all_seen = len({*self.living, *self.shown}) == len(self._own)
            self._own[claimant] *= SOLE_CLAIM if is_in_play and are_all_seen else UNCHECKED_CLAIM

    def _weigh_report(self, said: Said) -> None:
        statement, target = said.statement, said.statement.player
        assert statement.power
        assert target is not None
        _, report = REPORTS[statement.power]
        beside = self.ring(target, statement.night, at_night=True) * report.covers_neighbours
        if report.finds or report.clears_target:
            self._weigh_group(said.speaker, [target, *beside], bool(statement.found_wolf))

    def _weigh_group(self, speaker: int, group: list[int], has_wolf: bool) -> None:
        accusation = NAMES_AS_WOLF if len(group) == 1 else NAMES_AMONG_OTHERS
        if not (has_wolf and len(group) > 1 and any(map(self.shown.get, group))):
            for player in group:
                self._weigh(speaker, player, accusation if has_wolf else NAMES_AS_INNOCENT)

    def _weigh(self, one: int, other: int, odds: Odds) -> None:
        if one != other:
            self._own[one] *= odds.first
            self._own[other] *= odds.second
            link = self._links[one].get(other, 1) * odds.both / (odds.first * odds.second)
            self._links[one][other] = self._links[other][one] = link
