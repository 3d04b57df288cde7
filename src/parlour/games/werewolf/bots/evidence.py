"""What the public record says about who is a wolf.

Each fact multiplies the odds that one player is a wolf, or that two both are. No lie has odds of
zero, because people lie for fun.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import exp, prod
from typing import NamedTuple

from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.knowledge.chronicle import Chronicle, Said
from parlour.games.werewolf.knowledge.square import Square
from parlour.games.werewolf.knowledge.statements import REPORTS, claimed_in
from parlour.games.werewolf.rulesets import CARDS, WOLF_ROLES


class Odds(NamedTuple):
    """How likely something is if the first, the second or both are wolves, against neither."""

    first: float
    second: float
    both: float


VOTES_FOR = Odds(1.0, 1.2, 0.25)
SPEAKS_AGAINST = Odds(1.0, 1.05, 0.5)
SPEAKS_FOR = Odds(1.0, 0.9, 1.2)
NAMES_AS_WOLF = Odds(30.0, 90.0, 8.0)
NAMES_AS_INNOCENT = Odds(1.0, 0.02, 1.0)
NAMES_AMONG_OTHERS = Odds(1.5, 2.5, 1.5)
RIVAL_CLAIMS = Odds(50.0, 50.0, 15.0)
SOLE_CLAIM, UNCHECKED_CLAIM, FALSE_CLAIM = 0.15, 0.6, 40.0
DIED_AT_NIGHT = 0.1
PLAYERS_FOR_A_WOLF = 4.5
_ROUNDS = 3


class Evidence:
    def __init__(self, square: Square, chronicle: Chronicle) -> None:
        self.square, self.chronicle, players = square, chronicle, square.players
        self.living = [at for at, player in enumerate(players) if player.alive]
        self.shown = {at: p.role in WOLF_ROLES for at, p in enumerate(players) if p.role}
        """Whether each card that lies face up is a wolf's."""
        self.claims: dict[int, Role] = {}
        self.findings: list[Said] = []
        self._own = dict.fromkeys(range(len(players)), 1.0)
        self._links: dict[int, dict[int, float]] = defaultdict(dict)
        self._copies = Counter(square.spare_cards) + Counter(square.cast)
        self._weigh_the_record()

    @property
    def wolves_left(self) -> int:
        """Among those whose card is face down. While the game goes on, there is one."""
        dealt = round(len(self.square.players) / PLAYERS_FOR_A_WOLF)
        if self.square.cast:
            dealt = sum(count for role, count in self.square.cast.items() if role in WOLF_ROLES)
        return max(1, dealt - sum(self.shown.values()))

    def copies_left(self, role: Role) -> int:
        copies = self._copies[role] if self.square.cast else CARDS[role].most
        return copies - sum(player.role is role for player in self.square.players)

    def claimants(self, role: Role) -> list[int]:
        return [at for at, claim in self.claims.items() if claim is role and at not in self.shown]

    def is_contested(self, player: int) -> bool:
        role = self.claims.get(player)
        return role is not None and len(self.claimants(role)) > self.copies_left(role)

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

    def chances(
        self,
        known: Mapping[int, bool],
        hunches: Mapping[int, float],
        groups: Sequence[Sequence[int]] = (),
    ) -> dict[int, float]:
        """Each player's chance of being a wolf, for somebody who also knows these things.

        Each of `groups` holds a wolf. Packs are too many to list, so this passes messages
        between players instead (belief propagation).
        """
        settled = {**known, **self.shown}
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
            for group in groups
            if not any(map(settled.get, group))
        ]
        chances = self._propagate(own, wolves, unexplained) if own else {}
        return chances | {at: float(is_wolf) for at, is_wolf in settled.items()}

    def _propagate(
        self, own: dict[int, float], wolves: float, groups: list[list[int]]
    ) -> dict[int, float]:
        pairs = [
            (one, other, link, [1.0, 1.0])
            for one in own
            for other, link in self._links[one].items()
            if one < other and other in own
        ]
        odds, lifts = dict(own), [dict.fromkeys(group, 1.0) for group in groups]
        scale = _scale_for(odds, wolves, wolves / len(own))
        for _ in range(_ROUNDS if pairs or groups else 0):
            for one, other, link, messages in pairs:
                to_one, to_other = messages
                a, b = scale * odds[one] / to_one, scale * odds[other] / to_other
                messages[:] = (1 + b * link) / (1 + b), (1 + a * link) / (1 + a)
                odds[one] *= messages[0] / to_one
                odds[other] *= messages[1] / to_other
            for lift in lifts:
                _lift_group(lift, odds, scale)
            scale = _scale_for(odds, wolves, scale)
        return {at: scale * each / (1 + scale * each) for at, each in odds.items()}

    def _weigh_the_record(self) -> None:
        for victim in self.chronicle.dawn_deaths:
            self._own[victim] *= DIED_AT_NIGHT
        for vote in self.chronicle.votes:
            for voter, candidate in vote.ballots.items():
                self._weigh(voter, candidate, VOTES_FOR)
        opinions, findings = {}, {}
        for said in self.chronicle.said:
            statement, speaker = said.statement, said.speaker
            if role := claimed_in(statement):
                self.claims[speaker] = role
            if statement.kind == "report":
                findings[speaker, statement.power, statement.night] = said
            elif statement.kind in ("suspect", "vote", "trust") and statement.player is not None:
                opinions[speaker, statement.player] = statement.kind
        for (speaker, about), kind in opinions.items():
            self._weigh(speaker, about, SPEAKS_FOR if kind == "trust" else SPEAKS_AGAINST)
        self.findings = list(findings.values())
        for said in self.findings:
            self._weigh_report(said)
        for claimant, role in self.claims.items():
            self._weigh_claim(claimant, role)

    def _weigh_claim(self, claimant: int, role: Role) -> None:
        rivals, copies = self.claimants(role), self.copies_left(role)
        if CARDS[role].explains_growls:
            for neighbours, has_growled in self.growls_beside(claimant):
                self._weigh_group(claimant, neighbours, has_growled)
        if claimant in self.shown:
            return
        if role in WOLF_ROLES or copies <= 0:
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
        role, report = REPORTS[statement.power]
        # An innocent whose card has shown another role was only fooling.
        if (
            self.shown.get(said.speaker) is False
            and self.square.players[said.speaker].role is not role
        ):
            return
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


def _scale_for(odds: dict[int, float], wolves: float, scale: float) -> float:
    """The factor on everybody's odds with which the chances add up to the number of wolves."""
    for _ in range(8):
        chances = [scale * each / (1 + scale * each) for each in odds.values()]
        excess = sum(chances) - wolves
        if abs(excess) < 0.03:
            break
        slope = sum(chance * (1 - chance) for chance in chances) + 0.01
        scale *= exp(max(-3.0, min(3.0, -excess / slope)))
    return scale


def _lift_group(lifts: dict[int, float], odds: dict[int, float], scale: float) -> None:
    """A member is the likelier to be the wolf, the likelier the others are to be innocent."""
    innocent = {at: 1 / (1 + scale * odds[at] / lift) for at, lift in lifts.items()}
    all_innocent = prod(innocent.values())
    for at, before in lifts.items():
        lifts[at] = 1 / (1.01 - all_innocent / innocent[at])
        odds[at] *= lifts[at] / before
