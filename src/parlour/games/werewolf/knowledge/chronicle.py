"""What the whole village has seen and heard. It is written from public events alone."""

from parlour.games.structs import Stored, Tagged
from parlour.games.werewolf.engine.clues import Rumour
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.knowledge.news import Bulletin
from parlour.games.werewolf.knowledge.statements import Spoke, Statement


class Said(Stored, array_like=True):
    turn: int
    speaker: int
    statement: Statement


class Vote(Stored):
    turn: int
    ballots: dict[int, int]
    """By voter. Empty if they were secret."""


class Chronicle(Stored):
    said: list[Said] = []
    votes: list[Vote] = []
    dawn_deaths: dict[int, int] = {}
    day_deaths: dict[int, int] = {}
    """Both give the turn, by player."""
    growls: list[int] = []

    def note(self, event: Tagged) -> None:
        match event:
            case Spoke(turn, speaker, statement):
                self.said.append(Said(turn, speaker, statement))
            case Rumour(turn, "growl"):
                self.growls.append(turn)
            case Bulletin(turn, occasion, deaths):
                died = self.dawn_deaths if occasion == "dawn" else self.day_deaths
                died |= {death.player: turn for death in deaths}
                if event.ballots and event.call is not Call.ELECT:
                    self.votes.append(Vote(turn, {b.voter: b.candidate for b in event.ballots}))

    def said_in(self, turn: int) -> list[Said]:
        return [said for said in self.said if said.turn == turn]
