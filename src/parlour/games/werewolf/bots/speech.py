"""What a talking bot wants to say next, and how urgently."""

from collections.abc import Callable, Iterator
from enum import IntEnum
from typing import NamedTuple

from parlour.games.werewolf.bots.mind import SEERS, Mind
from parlour.games.werewolf.bots.reasons import to_suspect, to_trust
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.knowledge.statements import REPORTS, Statement, true_reports
from parlour.games.werewolf.knowledge.timed_view import Floor
from parlour.games.werewolf.rulesets import CARDS, WOLF_ROLES

_DARING = 0.6
_TRUSTED, _SUSPECT = 0.06, 0.4


class Urgency(IntEnum):
    SMALL_TALK = 1
    ACCUSATION = 2
    SECOND_THOUGHTS = 3
    """From here up, a bot speaks even if the day has had its share of talk."""
    CLAIM = 4
    REPORT = 5
    ANSWER = 6


class Bid(NamedTuple):
    urgency: Urgency
    words: Callable[[], Statement | None]
    """Worked out only for the bot that gets the floor. It may find that it has nothing to say."""


class Speaker:
    def __init__(self, mind: Mind) -> None:
        self.mind, self.evidence, self.me = mind, mind.evidence, mind.position
        self.turn = mind.view.square.turn
        self.today = self.evidence.chronicle.said_in(self.turn)
        self.own = [said.statement for said in self.today if said.speaker == self.me]
        self.claim = self.evidence.claims.get(self.me)
        self.others = [at for at in self.evidence.living if at != self.me]

    def bids(self) -> Iterator[Bid]:
        if self._is_asked():
            yield Bid(Urgency.ANSWER, self._answer)
        if self.claim in SEERS:
            yield Bid(Urgency.REPORT, self._report)
        if self.claim is None and self._has_cause_to_claim():
            yield Bid(Urgency.CLAIM, self._claim)
        if self.me not in self.mind.intentions:
            is_in_the_thick = any(said.statement.found_wolf for said in self.today[-3:])
            yield Bid(
                Urgency.SECOND_THOUGHTS if is_in_the_thick else Urgency.ACCUSATION, self._vote
            )
        elif self._has_heard_news_since_its_vote():
            yield Bid(Urgency.SECOND_THOUGHTS, self._vote)
        if not self.own:
            is_chatty = self.mind.random.random() < 0.4 * self.mind.temper.talkative
            yield Bid(Urgency.ACCUSATION if is_chatty else Urgency.SMALL_TALK, self._opinion)

    def on_the_floor(self, floor: Floor, *, is_opening: bool) -> Statement | None:
        """An accuser gives a reason. The accused says who they are, and what they have found."""
        if is_opening and floor.purpose == "accusation":
            reason = to_suspect(self.evidence, self.me, floor.accused)
            return Statement("suspect", floor.accused, reason=reason)
        if is_opening:
            return Statement("claim", role=self.claim) if self.claim else self._claim()
        if self.claim in SEERS:
            return self._report()
        return None if floor.purpose == "accusation" else self._opinion()

    def _is_asked(self) -> bool:
        for said in reversed(self.today):
            if said.speaker == self.me and said.statement.kind in ("claim", "report", "decline"):
                return False
            if (said.statement.kind, said.statement.player) == ("ask", self.me):
                return True
        return False

    def _has_heard_news_since_its_vote(self) -> bool:
        for said in reversed(self.today):
            if (said.speaker, said.statement.kind) == (self.me, "vote"):
                return False
            if said.statement.kind in ("claim", "report"):
                return True
        return False

    def _is_in_danger(self) -> bool:
        plans = list(self.mind.intentions.values())
        is_named = any(s.statement.found_wolf and s.statement.player == self.me for s in self.today)
        is_on_trial = self.mind.view.trial and self.me in self.mind.view.trial.accused
        return bool(is_named or is_on_trial) or plans.count(self.me) >= max(
            2, len(self.others) // 3, *map(plans.count, plans)
        )

    def _is_the_last_chance(self) -> bool:
        """One more wrong vote may lose the village the game."""
        return len(self.evidence.living) <= 2 * self.evidence.wolves_left + 2

    def _has_cause_to_claim(self) -> bool:
        if self._is_in_danger():
            return True
        if self.mind.is_wolf:
            return self._is_the_last_chance() and self._bluff() in SEERS
        role = self.mind.card.role
        if role is Role.VILLAGER or CARDS[role].kind == "lonely":
            return False
        if len(self.evidence.claimants(role)) >= self.evidence.copies_left(role):
            return True
        news = [report for report in true_reports(self.mind.clues) if report.player in self.others]
        has_enough = len(news) >= 4 - 2 * self.mind.temper.bold
        return has_enough or self._is_the_last_chance() or any(each.found_wolf for each in news)

    def _answer(self) -> Statement:
        if self.claim:
            return Statement("claim", role=self.claim)
        has_much_to_lose = self.mind.card.role in SEERS and not self.mind.is_wolf
        is_coy = self.mind.temper.bold < (0.7 if has_much_to_lose else 0.2)
        is_pressed = self._has_cause_to_claim() or Statement("decline") in self.own
        return (None if is_coy and not is_pressed else self._claim()) or Statement("decline")

    def _claim(self) -> Statement | None:
        role = self.mind.card.role
        has_a_guilty_card = role in WOLF_ROLES or CARDS[role].kind == "lonely"
        if has_a_guilty_card:
            role = self._bluff() if self.mind.is_wolf else Role.VILLAGER
        is_in_the_book = self.mind.view.phrasebook and role in self.mind.view.phrasebook.roles
        return Statement("claim", role=role) if is_in_the_book else None

    def _bluff(self) -> Role:
        """One wolf at a time claims a power, and only when it has little to lose."""
        book, evidence = self.mind.view.phrasebook, self.evidence
        is_a_mate_bluffing = any(
            evidence.claims.get(mate, Role.VILLAGER) is not Role.VILLAGER
            for mate in self.mind.pack
            if mate in self.others
        )
        is_daring = self._is_the_last_chance() and self.mind.temper.bold > _DARING
        if not book or is_a_mate_bluffing or not (self._is_in_danger() or is_daring):
            return Role.VILLAGER
        powers = [
            role
            for role in book.roles
            if CARDS[role].kind == "villager"
            and evidence.copies_left(role) == CARDS[role].most == 1
        ]
        is_accused_by = {
            evidence.claims[said.speaker]
            for said in evidence.findings
            if said.statement.found_wolf and said.statement.player == self.me
        }
        proven = {
            evidence.claims[said.speaker]
            for said in evidence.findings
            if said.statement.found_wolf and said.statement.player in evidence.shown
        }
        ranked = [role for role in powers if role in is_accused_by - proven]
        unclaimed = [role for role in powers if not evidence.claimants(role)]
        ranked += sorted(unclaimed, key=lambda role: role not in SEERS)
        return ranked[0] if ranked else Role.VILLAGER

    def _report(self) -> Statement | None:
        told = [said.statement for said in self.evidence.findings if said.speaker == self.me]
        if sum(statement.kind == "report" for statement in self.own) >= 3:
            return None
        if self.mind.is_wolf:
            return self._false_report(told)
        news = [
            report
            for report in true_reports(self.mind.clues)
            if report.power
            and REPORTS[report.power][0] is self.claim
            and report.player in self.others
            if all(
                (old.player, old.found_wolf) != (report.player, report.found_wolf) for old in told
            )
        ]
        return max(news, key=lambda report: (report.found_wolf, report.night), default=None)

    def _false_report(self, told: list[Statement]) -> Statement | None:
        """Of last night. It must fit the public facts, and not name more wolves than are left."""
        book, mind = self.mind.view.phrasebook, self.mind
        if not (book and book.nights) or any(old.night == book.nights for old in told):
            return None
        power = next(ask for ask, (role, _) in REPORTS.items() if role is self.claim)
        fresh = [
            at
            for at in self.others
            if at not in self.evidence.shown and all(old.player != at for old in told)
        ]
        accused = sum(bool(old.found_wolf) and old.player in self.others for old in told)
        victims = [at for at in fresh if at not in mind.pack | mind.dear]
        if victims and accused < self.evidence.wolves_left:
            victim = max(
                victims, key=lambda at: mind.belief[at] * (not self.evidence.is_contested(at))
            )
            return Statement("report", victim, None, power, book.nights, True)
        friend = min(fresh, key=lambda at: at not in mind.pack, default=None)
        is_safe = friend is not None and not REPORTS[power][1].covers_neighbours
        return Statement("report", friend, None, power, book.nights, False) if is_safe else None

    def _vote(self) -> Statement | None:
        target = self.mind.favourite(self.others)
        if (
            target is None
            or target == self.mind.intentions.get(self.me)
            or target in self.mind.dear
        ):
            return None
        return Statement("vote", target, reason=to_suspect(self.evidence, self.me, target))

    def _opinion(self) -> Statement | None:
        mind, belief = self.mind, self.mind.belief
        said = [(each.statement.kind, each.statement.player) for each in self.today]
        strangers = [at for at in self.others if at not in mind.pack | mind.dear]
        suspect = mind.favourite(strangers)
        friend = min(self.others, key=belief.__getitem__, default=None)
        if suspect is None or friend is None:
            return None
        is_new_friend = friend not in self.evidence.shown and ("trust", friend) not in said
        reason = to_trust(self.evidence, friend)
        if is_new_friend and belief[friend] < _TRUSTED and reason != "hunch":
            return Statement("trust", friend, reason=reason)
        if belief[suspect] > _SUSPECT and ("suspect", suspect) not in said:
            return Statement("suspect", suspect, reason=to_suspect(self.evidence, self.me, suspect))
        is_open = suspect not in self.evidence.claims and all(kind != "ask" for kind, _ in said)
        return Statement("ask", suspect) if is_open and self.turn > 1 else None
