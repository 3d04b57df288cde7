"""Every reason that a bot gives is true of the public record, whatever a person has said."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import get_args

from parlour.games.interface import EVERYONE, Actor, Context, Refusal, TimeUp
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.knowledge.news import Bulletin
from parlour.games.werewolf.knowledge.statements import Reason, Spoke, Statement
from parlour.games.werewolf.rulesets import WOLF_ROLES
from parlour.games.werewolf.timed import start
from parlour.games.werewolf.timed.game import MillersHollow
from parlour.games.werewolf.timed.moves import Answer, Speak
from parlour.games.werewolf.timed.settings import TimedSettings
from tests.support.timed import random_house_rules

GAME, PERSON = MillersHollow(), 0


class Record:
    """What a watcher has seen so far. It shares no code with the bots."""

    def __init__(self, square):
        self.cast = square.cast and Counter(square.cast) + Counter(square.spare_cards)
        self.cards = {at: player.role for at, player in enumerate(square.players) if player.role}
        self.said, self.ballots = [], []
        self.died_at_dawn, self.died_by_day = {}, {}

    def note(self, event):
        if isinstance(event, Spoke):
            self.said.append(event)
        if isinstance(event, Bulletin):
            self.cards |= {card.player: card.role for card in event.revealed}
            died = self.died_at_dawn if event.occasion == "dawn" else self.died_by_day
            died |= {death.player: event.turn for death in event.deaths}
            if event.call is not Call.ELECT:
                self.ballots += [(event.turn, b.voter, b.candidate) for b in event.ballots]

    def by(self, speaker, turn=None):
        return [e.statement for e in self.said if e.speaker == speaker and turn in (None, e.turn)]

    def claims(self, speaker, turn=None):
        own = (e for e in self.said if e.speaker == speaker and turn in (None, e.turn))
        return [e.claimed for e in own if e.claimed]

    def spoke(self, speaker, turn, about, *kinds):
        return [s for s in self.by(speaker, turn) if s.kind in kinds and s.player == about]

    def reports(self, speaker, night):
        return [s for s in self.by(speaker) if s.kind == "report" and s.night == night]

    def is_wolf(self, player):
        return self.cards.get(player) in WOLF_ROLES

    def is_innocent(self, player):
        return player in self.cards and not self.is_wolf(player)

    def is_believable(self, reporter):
        claims = self.claims(reporter)
        is_taken = self.cast and self.left(claims[-1]) <= 0 and reporter not in self.cards
        is_shown_otherwise = self.cards.get(reporter, claims[-1]) is not claims[-1]
        return not (is_taken or is_shown_otherwise or WOLF_ROLES & {*claims})

    def left(self, role):
        return self.cast[role] - [*self.cards.values()].count(role) if self.cast else 0

    def bears_out(self, spoke):
        me, said, cites = spoke.speaker, spoke.statement, spoke.statement.cites
        who = me if said.kind == "deny" else said.player
        turn, other, role = (cites.turn, cites.player, cites.role) if cites else (None, None, None)
        hostile = "suspect", "vote"
        match said.reason:
            case "hunch":
                return True
            case "agree":
                return other != me and self.spoke(other, spoke.turn, who, *hostile)
            case "confessed":
                return WOLF_ROLES & {*self.claims(who, turn)}
            case "changed-claim":
                return role in self.claims(who, turn) and len({*self.claims(who)}) > 1
            case "two-reports":
                return len({repr(report) for report in self.reports(who, turn)}) > 1
            case "false-claim":
                is_taken = self.cards[other] is role and self.left(role) <= 0
                return is_taken and self.claims(who)[-1] is role
            case "none-left":
                return self.left(role) <= 0 and self.claims(who)[-1] is role
            case "false-report":
                own = [s.found_wolf for s in self.reports(who, turn) if s.player == other]
                return other in self.cards and (not self.is_wolf(other)) in own
            case "named-wolf":
                named = [s.player for s in self.reports(other, turn) if s.found_wolf]
                return who in named and self.is_believable(other)
            case "cleared":
                reports = self.reports(other, turn)
                cleared = [s.player for s in reports if s.found_wolf is False or s.power == "heal"]
                return who in cleared and self.is_believable(other)
            case "rival-claim":
                return (
                    self.claims(who)[-1] is self.claims(other)[-1] is role and self.left(role) < 2
                )
            case "sole-claim":
                claimants = {e.speaker for e in self.said if self.claims(e.speaker)[-1:] == [role]}
                return self.claims(who)[-1] is role and claimants - {*self.cards} <= {who}
            case "backed-wolf":
                return self.is_wolf(other) and self.spoke(who, turn, other, "trust")
            case "spared-wolf":
                is_out = self.is_wolf(other) and self.died_by_day[other] == turn
                return is_out and (turn, who, other) not in self.ballots
            case "voted-out-innocent":
                is_out = self.is_innocent(other) and self.died_by_day[other] == turn
                return is_out and (turn, who, other) in self.ballots
            case "voted-for-wolf":
                return self.is_wolf(other) and (turn, who, other) in self.ballots
            case "wolf-voted-against":
                return self.is_wolf(other) and (turn, other, who) in self.ballots
            case "voted-against-me":
                return (turn, who, me) in self.ballots
            case "victim-accused":
                return self.died_at_dawn[other] == turn + 1 and self.spoke(
                    other, turn, who, *hostile
                )
            case "broke-word":
                return (
                    self.spoke(who, turn, other, "vote") and (turn, who, other) not in self.ballots
                )
            case "accused-me":
                named = [s for s in self.spoke(who, turn, me, "report") if s.found_wolf]
                return named or self.spoke(who, turn, me, *hostile)
            case "declined":
                return self.spoke(who, turn, None, "decline") and not self.claims(who)
            case "groundless":
                charges = self.spoke(who, turn, other, *hostile)
                return any(charge.reason in (None, "hunch") for charge in charges)
            case "silent":
                return not self.by(who)

    def bears_out_regret(self, spoke):
        said = spoke.statement
        if said.found_wolf:
            opinion = self.spoke(spoke.speaker, said.cites.turn, said.player, "trust")
            return opinion and self.is_wolf(said.player)
        opinion = self.spoke(spoke.speaker, said.cites.turn, said.player, "suspect", "vote")
        return opinion and self.is_innocent(said.player)


def anything(view, random):
    book, player = view.phrasebook, random.randrange(len(view.square.players))
    kind = random.choice(["claim", "report", "suspect", "trust", "vote", "ask", "decline"])
    if kind == "report" and book.powers:
        power, night = random.choice(book.powers), random.randint(1, book.nights)
        found = random.random() < 0.5 if power.has_finding else None
        return Statement(kind, player, None, power.power, night, found)
    if kind == "claim":
        return Statement(kind, role=random.choice(book.roles))
    return Statement(kind, None if kind == "decline" else player)


def game_with_a_liar(seed):
    random, context = Random(seed), Context(0, lambda: str(seed))
    seats = list(range(random.randint(6, 13)))
    settings = random_house_rules(len(seats), random) if seed % 2 else TimedSettings()
    settings.bots, settings.idle_turns = "talking", 20
    game = start.deal("millers-hollow", settings, seats, seats[1:], context)
    square = GAME.view(game, None).square
    while not game.village.victory:
        view, move = GAME.view(game, PERSON), None
        if view.step.kind == "discussion" and random.random() < 0.3:
            move = Speak(game.prompt, anything(view, random))
        elif view.step.kind == "ballot" and random.random() < 0.5:
            move = Answer(game.prompt, [random.choice(view.step.tiles)])
        if move is None:
            is_a_bots_turn = view.step.kind == "discussion" and game.next_word.ends_at is not None
            context.now = game.next_word.ends_at if is_a_bots_turn else context.now
            GAME.notify(game, TimeUp(is_deadline=is_a_bots_turn), context)
            continue
        with suppress(Refusal):
            GAME.apply(game, Actor(PERSON), move, context)
    return square, [each.event for each in context.emitted if each.audience == EVERYONE]


def test_every_reason_is_true_when_it_is_given():
    reasons, kinds = Counter(), Counter()
    for seed in range(400):
        square, events = game_with_a_liar(seed)
        record = Record(square)
        for event in events:
            if isinstance(event, Spoke) and event.voice:
                kinds[event.statement.kind] += 1
                if reason := event.statement.reason:
                    reasons[reason] += 1
                    assert record.bears_out(event), (seed, event)
                if event.statement.kind == "regret":
                    assert record.bears_out_regret(event), (seed, event)
            record.note(event)
    assert set(reasons) == set(get_args(Reason))
    assert reasons["hunch"] <= 0.15 * reasons.total()
    assert kinds["suspect"] + kinds["trust"] + kinds["ask"] >= 0.2 * kinds.total()
    assert kinds["regret"]
