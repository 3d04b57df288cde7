"""Who has a real task in a secret step, and what their answers decide."""

from collections import defaultdict
from collections.abc import Iterable

from parlour.games.ballots import Ballot
from parlour.games.interface import Context
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.tasks import Ask, Asked, Question, questions_of
from parlour.games.werewolf.engine.terms import Group
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge.audiences import STORY
from parlour.games.werewolf.timed import picks, schedule
from parlour.games.werewolf.timed.state import RULES, UnmoderatedState


def for_beat(game: UnmoderatedState) -> Asked:
    village = game.village

    def is_asked_now(power: Power, player: Player) -> bool:
        by_a_wolf = player.is_wolf and power.source is not Group.WEREWOLVES
        return game.beat is schedule.beat_of(power, game.beats, by_a_wolf=by_a_wolf)

    powers = [
        power
        for power in (*RULES.night, *RULES.asides)
        if power.tasks and power.call in village.queue
        if any(is_asked_now(power, actor) for actor in power.actors(village))
    ]
    return for_powers(game, powers)


def for_powers(game: UnmoderatedState, powers: Iterable[Power]) -> Asked:
    questions: Asked = {}
    for power in powers:
        questions |= questions_of(game.night(), power.tasks, power.offer(game.village))
    return questions


def gather(game: UnmoderatedState, context: Context) -> None:
    """Turn the answers into the decisions that a game master would have entered."""
    night = game.night()
    for ask, picked in _picks_by_ask(game).items():
        power, task = RULES.tasks[ask]
        task.decide(night, power.call, picked)
    for event in night.story:
        context.emit(event, STORY)


def _picks_by_ask(game: UnmoderatedState) -> dict[Ask, list[Ballot]]:
    by_ask: dict[Ask, list[Ballot]] = defaultdict(list)
    for player, questions in sorted(game.questions.items()):
        targets = picks.targets_of(game, game.village.players[player])
        for question, given in zip(questions, targets, strict=False):
            pick = _pick_if_silent(question) if given is None else given
            if pick in game.step.tiles and pick is not None:
                by_ask[question.ask].append(Ballot(player, pick))
    return by_ask


def _pick_if_silent(question: Question) -> int | None:
    _, task = RULES.tasks[question.ask]
    return 0 if task.cannot_be_missed and not question.may_pass else None
