"""What a talking bot wants to say next, and how urgently."""

from collections.abc import Callable, Collection, Iterable, Iterator
from enum import IntEnum
from typing import Literal, NamedTuple

from parlour.games.werewolf.bots.claiming import Claimant
from parlour.games.werewolf.bots.mind import Mind
from parlour.games.werewolf.bots.reasons import MANNER, to_suspect, to_trust
from parlour.games.werewolf.bots.testimony import Grounds
from parlour.games.werewolf.knowledge.statements import Citation, Statement
from parlour.games.werewolf.knowledge.timed_view import Floor

_TRUSTED, _SUSPECT, _LIKELY_A_WOLF = 0.4, 1.0, 0.5
"""The first two are shares of the chance that any one player is a wolf."""
_OPINIONS_BEFORE_THE_VOTES = 2
_MOST_VOICES_AGAINST_ONE = 3
_FIRM = 0.7
_AS_SUSPECT = 0.5
"""Somebody with this share of the top suspect's chance is as good a choice."""


class Urgency(IntEnum):
    SMALL_TALK = 1
    ACCUSATION = 2
    OPENING = 3
    DEFENCE = 4
    SECOND_THOUGHTS = 5
    """From here up, a bot speaks even if the day has had its share of talk."""
    CLAIM = 6
    REPORT = 7
    REGRET = 8
    """It opens a day."""
    OBJECTION = 9
    ANSWER = 10


class Bid(NamedTuple):
    urgency: Urgency
    words: Callable[[], Statement | None]
    """Worked out only for the bot that gets the floor. It may find that it has nothing to say."""


class Speaker:
    def __init__(self, mind: Mind, people: Collection[int]) -> None:
        self.mind, self.evidence, self.me = mind, mind.evidence, mind.position
        self.people, self.claimant = people, Claimant(mind)
        self.others = self.claimant.others

    def bids(self) -> Iterator[Bid]:
        today, claimant = self.evidence.today, self.claimant
        if question := today.questions.get(self.me):
            is_for_a_role = question.statement.asks_for == "role"
            yield Bid(Urgency.ANSWER, claimant.answer if is_for_a_role else self._name_a_suspect)
        if claimant.may_have_a_report():
            yield Bid(Urgency.REPORT, claimant.report)
        if claimant.claim is None and claimant.has_cause_to_claim():
            yield Bid(Urgency.CLAIM, claimant.role)
        if self.evidence.testimony.self_betrayed:
            yield Bid(Urgency.OBJECTION, self._object)
        if charge := today.charges.get(self.me):
            if charge.speaker in self.people:
                yield Bid(Urgency.SECOND_THOUGHTS, self._deny)
            elif not today.kinds["deny"] or self.me in today.in_danger:
                yield Bid(Urgency.DEFENCE, self._deny)
        if self.me in today.behind_the_news:
            yield Bid(Urgency.SECOND_THOUGHTS, self._take_sides)
        elif self.me not in today.stances:
            yield Bid(
                Urgency.SECOND_THOUGHTS if self._is_news() else Urgency.ACCUSATION, self._take_sides
            )
        if not today.said:
            yield Bid(Urgency.REGRET, self._regret)
        if self.me not in today.by_speaker:
            opinions = today.kinds["suspect"] + today.kinds["trust"] + today.kinds["ask"]
            is_early = opinions < _OPINIONS_BEFORE_THE_VOTES
            yield Bid(Urgency.OPENING if is_early else Urgency.SMALL_TALK, self._opinion)

    def on_the_floor(self, floor: Floor, *, is_opening: bool) -> Statement | None:
        """An accuser gives a reason. The accused says who they are, and what they have found."""
        if floor.purpose == "accusation":
            if not is_opening:
                return self.claimant.report()
            given = {said.statement.reason for said in self.evidence.today.against(floor.accused)}
            grounds = self._grounds_against(floor.accused) or [Grounds("hunch")]
            reason, cites = min(grounds, key=lambda each: each.reason in given)
            return Statement("suspect", floor.accused, reason=reason, cites=cites)
        if self.claimant.claim is None:
            return self.claimant.role()
        if floor.purpose == "defence" and is_opening:
            return self.claimant.report() or self._deny() or self.claimant.role()
        return self.claimant.report() or self._deny() or self._take_sides()

    def _is_news(self) -> bool:
        """Somebody has just been named as a wolf, or caught in a lie."""
        return any(
            said.statement.names_a_wolf or said.speaker in self.evidence.testimony.self_betrayed
            for said in self.evidence.today.said[-3:]
        )

    def _object(self) -> Statement | None:
        """Somebody must point out a contradiction, even on a day with a surer wolf."""
        given = {(s.statement.player, s.statement.reason) for s in self.evidence.chronicle.said}
        for liar, (reason, cites) in self.evidence.testimony.self_betrayed.items():
            is_a_stranger = liar in self.others and liar not in self.mind.pack | self.mind.dear
            if is_a_stranger and (liar, reason) not in given:
                return Statement("suspect", liar, reason=reason, cites=cites)
        return None

    def _regret(self) -> Statement | None:
        """Of its opinion on somebody whose card has been shown since the last discussion."""
        evidence, turn = self.evidence, self.evidence.square.turn
        dead = [at for at, died in evidence.chronicle.day_deaths.items() if died == turn - 1]
        dead += [at for at, died in evidence.chronicle.dawn_deaths.items() if died == turn]
        for player in filter(evidence.shown.__contains__, dead):
            opinion = evidence.opinions.get((self.me, player))
            if opinion and evidence.shown[player] != opinion.statement.is_an_accusation:
                was_a_wolf, cites = evidence.shown[player], Citation(opinion.turn)
                return Statement("regret", player, found_wolf=was_a_wolf, cites=cites)
        return None

    def _deny(self) -> Statement | None:
        """Once a day, or once to each person."""
        today = self.evidence.today
        if (charge := today.charges.get(self.me)) is None:
            return None
        own = (said.statement for said in today.by_speaker.get(self.me, []))
        denied = [statement.player for statement in own if statement.kind == "deny"]
        if charge.speaker in denied or (denied and charge.speaker not in self.people):
            return None
        reason, cites = next(self._sound(to_trust(self.evidence, self.me)), (None, None))
        return Statement("deny", charge.speaker, reason=reason, cites=cites)

    def _take_sides(self) -> Statement | None:
        """A timid bot only voices a suspicion, unless it is fairly sure."""
        mind, today = self.mind, self.evidence.today
        earlier = today.stances.get(self.me)
        target = self._top_suspect() if earlier is None else mind.favourite(self.others)
        if target is None or target == earlier or not mind.wants_out(target):
            return None
        if earlier is None and today.voices_against[target] >= _MOST_VOICES_AGAINST_ONE:
            return None
        is_firm = mind.temper.bold + mind.belief[target] > _FIRM or self.me in today.intentions
        return self._accuse("vote" if is_firm else "suspect", target)

    def _name_a_suspect(self) -> Statement | None:
        return (
            None if (suspect := self._top_suspect()) is None else self._accuse("suspect", suspect)
        )

    def _top_suspect(self) -> int | None:
        """Among those whom it suspects about as much, one with something against them."""
        mind = self.mind
        if (top := mind.favourite(self.others)) is None or self.evidence.today.against(top):
            return top
        close = [at for at in self.others if mind.belief[at] >= _AS_SUSPECT * mind.belief[top]]
        for suspect in [top, *sorted(close, key=lambda at: -mind.belief[at])]:
            if mind.wants_out(suspect) and self._grounds_against(suspect):
                return suspect
        return top if mind.wants_out(top) else None

    def _grounds_against(self, player: int) -> list[Grounds]:
        return [*self._sound(to_suspect(self.evidence, self.me, player, self.mind.random))]

    def _accuse(self, kind: Literal["suspect", "vote"], player: int) -> Statement:
        """With a reason that nobody has given today. Failing that, it agrees with who gave one."""
        earlier = self.evidence.today.against(player)
        given = {said.statement.reason for said in earlier}
        grounds = self._grounds_against(player)
        allies = [
            said.speaker
            for said in earlier
            if said.speaker != self.me and self.mind.belief[said.speaker] < _LIKELY_A_WOLF
        ]
        fresh = [each for each in grounds if each.reason not in given]
        is_chatty = self.mind.random.random() < self.mind.temper.talkative / 2
        has_more_to_say = (
            fresh and fresh[0].reason not in MANNER and (fresh[0] == grounds[0] or is_chatty)
        )
        if allies and not has_more_to_say:
            fresh = [Grounds("agree", Citation(self.evidence.square.turn, allies[0]))]
        reason, cites = (*fresh, *grounds, Grounds("hunch"))[0]
        return Statement(kind, player, reason=reason, cites=cites)

    def _sound(self, grounds: Iterable[Grounds]) -> Iterator[Grounds]:
        """It does not cite a report by somebody whom it takes for a wolf."""
        for each in grounds:
            source = each.cites.player if each.cites else None
            is_hearsay = each.reason in ("named-wolf", "cleared") and source is not None
            if not (is_hearsay and self.mind.belief[source or 0] >= _LIKELY_A_WOLF):
                yield each

    def _opinion(self) -> Statement | None:
        """The kind that has been heard least today comes first."""
        ways = {"suspect": self._suspect, "trust": self._trust, "ask": self._ask}
        heard, luck = self.evidence.today.kinds, self.mind.random.random
        for kind in sorted(ways, key=lambda kind: heard[kind] + luck()):
            if statement := ways[kind]():
                return statement
        return None

    def _usual_chance(self) -> float:
        return self.evidence.wolves_left / len(self.evidence.living)

    def _suspect(self) -> Statement | None:
        """Only with something new to go on."""
        said = self._name_a_suspect()
        if said is None or said.player is None or said.reason in ("hunch", "agree"):
            return None
        is_new = not self.evidence.today.against(said.player)
        is_meant = self.mind.belief[said.player] >= _SUSPECT * self._usual_chance()
        return said if is_new and is_meant else None

    def _trust(self) -> Statement | None:
        evidence, belief = self.evidence, self.mind.belief
        bar = _TRUSTED * (0.5 + self.mind.temper.credulous) * self._usual_chance()
        praised = {s.statement.player for s in evidence.today.said if s.statement.kind == "trust"}
        for friend in sorted(self.others, key=belief.__getitem__):
            if belief[friend] > bar:
                break
            earlier = evidence.opinions.get((self.me, friend))
            is_known = earlier and earlier.statement.kind == "trust"
            if friend in praised or friend in evidence.shown or is_known:
                continue
            for reason, cites in self._sound(to_trust(evidence, friend)):
                return Statement("trust", friend, reason=reason, cites=cites)
        return None

    def _ask(self) -> Statement | None:
        """People are drawn in first. Only a suspect is asked for a role, which may cost a life."""
        today, claims = self.evidence.today, self.evidence.testimony.claims
        asked = {said.statement.player for said in today.said if said.statement.kind == "ask"}
        if today.questions or len(asked) > 1:
            return None
        fresh = [at for at in self.others if at not in asked]
        is_pressing = self.evidence.square.turn > 1 or bool(asked)
        if is_pressing and self.mind.random.random() < self.mind.temper.bold:
            suspect = self.mind.favourite(fresh)
            if suspect not in claims and self.mind.wants_out(suspect):
                return Statement("ask", suspect)
        silent = [at for at in fresh if at not in today.by_speaker]
        if candidates := [at for at in silent if at in self.people] or silent:
            return Statement("ask", self.mind.random.choice(candidates), asks_for="suspect")
        return None
