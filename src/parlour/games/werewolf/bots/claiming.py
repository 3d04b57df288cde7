"""When a talking bot tells its role and its nights, and what a wolf tells in their place."""

from parlour.games.werewolf.bots.mind import SEERS, Mind
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.knowledge.statements import REPORTS, Statement, true_reports
from parlour.games.werewolf.rulesets import CARDS, WOLF_ROLES

_DARING = 0.6
_MOST_REPORTS_A_DAY = 3
_CLEARS = next(ask for ask, (_, report) in REPORTS.items() if report.clears_target)


class Claimant:
    def __init__(self, mind: Mind) -> None:
        self.mind, self.evidence, self.me = mind, mind.evidence, mind.position
        self.others = [at for at in self.evidence.living if at != self.me]
        self._findings = [each for each in true_reports(mind.clues) if each.player in self.others]
        self._findings += [
            Statement("report", target.player, None, _CLEARS, deed.turn)
            for deed in mind.me.deeds
            for target in deed.targets
            if target.heal and target.player in self.others
        ]
        trial = mind.view.trial
        self._is_on_trial = bool(trial and self.me in trial.accused)
        self._is_the_last_chance = len(self.evidence.living) <= 2 * self.evidence.wolves_left + 2
        """One more wrong vote may lose the village the game."""

    @property
    def claim(self) -> Role | None:
        return self.evidence.testimony.claims.get(self.me)

    @property
    def is_caught(self) -> bool:
        return self.evidence.testimony.lie_of(self.me) is not None

    def has_cause_to_claim(self) -> bool:
        if self._is_in_danger():
            return True
        if self.mind.is_wolf:
            return self._is_the_last_chance and self._bluff() in SEERS
        role, testimony = self.mind.card.role, self.evidence.testimony
        if role is Role.VILLAGER or CARDS[role].kind == "lonely":
            return False
        if self._is_the_last_chance:
            return True
        if len(testimony.claimants(role)) >= testimony.copies_left(role):
            return True
        return len(self._findings) >= 4 - 2 * self.mind.temper.bold or any(
            each.found_wolf or each.player in self.evidence.today.in_danger
            for each in self._findings
        )

    def may_have_a_report(self) -> bool:
        return self.claim in SEERS or bool(self.claim and self._findings)

    def answer(self) -> Statement:
        has_much_to_lose = self.mind.card.role in SEERS and not self.mind.is_wolf
        is_coy = self.mind.temper.bold < (0.7 if has_much_to_lose else 0.2)
        is_pressed = self.claim or self.has_cause_to_claim() or self._said_today("decline")
        return (None if is_coy and not is_pressed else self.role()) or Statement("decline")

    def role(self) -> Statement | None:
        if self.is_caught:
            return None
        role = self.mind.card.role
        if role in WOLF_ROLES or CARDS[role].kind == "lonely":
            role = self._bluff() if self.mind.is_wolf else Role.VILLAGER
        role = self.claim or role
        is_in_the_book = self.mind.view.phrasebook and role in self.mind.view.phrasebook.roles
        return Statement("claim", role=role) if is_in_the_book else None

    def report(self) -> Statement | None:
        if self._said_today("report") >= _MOST_REPORTS_A_DAY:
            return None
        own = (said.statement for said in self.evidence.chronicle.said if said.speaker == self.me)
        told = [statement for statement in own if statement.kind == "report"]
        if self.mind.is_wolf:
            return self._false_report(told) if self.claim in SEERS and not self.is_caught else None
        news = [
            report
            for report in self._findings
            if report.power
            and REPORTS[report.power][0] is self.claim
            and all(
                (old.player, old.found_wolf) != (report.player, report.found_wolf) for old in told
            )
        ]
        return max(news, key=lambda report: (bool(report.found_wolf), report.night), default=None)

    def _said_today(self, kind: str) -> int:
        own = self.evidence.today.by_speaker.get(self.me, [])
        return sum(said.statement.kind == kind for said in own)

    def _is_in_danger(self) -> bool:
        return self._is_on_trial or self.me in self.evidence.today.in_danger

    def _bluff(self) -> Role:
        """One wolf at a time claims a power, and only when it has little to lose."""
        book, testimony = self.mind.view.phrasebook, self.evidence.testimony
        is_a_mate_bluffing = any(
            testimony.claims.get(mate, Role.VILLAGER) is not Role.VILLAGER
            for mate in self.mind.pack
            if mate in self.others
        )
        is_daring = self._is_the_last_chance and self.mind.temper.bold > _DARING
        if not book or is_a_mate_bluffing or not (self._is_in_danger() or is_daring):
            return Role.VILLAGER
        powers = [
            role
            for role in book.roles
            if CARDS[role].kind == "villager"
            and testimony.copies_left(role) == CARDS[role].most == 1
        ]
        finds = [said for said in testimony.reports if said.statement.found_wolf]
        accusers = {testimony.claims[s.speaker] for s in finds if s.statement.player == self.me}
        shown = self.evidence.shown
        proven = {testimony.claims[s.speaker] for s in finds if s.statement.player in shown}
        ranked = [role for role in powers if role in accusers - proven]
        unclaimed = [role for role in powers if not testimony.claimants(role)]
        ranked += sorted(unclaimed, key=lambda role: role not in SEERS)
        return ranked[0] if ranked else Role.VILLAGER

    def _false_report(self, told: list[Statement]) -> Statement | None:
        """Of last night. It must fit the public facts, and not name more wolves than are left."""
        book, mind, evidence = self.mind.view.phrasebook, self.mind, self.evidence
        if not (book and book.nights) or any(old.night == book.nights for old in told):
            return None
        power = next(ask for ask, (role, _) in REPORTS.items() if role is self.claim)
        fresh = [
            at
            for at in self.others
            if at not in evidence.shown and all(old.player != at for old in told)
        ]
        accused = sum(bool(old.found_wolf) and old.player in self.others for old in told)
        victims = [at for at in fresh if at not in mind.pack | mind.dear and not mind.vouches(at)]
        if victims and accused < evidence.wolves_left:
            victim = max(
                victims, key=lambda at: mind.belief[at] * (not evidence.testimony.is_contested(at))
            )
            return Statement("report", victim, None, power, book.nights, True)
        friend = min(fresh, key=lambda at: at not in mind.pack, default=None)
        is_safe = friend is not None and not REPORTS[power][1].covers_neighbours
        return Statement("report", friend, None, power, book.nights, False) if is_safe else None
