"""The steps that can be undone: plays, corrections and departures."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from parlour.games.interface import ALL_STEPS, Context, Refusal, SeatId
from parlour.games.werewolf import engine
from parlour.games.werewolf.engine.clues import Clues, tell
from parlour.games.werewolf.engine.corrections import Correction, Revive, SetMark, WriteNote
from parlour.games.werewolf.engine.plays import Decision, Outcome
from parlour.games.werewolf.engine.resolution import drop_plays_of
from parlour.games.werewolf.engine.terms import Call, MarkName
from parlour.games.werewolf.engine.village import Village
from parlour.games.werewolf.knowledge import awards, news
from parlour.games.werewolf.knowledge.audiences import MASTER, STORY
from parlour.games.werewolf.master import correcting, dealing
from parlour.games.werewolf.master.dummies import calls_cut_off
from parlour.games.werewolf.master.rules import WITH_A_MASTER
from parlour.games.werewolf.master.state import Forecast, GameMasterState

_TOLD_OF_MARK: dict[MarkName, str] = {MarkName.IN_LOVE: "lover", MarkName.WORSHIPED: "model"}


def decide(game: GameMasterState, decision: Decision | None, context: Context) -> None:
    _report(game, engine.play(game.running_village(), WITH_A_MASTER, decision), context)
    game.is_handing_out, game.timer = False, None
    game.next_question()


def preview_decision(game: GameMasterState, decision: Decision | None) -> None:
    trial = (village := game.running_village()).copy()
    game.forecast = _forecast(village, trial, engine.play(trial, WITH_A_MASTER, decision))


def correct(game: GameMasterState, correction: Correction, context: Context) -> None:
    village = _dealt(game)
    wolves = [player for player in village.players if player.is_wolf]
    with _keeping_what_fits(game):
        _report(game, outcome := correcting.correct(village, correction), context)
    _retell_the_pack(game, village, [p.position for p in wolves if not p.is_wolf])
    if isinstance(correction, SetMark):
        _retell(game, village, correction, outcome)
    if isinstance(correction, Revive):
        _call_back(game, game.seats[correction.player], context)


def preview_correction(game: GameMasterState, correction: Correction) -> None:
    trial = (village := _dealt(game)).copy()
    game.forecast = _forecast(village, trial, correcting.correct(trial, correction))
    game.forecast.keeps_entries = _asked(trial) == _asked(village)


def withdraw(game: GameMasterState, seat: SeatId, context: Context) -> None:
    if game.village is None:
        dealing.leave_out(game, [seat])
    elif _has_a_stake(game.village, game.seats.index(seat)):
        with _keeping_what_fits(game):
            _depart(game, seat, context)
    else:
        game.departures.setdefault(seat, 0)


def undo(game: GameMasterState, steps: int, context: Context) -> None:
    if game.is_cancelled:
        raise Refusal("game-over")
    earlier: GameMasterState = context.rewind(steps)
    village = earlier.village
    assert village
    gone = _gone(game)
    with _keeping_what_fits(game):
        game.village, game.clues, game.held_rumours = village, earlier.clues, earlier.held_rumours
        game.record = earlier.record
        for seat, tick in earlier.departures.items():
            if village.players[game.seats.index(seat)].has_left:
                game.departures.setdefault(seat, tick)
        for seat in [seat for seat in gone if game.departures.get(seat) == village.tick]:
            gone.remove(seat)
            _call_back(game, seat, context)
        for seat in gone:
            if _has_a_stake(village, game.seats.index(seat)):
                _depart(game, seat, context)
            else:
                game.departures[seat] = earlier.departures.get(seat, 0)


def undo_the_deal(game: GameMasterState, context: Context) -> None:
    village, gone = _dealt(game), _gone(game)
    dealing.take_back(game, context.rewind(ALL_STEPS).village if village.tick > 1 else village)
    game.departures = {}
    if gone:
        dealing.leave_out(game, gone)


def _dealt(game: GameMasterState) -> Village:
    """Also once it has been won, because the victory itself may be the mistake."""
    return game.village if game.village and not game.is_cancelled else game.running_village()


def _gone(game: GameMasterState) -> list[SeatId]:
    players = game.village.players if game.village else []
    left_alive = (game.seats[player.position] for player in players if player.has_left)
    return list(dict.fromkeys([*game.departures, *left_alive]))


def _has_a_stake(village: Village, position: int) -> bool:
    trial = village.copy()
    player = trial.players[position]
    return player.alive or drop_plays_of(player, trial, WITH_A_MASTER)


def _depart(game: GameMasterState, seat: SeatId, context: Context) -> None:
    assert game.village
    context.keep_for_undo(game)
    game.departures[seat] = game.village.tick
    _report(game, engine.withdraw(game.village, WITH_A_MASTER, game.seats.index(seat)), context)


def _call_back(game: GameMasterState, seat: SeatId, context: Context) -> None:
    game.departures.pop(seat, None)
    context.recalled.append(seat)


def _report(game: GameMasterState, outcome: Outcome, context: Context) -> None:
    village = game.village
    assert village
    audience = MASTER if isinstance(outcome.correction, WriteNote) else STORY
    context.emit(outcome, audience, can_be_undone=True)
    awards.note(game.record, village, outcome)
    news.record_clues(village, WITH_A_MASTER, outcome, game.clues)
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
def _keeping_what_fits(game: GameMasterState) -> Iterator[None]:
    """Ballots stay if the same play waits afterwards. Voiding them could betray a secret change."""
    assert game.village
    asked, cards = _asked(game.village), _cards(game.village)
    yield
    village, poll, question, was_voided = (
        game.village,
        game.poll,
        game.question,
        game.is_poll_voided,
    )
    accused = game.accused
    game.next_question()
    if _asked(village) == asked:
        game.accused = accused
        game.poll, game.question, game.is_poll_voided = poll, question, was_voided
    else:
        game.is_poll_voided = bool(poll and poll.is_open)
    if village.phase != asked[1] or game.is_over:
        game.timer = None
    game.guesses = {
        ghost: g for ghost, g in game.guesses.items() if not village.players[ghost].alive
    }
    game.seen_card = [at for at in game.seen_card if _cards(village)[at] == cards[at]]


def _asked(village: Village) -> tuple[object, ...]:
    offer = None if village.victory else engine.offer(village, WITH_A_MASTER)
    return village.turn, village.phase, offer and (offer.call, offer.voters, offer.targets)


def _cards(village: Village) -> list[object]:
    return [(player.role, player.own_role) for player in village.players]


def _forecast(before: Village, after: Village, outcome: Outcome) -> Forecast:
    return Forecast(outcome, after.queue, after.victory, calls_cut_off(before, outcome))
