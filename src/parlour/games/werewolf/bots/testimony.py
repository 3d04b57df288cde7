"""Who has claimed and reported what, and whose words cannot all be true."""

from collections import Counter
from typing import NamedTuple

from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.knowledge.chronicle import Chronicle, Said
from parlour.games.werewolf.knowledge.square import Square
from parlour.games.werewolf.knowledge.statements import REPORTS, Citation, Reason, claimed_in
from parlour.games.werewolf.rulesets import CARDS, WOLF_ROLES


class Grounds(NamedTuple):
    reason: Reason
    cites: Citation | None = None


class Testimony:
    def __init__(self, square: Square, chronicle: Chronicle) -> None:
        self._cards = {at: player.role for at, player in enumerate(square.players) if player.role}
        self._dealt = square.cast and Counter(square.spare_cards) + Counter(square.cast)
        self._face_up = Counter(self._cards.values())
        self.claims: dict[int, Role] = {}
        """Each player's latest."""
        self.claimed_on: dict[int, int] = {}
        """The day on which they first made it."""
        self.self_betrayed: dict[int, Grounds] = {}
        """Those who have confessed or contradicted themselves. Nothing else they say counts."""
        reports: dict[tuple[int, str, int], Said] = {}
        for said in chronicle.said:
            if role := claimed_in(statement := said.statement):
                self._hear_a_claim(said, role)
            if statement.power:
                first = reports.setdefault((said.speaker, statement.power, statement.night), said)
                if first.statement != statement:
                    twice = Grounds("two-reports", Citation(statement.night))
                    self.self_betrayed.setdefault(said.speaker, twice)
        self.reports = [said for said in reports.values() if self._is_meant(said)]
        self._claimants: dict[Role, list[int]] = {}
        for at, role in self.claims.items():
            if at not in self._cards and at not in self.self_betrayed:
                self._claimants.setdefault(role, []).append(at)

    def copies_left(self, role: Role) -> int:
        """Among the cards that are face down."""
        return (self._dealt[role] if self._dealt else CARDS[role].most) - self._face_up[role]

    def claimants(self, role: Role) -> list[int]:
        return self._claimants.get(role, [])

    def is_contested(self, player: int) -> bool:
        role = self.claims.get(player)
        return role is not None and (
            player in self.self_betrayed or len(self.claimants(role)) > self.copies_left(role)
        )

    def lie_of(self, player: int) -> Grounds | None:
        """What anybody can see is wrong with their words."""
        if (role := self.claims.get(player)) is None or player in self.self_betrayed:
            return self.self_betrayed.get(player)
        holders = [at for at, card in self._cards.items() if card is role]
        if holders and player not in holders and self.copies_left(role) <= 0:
            if len(holders) > 1:
                return Grounds("none-left", Citation(self.claimed_on[player], role=role))
            return Grounds("false-claim", Citation(self.claimed_on[player], holders[0], role))
        for said in self.reports:
            if said.speaker == player and self._is_disproved(said):
                cites = Citation(said.statement.night, said.statement.player)
                return Grounds("false-report", cites)
        return None

    def is_credible(self, report: Said) -> bool:
        if card := self._cards.get(report.speaker):
            return card is claimed_in(report.statement)
        return self.lie_of(report.speaker) is None

    def _hear_a_claim(self, said: Said, role: Role) -> None:
        speaker, earlier = said.speaker, self.claims.get(said.speaker)
        if role in WOLF_ROLES:
            self.self_betrayed[speaker] = Grounds("confessed", Citation(said.turn))
        elif earlier and earlier is not role and not _may_give_way_to_another(earlier):
            changed = Grounds("changed-claim", Citation(self.claimed_on[speaker], role=earlier))
            self.self_betrayed.setdefault(speaker, changed)
        if earlier is not role:
            self.claims[speaker], self.claimed_on[speaker] = role, said.turn

    def _is_meant(self, report: Said) -> bool:
        """An innocent whose card has shown another role was only fooling."""
        card = self._cards.get(report.speaker)
        is_fooling = card and card is not claimed_in(report.statement) and card not in WOLF_ROLES
        return not is_fooling and report.speaker not in self.self_betrayed

    def _is_disproved(self, said: Said) -> bool:
        statement = said.statement
        assert statement.power
        if statement.player not in self._cards or statement.found_wolf is None:
            return False
        is_a_wolf = self._cards[statement.player] in WOLF_ROLES
        if statement.found_wolf:
            return not is_a_wolf and not REPORTS[statement.power][1].covers_neighbours
        return is_a_wolf


def _may_give_way_to_another(role: Role) -> bool:
    """A power may hide as a plain villager, and some roles take another's card."""
    return role is Role.VILLAGER or CARDS[role].kind == "ambiguous"
