"""What a talking bot believes, and whom it picks. It has its seat's view and the public record."""

from collections import Counter
from functools import cached_property
from random import Random

from parlour.games.werewolf.bots import propagation
from parlour.games.werewolf.bots.evidence import FALSE_CLAIM, SOLE_CLAIM, Evidence, Insight
from parlour.games.werewolf.bots.quiet import QuietBot
from parlour.games.werewolf.bots.temperament import Temperament
from parlour.games.werewolf.engine.questions import Aim, Question
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.knowledge.statements import (
    POWER_BEHIND,
    REPORTS,
    finding_of,
)
from parlour.games.werewolf.knowledge.timed_view import TimedView
from parlour.games.werewolf.rulesets import CARDS, MILLERS_HOLLOW

SURE_ENOUGH_TO_KILL = 0.55
LOST_CAUSE = 0.8
"""A wolf gives up a mate whom the village suspects this much."""
CHANGE_OF_MIND = 0.15
FOLLOWS_OTHERS = 0.9
SAFE_LEAD = 2
SHOW_PAYS_AMONG = 9
"""With this few alive, a wolf votes for a mate whenever that is safe, and with more about as often
as chance would. This decides a long game: never would give the pack away, and every day would make
the wolves look the most innocent of all."""
SPARES_BELOW = 0.6
"""Of the chance that any one player is a wolf."""
PROTECTS_THE_OBVIOUS = 0.8
MAY_HAVE_TURNED = 0.05
_NEVER = -10.0
SEERS = frozenset(role for role, report in REPORTS.values() if report.finds)
"""The roles that find wolves."""
_PROTECTORS = [
    power.role
    for power in MILLERS_HOLLOW.asks.values()
    if power.role and power.bot_picks is Aim.MOST_AT_RISK
]


class Mind(QuietBot):
    """For the quiet bot's choices, it puts its own beliefs in place of `suspicion`."""

    def __init__(
        self, view: TimedView, evidence: Evidence, temper: Temperament, random: Random
    ) -> None:
        super().__init__(view, random)
        self.evidence, self.temper, self.card = evidence, temper, self.me.card
        self.clues = [c for at, c in enumerate(self.card.clues) if at not in self.card.outdated]
        self.pack = self._told("pack") | {self.position} if self.is_wolf else set()
        self.dear = self._told("lover", "model") | {self.position}
        """Those whose death would ruin it."""
        if self.is_wolf:
            self.dear -= self._told("model") - self._told("lover")

    def rethink(self) -> None:
        vars(self).pop("belief", None)

    @cached_property
    def belief(self) -> dict[int, float]:
        """Who is a wolf. A wolf believes what the role that it pretends to have would."""
        settled, odds, wolves = self.evidence.reckon(self._insight())
        wits, impressions = self.temper.wits, self.temper.impressions
        own = {at: each**wits * impressions[at] for at, each in odds.items() if at != self.position}
        chances = propagation.chances(own, min(wolves, 0.9 * len(own)))
        return chances | {at: float(wolf) for at, wolf in settled.items()} | {self.position: 0}

    def _insight(self) -> Insight:
        testimony, me = self.evidence.testimony, self.position
        known, hunches, groups = dict[int, bool](), dict[int, float](), list[tuple[int, ...]]()
        if me in testimony.claims or any(me == said.statement.player for said in testimony.reports):
            known[me] = False
        elif not self.is_wolf and testimony.copies_left(self.card.role) == 1:
            hunches = dict.fromkeys(testimony.claimants(self.card.role), FALSE_CLAIM / SOLE_CLAIM)
        for players, has_wolf in () if self.is_wolf else self._findings():
            known[me] = False
            if has_wolf and len(players) > 1:
                groups.append(tuple(players))
            elif self.evidence.may_have_turned and not has_wolf:
                hunches |= dict.fromkeys(players, MAY_HAVE_TURNED)
            else:
                known |= dict.fromkeys(players, has_wolf)
        return Insight(tuple(known.items()), tuple(hunches.items()), tuple(groups))

    def favourite(self, candidates: list[int]) -> int | None:
        """Whom it wants out. It keeps to what it has said unless it has a good reason."""
        today, belief = self.evidence.today, self.belief
        plans = today.stances | {ballot.voter: ballot.candidate for ballot in self.open_votes()}
        follows = FOLLOWS_OTHERS * (0.2 + self.temper.credulous) / len(self.evidence.living)
        wishes = {at: self._wish_to_vote_out(at) for at in candidates if at != self.position}
        for voter, candidate in plans.items():
            if candidate in wishes:
                is_own = voter == self.position
                wishes[candidate] += CHANGE_OF_MIND if is_own else follows * (1 - belief[voter])
        return max(wishes, key=wishes.__getitem__, default=None)

    def _wish_to_vote_out(self, player: int) -> float:
        if player in self.dear or (player in self.pack and self.belief[player] < LOST_CAUSE):
            return _NEVER + self.belief[player] if player in self.pack else 2 * _NEVER
        return self.belief[player]

    def vouches(self, player: int) -> bool:
        """It has said today that it trusts them."""
        opinion = self.evidence.opinions.get((self.position, player))
        is_of_today = opinion and opinion.turn == self.view.square.turn
        return bool(opinion and is_of_today and opinion.statement.kind == "trust")

    def hunch(self) -> int | None:
        return self.favourite(self.view.step.asked)

    def nominee(self) -> int | None:
        choice = self.favourite(self.view.step.asked)
        return choice if self.wants_out(choice) else None

    def wants_out(self, player: int | None) -> bool:
        """It spares its own, and anybody whom it trusts more than most."""
        if player is None or self._wish_to_vote_out(player) < 0:
            return False
        usual = self.evidence.wolves_left / len(self.evidence.living)
        return self.is_wolf or self.belief[player] >= SPARES_BELOW * usual

    def ballot(self) -> int | None:
        if self.is_an_honour():
            self._suspect_in_earnest()
            return super().ballot()
        favourite = self.favourite(self.view.step.tiles)
        is_scheming = self.is_wolf and self.random.random() < self.temper.wits
        return self._tactical_vote(favourite) if is_scheming else favourite

    def _tactical_vote(self, favourite: int | None) -> int | None:
        """It saves a mate if it can. If its vote changes nothing, one for a mate looks good."""
        stances = self.evidence.today.stances
        plans = stances | {ballot.voter: ballot.candidate for ballot in self.view.ballots}
        votes = Counter(candidate for voter, candidate in plans.items() if voter != self.position)
        tiles = [at for at in self.view.step.tiles if at not in self.dear]
        mate = max((at for at in tiles if at in self.pack), key=votes.__getitem__, default=None)
        victim = max(
            (at for at in tiles if at not in self.pack), key=votes.__getitem__, default=None
        )
        if mate is None or victim is None or 2 * len(plans) < len(self.view.step.asked):
            return favourite
        hands = 1 + sum(
            at not in plans for at in self.pack & set(self.view.step.asked) - {self.position}
        )
        lead = votes[mate] - votes[victim]
        if lead >= hands:
            return mate
        if lead >= -1:
            return victim
        mates, living = len(self.pack.intersection(tiles)), len(self.evidence.living)
        show_pays = max((SHOW_PAYS_AMONG / living) ** 4, mates / living)
        is_for_show = lead < -SAFE_LEAD and self.random.random() < show_pays
        return mate if is_for_show and self.position not in stances else favourite

    def public_choice(self) -> list[int | None]:
        self._suspect_in_earnest()
        return super().public_choice()

    def pick(self, question: Question, targets: list[int]) -> int | None:
        aim = MILLERS_HOLLOW.asks[question.ask].bot_picks
        if aim is Aim.MOST_AT_RISK and self.random.random() < PROTECTS_THE_OBVIOUS:
            return max(targets, key=lambda at: self._threat_to_wolves(at) - self.belief[at])
        self._suspect_in_earnest()
        if aim is Aim.ENEMY_OR_RARELY_A_STRANGER and not self.has_an_enemy_among(targets):
            return None
        return super().pick(question, targets)

    def _suspect_in_earnest(self) -> None:
        living = self.evidence.living
        if self.is_wolf:
            self.suspicion = {at: self._threat_to_wolves(at) for at in living}
        else:
            self.suspicion = {at: self.belief[at] - SURE_ENOUGH_TO_KILL for at in living}
        self.suspicion |= dict.fromkeys(self.pack | self.dear, _NEVER)

    def _threat_to_wolves(self, player: int) -> float:
        """A contested claimant is left alone, because their card would expose the rival."""
        testimony, whim = self.evidence.testimony, 0.3 / self.temper.wits**4
        claim, threat = testimony.claims.get(player), 1 + whim * self.random.random()
        if testimony.is_contested(player):
            return threat - 2
        if claim in SEERS:
            threat += -1 if self.is_wolf and self._is_likely_protected(player) else 3
        elif claim and claim is not Role.VILLAGER:
            threat += -2 if CARDS[claim].is_bad_prey else 2 if claim in _PROTECTORS else 0.5
        return threat - 3 * self.belief[player] * self.is_wolf

    def _is_likely_protected(self, player: int) -> bool:
        """On the night after a claim, and every other night from then on."""
        testimony = self.evidence.testimony
        since = self.view.square.turn - testimony.claimed_on[player]
        return since % 2 == 1 and any(testimony.copies_left(role) > 0 for role in _PROTECTORS)

    def _told(self, *topics: str) -> set[int]:
        return {player for clue in self.clues if clue.topic in topics for player in clue.players}

    def _findings(self) -> list[tuple[list[int], bool]]:
        found = [(c.players, finding_of(c)[1]) for c in self.clues if c.topic in POWER_BEHIND]
        found += [(clue.players, True) for clue in self.clues if clue.topic == "peek"]
        found += [([friend], False) for friend in self._told("siblings") | self.victims_seen()]
        is_able = all(clue.topic != "powerless" for clue in self.clues)
        if CARDS[self.card.role].explains_growls and is_able:
            found += self.evidence.growls_beside(self.position)
        return found
