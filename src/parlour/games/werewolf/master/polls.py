"""The ballots of the vote at hand. A phone and the console change the same ballot."""

from parlour.games.ballots import Ballot, check_ballot
from parlour.games.interface import Refusal
from parlour.games.werewolf import engine
from parlour.games.werewolf.engine.plays import Decision, Offer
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
        check_ballot(Ballot(voter, candidate), offer.voters, offer.targets)
    poll.ballots[voter] = candidate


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
