"""Who is asked to use a power in a secret step, and what their picks decide."""

from collections import defaultdict
from collections.abc import Iterable

from parlour.games.ballots import Ballot
from parlour.games.interface import Context
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.tasks import Ask, Asked
from parlour.games.werewolf.knowledge.audiences import STORY
from parlour.games.werewolf.timed.night import picks
from parlour.games.werewolf.timed.state import TimedState


def for_powers(game: TimedState, powers: Iterable[Power]) -> Asked:
    questions: Asked = {}
    for power in powers:
        night, offer, of_this_power = game.night(), power.offer(game.village), Asked()
        for task in power.tasks:
            if task.is_needed(game.village.options):
                for player, asked in task.questions(night, offer).items():
                    of_this_power.setdefault(player, []).extend(asked)
        questions |= of_this_power
    return questions


def gather(game: TimedState, context: Context) -> None:
    """Turn the picks into the decisions that a game master would have entered."""
    night = game.night()
    for ask, picked in _picks_by_ask(game).items():
        power, task = game.rules.tasks[ask]
        task.decide(night, power.call, picked)
    for event in night.story:
        context.emit(event, STORY)


def _picks_by_ask(game: TimedState) -> dict[Ask, list[Ballot]]:
    by_ask: dict[Ask, list[Ballot]] = defaultdict(list)
    for player, questions in sorted(game.questions.items()):
        for question, pick in zip(questions, picks.targets_of(game, player), strict=False):
            _, task = game.rules.tasks[question.ask]
            if pick is None and task.cannot_be_missed and not question.may_pass:
                pick = 0
            if pick is not None:
                by_ask[question.ask].append(Ballot(player, pick))
    return by_ask
