"""A game of Taboo at a table. Seats count from 0, and even ones are in the first of two teams."""

from parlour.games.decks.cards import WordCard
from parlour.games.interface import PresenceChanged, SeatAdded
from parlour.games.taboo.commands import Complete, EndReview, Kickoff
from parlour.games.taboo.game import Taboo
from parlour.games.taboo.settings import TabooSettings
from tests.support.sitting import Sitting


class TabooTable(Sitting):
    def __init__(self, players=4, cards=100, seed="seed", shelf=None, phoneless=(), **settings):
        deck = [WordCard(f"secret-{n:03}", [f"hint-{n:03}", "other"]) for n in range(cards)]
        game, settings = Taboo({"everyday": deck}), TabooSettings(**settings)
        super().__init__(game, settings, players, seed, shelf, phoneless)

    @property
    def stage(self):
        return self.state.stage

    @property
    def giver(self):
        return self.state.turn.giver

    @property
    def guesser(self):
        return next(p.seat for p in self.state.members(self.team) if p.seat != self.giver)

    @property
    def rivals(self):
        return [player.seat for player in self.state.players if player.team != self.team]

    @property
    def team(self):
        return self.state.turn.team

    @property
    def card(self):
        """The turn and word that a move cites."""
        return self.state.turn.number, self.state.turn.word

    @property
    def deadline(self):
        return self.game.deadline(self.state)

    def wait(self, seconds):
        self.context.now += seconds * 1000

    def drop(self, *seats):
        self.notify(PresenceChanged(dict.fromkeys(seats, 0)))

    def connect(self, *seats):
        self.notify(PresenceChanged(dict.fromkeys(seats, 1)))

    def arrive(self, seat, team=0):
        self.notify(SeatAdded(seat, team))
        self.connect(seat)

    def kick_off(self):
        self.do(self.giver, Kickoff(self.state.turn.number))
        return self

    def give(self, move):
        self.do(self.giver, move(*self.card))

    def end_review(self):
        self.do(self.giver, EndReview(self.state.turn.number))

    def play_turn(self, guessed=0):
        giver = self.kick_off().giver
        for _ in range(guessed):
            self.give(Complete)
        self.run_out_of_time()
        self.end_review()
        return giver

    def play_out(self):
        """Gives the givers, in order. Those who are offline stay away."""
        givers = []
        while self.stage != "over":
            if self.deadline:
                self.run_out_of_time()
            else:
                givers.append(self.play_turn())
            assert self.state.turn.number < 100
        return givers
