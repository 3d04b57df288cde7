"""How a quiet bot plays. It is given its seat's view, and nothing else."""

from collections import Counter
from random import Random

from parlour.games.ballots import Ballot
from parlour.games.werewolf.engine.questions import Aim, Question
from parlour.games.werewolf.engine.terms import Call, Side
from parlour.games.werewolf.knowledge.statements import finding_of
from parlour.games.werewolf.knowledge.timed_view import Picks, TimedView
from parlour.games.werewolf.rulesets import CARDS, MILLERS_HOLLOW, WOLF_ROLES

FOLLOWS_THE_CROWD = 0.6
HEALS_A_STRANGER = 0.6
POISONS_ON_A_HUNCH = 0.15
TAKES_A_RISK = 0.5
STANDS_FOR_SHERIFF = 0.25

_FRIEND, _CERTAIN_ENEMY = -10.0, 10.0


def is_eager(view: TimedView, random: Random) -> bool:
    """A bot cannot argue, so one with evidence votes early, in the hope of being followed."""
    return QuietBot(view, random).has_an_enemy_among(view.step.tiles)


def gives_sign(view: TimedView, random: Random) -> bool:
    return view.me is not None and view.me.sign is False and random.random() < TAKES_A_RISK


class QuietBot:
    def __init__(self, view: TimedView, random: Random) -> None:
        assert view.me
        self.view, self.me, self.random = view, view.me, random
        self.position = view.me.card.position
        self.is_wolf = view.me.card.side is Side.WEREWOLVES
        self.examined: set[int] = set()
        self.suspicion = self._weigh_clues()

    def answer(self) -> Picks:
        kind = self.view.step.kind
        if kind == "candidacy":
            return [self.position if self.random.random() < STANDS_FOR_SHERIFF else None]
        if kind == "ballot" and not self.view.square.players[self.position].alive:
            tiles = self.view.step.tiles  # A ghost keeps its one vote for somebody that it knows.
            return [self.most_suspect(tiles)] if self.has_an_enemy_among(tiles) else []
        if kind == "ballot":
            choice = self.ballot()
            is_spared = self.view.step.is_among_the_accused and not self.wants_out(choice)
            return [None if is_spared else choice]
        return self.public_choice() if kind == "choice" else self.secret_picks()

    def hunch(self) -> int | None:
        return self.most_suspect(self.view.step.asked)

    def nominee(self) -> int | None:
        choice = self._vote_among(self.view.step.asked)
        return choice if self.wants_out(choice) else None

    def wants_out(self, player: int | None) -> bool:
        return player is not None and self.suspicion.get(player, 0) >= 0

    def open_votes(self) -> list[Ballot]:
        """Before a trial's vote, the nominations show how people lean."""
        view = self.view
        return view.trial.nominations if view.trial and view.step.kind != "ballot" else view.ballots

    def has_an_enemy_among(self, players: list[int]) -> bool:
        return any(self.suspicion.get(player, 0) > 0 for player in players)

    def ballot(self) -> int | None:
        tiles = self.view.step.tiles
        if self.is_an_honour():
            return self.most_trusted([tile for tile in tiles if tile != self.position])
        return self._vote_among(tiles)

    def _vote_among(self, players: list[int]) -> int | None:
        candidates = [player for player in players if player != self.position]
        if self.has_an_enemy_among(candidates):
            return self.most_suspect(candidates)
        accused = [b.candidate for b in self.open_votes() if b.candidate in candidates]
        crowd = Counter(player for player in accused if self.suspicion.get(player, 0) >= 0)
        if crowd and self.random.random() < FOLLOWS_THE_CROWD:
            return crowd.most_common(1)[0][0]
        return self.most_suspect(candidates)

    def public_choice(self) -> Picks:
        step = self.view.step
        if step.picks is None:
            return [tile for tile in step.tiles if self.suspicion.get(tile, 0) > 0]
        choose = self.most_trusted if self.is_an_honour() else self.most_suspect
        return [choose(step.tiles)]

    def secret_picks(self) -> Picks:
        picks: Picks = []
        for question in self._questions():
            allowed = question.allowed if question else []
            targets = [t for t in allowed if t in self.view.step.tiles and t not in picks]
            picks.append(self.pick(question, targets) if question and targets else None)
        return picks

    def is_an_honour(self) -> bool:
        call = self.view.step.call
        return call is not None and MILLERS_HOLLOW.powers[call].bot_picks is Aim.MOST_TRUSTED

    def pick(self, question: Question, targets: list[int]) -> int | None:
        chance = self.random.random()
        match MILLERS_HOLLOW.asks[question.ask].bot_picks:
            case Aim.AS_THE_PACK_DOES:
                marks = [mark.candidate for mark in self.me.pack_marks if mark.candidate in targets]
                return marks[0] if marks else self.most_suspect(targets)
            case Aim.NOT_YET_EXAMINED:
                unknown = [t for t in targets if t not in self.examined]
                return self.most_suspect(unknown or targets)
            case Aim.FRIEND_OR_OFTEN_A_STRANGER:
                has_friend = any(self.suspicion.get(target, 0) < 0 for target in targets)
                is_willing = has_friend or chance < HEALS_A_STRANGER
                return self.most_trusted(targets) if is_willing else None
            case Aim.ENEMY_OR_RARELY_A_STRANGER:
                is_willing = self.has_an_enemy_among(targets) or chance < POISONS_ON_A_HUNCH
                return self.most_suspect(targets) if is_willing else None
            case Aim.MOST_SUSPECT:
                return self.most_suspect(targets)
            case Aim.MOST_TRUSTED:
                return self.most_trusted(targets)
            case Aim.ANYONE_OR_NOBODY:
                return self.random.choice(targets) if chance < TAKES_A_RISK else None
            case Aim.ANYONE | Aim.MOST_AT_RISK:
                return self.random.choice(targets)

    def most_suspect(self, players: list[int]) -> int | None:
        return self._extreme(players, 1)

    def most_trusted(self, players: list[int]) -> int | None:
        return self._extreme(players, -1)

    def victims_seen(self) -> set[int]:
        """Those whom it knows that the wolves have attacked."""
        return {
            target.player
            for deed in self.me.deeds
            for target in deed.targets
            if deed.call is Call.HUNT or target.heal
        }

    def _questions(self) -> list[Question | None]:
        return [pick.question for pick in self.me.night.picks] if self.me.night else []

    def _extreme(self, players: list[int], sign: int) -> int | None:
        weights = [sign * self.suspicion.get(player, 0) for player in players]
        most = max(weights, default=0)
        tied = [player for player, weight in zip(players, weights, strict=True) if weight == most]
        return self.random.choice(tied) if tied else None

    def _weigh_clues(self) -> dict[int, float]:
        """Above 0 is an enemy, and below it a friend."""
        hunches: dict[int, float] = {}
        friends = [self.position]
        for clue in self.me.card.clues:
            match clue.topic:
                case "pack" | "lover" | "siblings" | "model":
                    friends += clue.players
                case "spy":
                    hunches |= dict.fromkeys(clue.players, _CERTAIN_ENEMY)
                case "vision" | "scent" | "peek" if not self.is_wolf:
                    has_wolf = clue.topic == "peek" or finding_of(clue)[1]
                    self._note(hunches, clue.players, has_wolf)
        if not self.is_wolf:
            hunches |= dict.fromkeys(self.victims_seen(), _FRIEND)
            for position, neighbour in enumerate(self.view.square.players):
                if neighbour.alive and neighbour.role and CARDS[neighbour.role].proves_innocence:
                    friends.append(position)
        self.examined.update(friends)
        return hunches | dict.fromkeys(friends, _FRIEND)

    def _note(self, hunches: dict[int, float], group: list[int], has_wolf: bool) -> None:
        self.examined.update(group)
        if has_wolf and any(
            self.view.square.players[player].role in WOLF_ROLES for player in group
        ):
            return  # That wolf has been found.
        for player in group:
            if not has_wolf:
                hunches[player] = _FRIEND
            elif hunches.get(player, 0) >= 0:
                hunches[player] = hunches.get(player, 0) + _CERTAIN_ENEMY / len(group)
