"""Nominations and speeches. They only narrow the candidates of the day's one vote."""

from parlour.games.ballots import Ballot
from parlour.games.interface import EVERYONE, Context, Refusal
from parlour.games.werewolf.knowledge.timed_view import Floor
from parlour.games.werewolf.timed.events import Nominated
from parlour.games.werewolf.timed.state import Recess, TimedState

MOST_ACCUSED = 3
FEW_ALIVE = 4


def nominations_needed(game: TimedState) -> int:
    return 1 if len(game.living()) <= FEW_ALIVE else 2


def accused(game: TimedState) -> list[int]:
    marked = game.rules.accused_by_a_mark(game.village)
    return [at for at in dict.fromkeys(marked + game.trial.accused) if at in game.living()]


def objection(game: TimedState, nominator: int, nominee: int) -> str | None:
    living = game.living()
    if nominator not in living:
        return "you-are-dead"
    if not game.holds_trials or game.step.kind != "discussion":
        return "not-your-turn"
    if any(nomination.voter == nominator for nomination in game.trial.nominations):
        return "nominated-already"
    if nominee == nominator or nominee not in living:
        return "not-targetable"
    if nominee in accused(game):
        return "accused-already"
    return "enough-accused" if len(game.trial.accused) >= MOST_ACCUSED else None


def nominees(game: TimedState, nominator: int) -> list[int]:
    taken = [nominator, *accused(game)]
    others = [at for at in game.living() if at not in taken]
    return others if others and not objection(game, nominator, others[0]) else []


def nominate(game: TimedState, nominator: int, nominee: int, context: Context) -> list[Floor]:
    """Gives the speeches that it leads to."""
    if code := objection(game, nominator, nominee):
        raise Refusal(code)
    trial = game.trial
    trial.nominations.append(Ballot(nominator, nominee))
    backers = [each.voter for each in trial.nominations if each.candidate == nominee]
    accuses = len(backers) >= nominations_needed(game)
    context.emit(Nominated(game.village.turn, nominator, nominee, accuses), EVERYONE)
    if not accuses:
        return []
    trial.accused.append(nominee)
    return [Floor(backers[0], "accusation", nominee), Floor(nominee, "defence", nominee)]


def adjourn(game: TimedState, speeches: list[Floor], context: Context) -> None:
    """Stop the discussion's clock."""
    timer = game.timer
    left = timer.left if timer.ends_at is None else max(timer.ends_at - context.now, 0)
    game.recess = Recess(left, sorted(game.answers), speeches)


def next_speech(game: TimedState) -> Floor | None:
    assert game.recess
    living, speeches = game.living(), game.recess.speeches
    speeches[:] = [each for each in speeches if each.speaker in living and each.accused in living]
    return speeches.pop(0) if speeches else None


def forget(game: TimedState, gone: int) -> None:
    """Whoever has nominated them may nominate again, and their place among the accused is free."""
    trial = game.trial
    trial.nominations = [n for n in trial.nominations if gone not in (n.voter, n.candidate)]
    trial.accused = [at for at in trial.accused if at != gone]
