"""The ballots of the vote at hand. A phone and the console change the same ballot."""

from collections.abc import Sequence

from parlour.games.ballots import Ballot, check_ballot
from parlour.games.interface import Refusal
from parlour.games.werewolf import engine
from parlour.games.werewolf.engine.plays import Decision, Offer
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.master.rules import WITH_A_MASTER
from parlour.games.werewolf.master.state import GameMasterState, Poll


def open_on_phones(game: GameMasterState) -> None:
    if not (poll := _poll(game)).is_open:
        game.polls_opened += 1
        poll.id, poll.is_open, game.is_poll_voided = game.polls_opened, True, False


def enter(game: GameMasterState, voter: int, candidate: int | None) -> None:
    poll, offer = _poll(game), _offer(game)
    if voter not in offer.voters:
        raise Refusal("cannot-vote")
    if candidate is not None:
        check_ballot(Ballot(voter, candidate), offer.voters, candidates(game))
    poll.ballots[voter] = candidate


def withdraw(game: GameMasterState, voter: int) -> None:
    _poll(game).ballots.pop(voter, None)


def accuse(game: GameMasterState, players: list[int]) -> None:
    offer = engine.offer(game.running_village(), WITH_A_MASTER)
    if offer.call is not Call.VOTE:
        raise Refusal("not-a-vote")
    if not set(players).issubset(offer.targets):
        raise Refusal("not-a-candidate")
    was_a_trial = bool(game.accused)
    game.accused, game.forecast = list(dict.fromkeys(players)), None
    if game.poll:
        kept = _picks_that_still_fit(game, was_a_trial)
        game.poll.ballots = {by: pick for by, pick in game.poll.ballots.items() if pick in kept}


def note_hands(game: GameMasterState, hands: list[int | None]) -> None:
    _poll(game).hands = hands


def carry_over(game: GameMasterState, states: Sequence[GameMasterState]) -> None:
    """Take what these states have entered for the vote at hand. The last of them counts most."""
    entered = [state.poll for state in states if state.poll]
    if game.is_over or not states or (offer := _offer(game)).form != "ballots":
        return
    game.accused = [at for at in states[-1].accused if at in offer.targets]
    if entered:
        valid = _picks_that_still_fit(game, bool(states[-1].accused))
        cast = {voter: pick for poll in entered for voter, pick in poll.ballots.items()}
        game.poll = entered[-1]
        game.poll.hands = [hand for hand in game.poll.hands if hand in valid]
        game.poll.ballots = {by: p for by, p in cast.items() if by in offer.voters and p in valid}


def _picks_that_still_fit(game: GameMasterState, was_a_trial: bool) -> list[int | None]:
    """An abstention must not turn into a vote to spare, nor the other way round."""
    return [*candidates(game), *[None] * (was_a_trial == bool(game.accused))]


def candidates(game: GameMasterState) -> list[int]:
    if not game.accused:
        return _offer(game).targets
    return sorted({*game.accused, *WITH_A_MASTER.accused_by_a_mark(game.running_village())})


def require_up_to_date(game: GameMasterState, decision: Decision | None) -> None:
    """A ballot may have changed while the master was looking at the preview."""
    if game.poll and game.forecast and decision:
        counted = {ballot.voter: ballot.candidate for ballot in decision.ballots}
        if any(counted.get(voter) != candidate for voter, candidate in game.poll.ballots.items()):
            raise Refusal("votes-changed")


def _offer(game: GameMasterState) -> Offer:
    return engine.offer(game.running_village(), WITH_A_MASTER)


def _poll(game: GameMasterState) -> Poll:
    if _offer(game).form != "ballots":
        raise Refusal("not-a-vote")
    if game.poll is None:
        game.poll = Poll(0, is_open=False)
    return game.poll
