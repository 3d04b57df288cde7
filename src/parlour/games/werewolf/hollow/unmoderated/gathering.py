"""Turns the answers of a beat into the decisions that a game master would have entered."""

from collections import defaultdict

from parlour.games.interface import Context
from parlour.games.werewolf.audiences import STORY
from parlour.games.werewolf.hollow.clues import Clue, tell
from parlour.games.werewolf.hollow.unmoderated.events import GirlPeeked, PackVoted
from parlour.games.werewolf.hollow.unmoderated.questions import SIDES
from parlour.games.werewolf.hollow.unmoderated.state import UnmoderatedState
from parlour.games.werewolf.powers import Ballot, Decision, Target
from parlour.games.werewolf.roles import witch
from parlour.games.werewolf.terms import SOURCES, Call, Role
from parlour.games.werewolf.votes import leaders

CHANCE_OF_BEING_SEEN = 1 / 3


def gather(game: UnmoderatedState, context: Context) -> None:
    for ask, picks in _picks_by_ask(game).items():
        first = picks[0].candidate
        match ask:
            case Call.HUNT:
                _choose_prey(game, picks, context)
            case "peek":
                _peek(game, picks[0].voter, context)
            case "infect":
                game.gathered[Call.HUNT].targets[0].infect = True
            case "heal":
                # A witch who is not shown the victims keeps her potion if she guesses wrong.
                if first in witch.healable(game.village):
                    _pour(game, Target(first, heal=True))
            case "poison":
                _pour(game, Target(first, poison=True))
            case Call.STEAL | Call.ACT:
                hand = game.village.spare_cards(Role(SOURCES[Call(ask)]))
                game.gathered[Call(ask)] = Decision(card=hand[first])
            case Call.CHOOSE_SIDE:
                game.gathered[Call.CHOOSE_SIDE] = Decision(side=SIDES[first])
            case _:
                game.gathered[Call(ask)] = Decision.of(*(pick.candidate for pick in picks))


def _picks_by_ask(game: UnmoderatedState) -> dict[str, list[Ballot]]:
    by_ask: dict[str, list[Ballot]] = defaultdict(list)
    for player, questions in sorted(game.questions.items()):
        picks = game.answers.get(player)
        if (
            picks is None
            and questions
            and questions[0].ask == Call.STEAL
            and not questions[0].may_pass
        ):
            picks = [0]  # Silence is no way out for a thief who must take a wolf's card.
        for question, pick in zip(questions, picks or [], strict=False):
            if pick in game.step.tiles and pick is not None:
                by_ask[question.ask].append(Ballot(player, pick))
    return by_ask


def _pour(game: UnmoderatedState, potion: Target) -> None:
    game.gathered.setdefault(Call.BREW, Decision()).targets.append(potion)


def _choose_prey(game: UnmoderatedState, ballots: list[Ballot], context: Context) -> None:
    favourites, turn = leaders(ballot.candidate for ballot in ballots), game.village.turn
    prey = favourites[0] if len(favourites) == 1 else game.lot("prey").choice(favourites)
    game.gathered[Call.HUNT] = Decision.of(prey)
    context.emit(PackVoted(turn, ballots), STORY)
    for wolf in game.village.wolves():
        tell(game.clues, wolf.position, Clue("prey", turn, [prey]))


def _peek(game: UnmoderatedState, girl: int, context: Context) -> None:
    """She glimpses two players, of whom one is a wolf. The pack may notice her."""
    village, random = game.village, game.lot("peek")
    wolves = [wolf.position for wolf in village.wolves()]
    others = [p.position for p in village.living() if not p.is_wolf and p.position != girl]
    glimpsed = sorted(random.choice(group) for group in (wolves, others) if group)
    was_seen = random.random() < CHANCE_OF_BEING_SEEN
    tell(game.clues, girl, Clue("peek", village.turn, glimpsed))
    for wolf in wolves if was_seen else ():
        tell(game.clues, wolf, Clue("spy", village.turn, [girl]))
    context.emit(GirlPeeked(village.turn, girl, glimpsed, was_seen), STORY)
