"""Who is asked to use a power in a secret step, and what their picks decide."""

from collections import defaultdict
from collections.abc import Iterable

from parlour.games.ballots import Ballot
from parlour.games.interface import Context
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.questions import Ask, Questions, ask_for_targets
from parlour.games.werewolf.knowledge import deeds
from parlour.games.werewolf.knowledge.audiences import STORY
from parlour.games.werewolf.timed.night import picks
from parlour.games.werewolf.timed.state import TimedState


def for_powers(game: TimedState, powers: Iterable[Power]) -> Questions:
    questions: Questions = {}
    for power in powers:
        night, offer, of_this_power = game.night(), power.offer(game.village), Questions()
        for part in power.asks.values():
            for player, asked in (part.questions or ask_for_targets)(night, offer).items():
                of_this_power.setdefault(player, []).extend(asked)
        questions |= of_this_power
    return questions


def gather(game: TimedState, context: Context) -> None:
    """Turn the picks into the decisions that a game master would have entered."""
    deeds.note_victims_shown(game.deeds, game.village, game.questions)
    night = game.night()
    for ask, picked in _picks_by_ask(game).items():
        power = game.rules.asks[ask]
        power.decide(night, power.call, picked)
    for event in night.story:
        context.emit(event, STORY)


def _picks_by_ask(game: TimedState) -> dict[Ask, list[Ballot]]:
    by_ask: dict[Ask, list[Ballot]] = defaultdict(list)
    for player, questions in sorted(game.questions.items()):
        for question, pick in zip(questions, picks.targets_of(game, player), strict=False):
            cannot_be_missed = game.rules.asks[question.ask].cannot_be_missed
            if pick is None and cannot_be_missed and not question.may_pass:
                pick = 0
            if pick is not None:
                by_ask[question.ask].append(Ballot(player, pick))
    return by_ask
