"""Filling in what each viewer may know, field by field."""

from msgspec import structs

from parlour.games.ballots import Ballot, tallies
from parlour.games.werewolf.engine import votes
from parlour.games.werewolf.engine.plays import Decision
from parlour.games.werewolf.engine.terms import Call, Phase, TieRule
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.knowledge.awards import awards
from parlour.games.werewolf.knowledge.guesses import own_guess
from parlour.games.werewolf.knowledge.predictions import Prediction
from parlour.games.werewolf.knowledge.public_cast import PublicCast
from parlour.games.werewolf.knowledge.square import OwnCard, own_card, square
from parlour.games.werewolf.knowledge.timed_view import Secrets, TimedView, Trial
from parlour.games.werewolf.timed import chat, trials
from parlour.games.werewolf.timed.night import picks
from parlour.games.werewolf.timed.speaking import phrasebook
from parlour.games.werewolf.timed.state import TimedState


def seen_by(game: TimedState, public: TimedView, me: Player | None) -> TimedView:
    if me is None:
        return public
    return structs.replace(public, me=secrets_of(game, me, own_card(game.village, me, game.clues)))


def public_view(game: TimedState) -> TimedView:
    seen = without_answers(game)
    show_answers(game, seen)
    return seen


def without_answers(game: TimedState) -> TimedView:
    village, step = game.village, game.step
    public = square(village, game.seats, is_over=village.victory is not None)
    channels = chat.readable(game, None)
    seen = TimedView(public, step, game.prompt, game.timer, channels, game.introduction)
    if village.victory:
        seen.guesses, seen.awards = game.guesses, awards(game.record, village, game.bet_scores)
        seen.ghost_scores = sorted(game.predictions.scores.values(), key=lambda it: -it.points)
        # Only players without a power bet, so the scores were secret until now.
        seen.bet_scores = sorted(
            game.bet_scores.values(), key=lambda score: (-score.right, score.made, score.player)
        )
    if step.kind in ("discussion", "ballot"):
        seen.tie_rules = _tie_rules(game)
    if step.kind in ("discussion", "speech", "ballot") and village.phase is Phase.DAY:
        marks = game.rules.public_marks
        seen.marks = {p.position: mark for mark in marks for p in village.marked(mark)}
    if step.kind in ("discussion", "speech"):
        seen.phrasebook = phrasebook(village)
    return seen


def show_answers(game: TimedState, public: TimedView) -> None:
    """Bring up to date the only part of the public view that changes within a step."""
    step = game.step
    if step.kind in ("reveal", "candidacy", "discussion", "ballot"):
        public.answered = sorted(game.answers)
    if step.kind == "candidacy":
        public.ballots = game.ballots()
    if game.holds_trials and not game.village.victory:
        public.trial = Trial(
            game.trial.nominations, trials.accused(game), trials.nominations_needed(game)
        )
    if step.call and (step.kind in ("discussion", "ballot") or game.verdict):
        # Only the ballots in the view are counted, so that secret ones stay secret.
        cast = (game.verdict or game.votes()) if game.settings.open_ballots else Decision()
        weights = game.rules.powers[step.call].weights
        totals, public.extra_votes = votes.weigh(game.village, cast, weights)
        public.ballots = cast.ballots
        public.tallies = [] if step.kind == "discussion" else tallies(totals)
        if cast.spare_ballots:
            public.spare_ballots = cast.spare_ballots
            public.votes_to_spare = votes.votes_to_spare(game.village, cast, weights)


def secrets_of(game: TimedState, me: Player, card: OwnCard) -> Secrets:
    """Of the answers, only their own may matter: `viewpoints.py` relies on that."""
    village, position = game.village, me.position
    secrets = Secrets(card, game.answers.get(position), chat.writable(game, me))
    secrets.readable_channels = chat.readable(game, me)
    secrets.night = picks.sheet_of(game, position)
    secrets.deeds = game.deeds.get(position, [])
    secrets.is_answer_voided = game.voided.get(position) == game.prompt
    if me.alive and game.holds_trials:
        secrets.nominees = trials.nominees(game, position)
    if not me.alive and game.may_predict:
        made = game.predictions.today
        secrets.prediction = Prediction(position in made, made.get(position))
    if _is_hunting(game, position):
        secrets.pack_marks = _pack_marks(game)
    if me.alive and game.rules.may_give_sign(village, me):
        secrets.sign = game.is_sign_given
    if not game.settings.dead_see_roles:
        secrets.guess = own_guess(game.guesses, village, me)
    elif game.is_at_rest(me):
        secrets.roles = [player.role for player in village.players]
    if not me.alive and game.has_kept_a_shot(me):
        secrets.shot = game.rules.powers[Call.SHOOT].legal_targets(village)
    if (missed := game.missed.get(position)) and village.turn - missed.turn <= 1:
        secrets.missed = missed
    return secrets


def _is_hunting(game: TimedState, player: int) -> bool:
    return any(question.ask == Call.HUNT for question in game.questions.get(player, ()))


def _pack_marks(game: TimedState) -> list[Ballot]:
    hunters = (wolf for wolf in sorted(game.picks) if _is_hunting(game, wolf))
    marks = ((wolf, picks.targets_of(game, wolf)[0]) for wolf in hunters)
    return [Ballot(wolf, prey) for wolf, prey in marks if prey is not None]


def _tie_rules(game: TimedState) -> list[TieRule]:
    village, step = game.village, game.step
    assert step.call
    if step.call is Call.ELECT:
        return ["lot" if step.is_run_off else "run-off"]
    ties = [rule for rule in game.rules.powers[step.call].ties if rule.is_in_force(village)]
    possible = PublicCast(village).possible
    certain: list[TieRule] = [rule.name for rule in ties if rule.role is None]
    return [*(rule.name for rule in ties if rule.role in possible), next(iter(certain), "nobody")]
