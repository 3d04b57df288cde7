"""The steps that can be undone: plays and corrections. Each has a preview."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec

from parlour.games.interface import Context
from parlour.games.werewolf import engine
from parlour.games.werewolf.engine.clues import Clues, tell
from parlour.games.werewolf.engine.corrections import Correction, OfCards, SetMark, WriteNote
from parlour.games.werewolf.engine.plays import Decision, Outcome
from parlour.games.werewolf.engine.terms import Call, MarkName, Phase
from parlour.games.werewolf.engine.village import Village
from parlour.games.werewolf.knowledge import awards, news
from parlour.games.werewolf.knowledge.audiences import MASTER, STORY
from parlour.games.werewolf.master import changes, correcting, polls
from parlour.games.werewolf.master.dummies import calls_cut_off
from parlour.games.werewolf.master.rules import WITH_A_MASTER, upcoming
from parlour.games.werewolf.master.state import Forecast, GameMasterState, MendedCard

_TOLD_OF_MARK: dict[MarkName, str] = {MarkName.IN_LOVE: "lover", MarkName.WORSHIPED: "model"}


def decide(game: GameMasterState, decision: Decision | None, context: Context) -> None:
    _report(game, engine.play(game.running_village(), WITH_A_MASTER, decision), context)
    game.is_handing_out, game.timer = False, None
    game.next_question()


def preview_decision(game: GameMasterState, decision: Decision | None) -> None:
    trial = (village := game.running_village()).copy()
    game.forecast = _forecast(village, trial, engine.play(trial, WITH_A_MASTER, decision))


def correct(game: GameMasterState, correction: Correction, context: Context) -> None:
    village = game.dealt_village()
    wolves = [player for player in village.players if player.is_wolf]
    with keeping_what_fits(game):
        _report(game, outcome := correcting.correct(village, correction), context)
    _retell_the_pack(game, village, [p.position for p in wolves if not p.is_wolf])
    if isinstance(correction, SetMark):
        _retell(game, village, correction, outcome)
    if isinstance(correction, OfCards):
        game.mended.append(MendedCard(outcome.tick, correction))


def preview_correction(game: GameMasterState, correction: Correction) -> None:
    trial = (village := game.dealt_village()).copy()
    game.forecast = _forecast(village, trial, correcting.correct(trial, correction))
    game.forecast.keeps_entries = asked_in(trial) == asked_in(village)


def _report(game: GameMasterState, outcome: Outcome, context: Context) -> None:
    village = game.village
    assert village
    audience = MASTER if isinstance(outcome.correction, WriteNote) else STORY
    context.emit(outcome, audience, can_be_undone=True)
    awards.note(game.record, village, outcome)
    news.record_clues(village, WITH_A_MASTER, outcome, game.clues)
    if village.phase is Phase.DAY or outcome.night_fell:
        game.cue = None
    news.announce(village, WITH_A_MASTER, outcome, game.held_rumours, context, open_ballots=True)


def _retell(game: GameMasterState, village: Village, change: SetMark, outcome: Outcome) -> None:
    """Keep the phones' cards true."""
    if not change.is_on and (topic := _TOLD_OF_MARK.get(change.mark)):
        for hearer, clues in game.clues.items():
            clues[:] = [
                c for c in clues if c.topic != topic or change.player not in (hearer, *c.players)
            ]
    if change.mark is MarkName.IN_LOVE and Call.MEET_LOVERS not in village.queue:
        meeting = WITH_A_MASTER.powers[Call.MEET_LOVERS]
        assert meeting.clues
        lovers = [lover.position for lover in meeting.actors(village)]
        told: Clues = {}
        meeting.clues(village, msgspec.structs.replace(outcome, actors=lovers), told)
        for lover, (clue,) in told.items():
            known = [(old.topic, old.players) for old in game.clues.get(lover, [])]
            if (clue.topic, clue.players) not in known:
                tell(game.clues, [lover], clue)


def _retell_the_pack(game: GameMasterState, village: Village, turned: list[int]) -> None:
    """A wolf must not go on trusting a mate whom the correction has made a villager."""
    for wolf in village.wolves():
        for clue in game.clues.get(wolf.position, []):
            if clue.topic == "pack":
                clue.players = [mate for mate in clue.players if mate not in turned]


@contextmanager
def keeping_what_fits(
    game: GameMasterState, earlier: Sequence[GameMasterState] = ()
) -> Iterator[None]:
    """What was entered for a vote stays while that vote waits, and returns if an undo leads to it.

    Only ballots by or for somebody who is out of it are dropped.
    """
    before = game.dealt_village()
    asked, cards, phase = asked_in(before), _cards(before), before.phase
    now = msgspec.structs.replace(game)
    yield
    village = game.dealt_village()
    game.next_question()
    if asked_in(village) == asked:
        game.question, game.is_poll_voided = now.question, now.is_poll_voided
        polls.carry_over(game, [*earlier, now])
    else:
        polls.carry_over(game, earlier)
        game.is_poll_voided = bool(now.poll and now.poll.is_open and not game.poll)
    if village.phase != phase or game.is_over:
        game.timer = None
    game.guesses = {
        ghost: g for ghost, g in game.guesses.items() if not village.players[ghost].alive
    }
    cards_now = _cards(village)
    game.seen_card = [at for at in game.seen_card if cards_now[at] == cards[at]]


def asked_in(village: Village) -> tuple[object, ...] | None:
    if village.victory:
        return None
    offer = engine.offer(village, WITH_A_MASTER)
    choices = None if offer.form == "ballots" else offer.targets
    return village.turn, village.phase, offer.call, offer.own_role, choices


def _cards(village: Village) -> list[object]:
    return [(player.role, player.own_role) for player in village.players]


def _forecast(before: Village, after: Village, outcome: Outcome) -> Forecast:
    forecast = Forecast(outcome, after.queue, after.victory, calls_cut_off(before, outcome))
    forecast.changes, forecast.next = changes.between(before, after), next(upcoming(after), None)
    return forecast
