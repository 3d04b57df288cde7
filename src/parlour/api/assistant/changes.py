"""Plays, resets, cancellations and reviews, as the game master's moves."""

from msgspec import UNSET

from parlour.api.assistant.ids import Part, part_number
from parlour.api.assistant.requests import GameChange, NewPlay, ReviewChange
from parlour.api.assistant.vocabulary import PLAYS
from parlour.games.ballots import Ballot
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.plays import Decision, Target
from parlour.games.werewolf.engine.terms import Call
from parlour.games.werewolf.master import commands
from parlour.games.werewolf.rulesets import MILLERS_HOLLOW
from parlour.rooms import matches
from parlour.rooms.core.draft import Draft

_MAX_COMMENT_LENGTH = 500


def play(draft: Draft, wanted: NewPlay) -> None:
    if not draft.room.is_playing:
        raise Refusal("game-over")
    call = draft.state.village.queue[0]
    source, action = PLAYS[call]
    if (wanted.source, wanted.action) != (source, action):
        raise Refusal("wrong-action" if wanted.source == source else "wrong-source")
    try:
        _move(draft, commands.Decide(draft.state.prompt, _decision(draft.room.code, call, wanted)))
    except Refusal as refusal:
        # The rules do not tell an empty list from a missing one, but this API does.
        if (refusal.code, wanted.targets) == ("targets-required", []):
            raise Refusal("targets-empty") from None
        if (refusal.code, wanted.votes) == ("ballots-required", []):
            raise Refusal("ballots-empty") from None
        raise


def reset(draft: Draft) -> None:
    if not draft.room.is_playing:
        raise Refusal("cannot-reset")
    if plays := sum(event.checkpoint is not None for event in draft.log):
        _move(draft, commands.Undo(draft.state.prompt, plays))


def check_comment(change: GameChange) -> None:
    if change.review and change.review.comment is not UNSET:
        change.review.comment = change.review.comment.strip()
        if not 1 <= len(change.review.comment) <= _MAX_COMMENT_LENGTH:
            raise Refusal("bad-request", field="review.comment")


def update(draft: Draft, change: GameChange) -> None:
    if change.review:
        review = _merged(draft.state.review, change.review)
        _move(draft, commands.WriteReview(draft.state.prompt, review))
    if change.status:
        _move(draft, commands.Cancel(draft.state.prompt))


def _merged(earlier: commands.Review | None, change: ReviewChange) -> commands.Review:
    kept = earlier or commands.Review(change.rating)
    return commands.Review(
        change.rating,
        change.comment or kept.comment,
        kept.dysfunction_found if change.dysfunction_found is UNSET else change.dysfunction_found,
    )


def _decision(game_id: str, call: Call, wanted: NewPlay) -> Decision:
    def position(player_id: str) -> int:
        return part_number(game_id, Part.PLAYER, player_id)

    decision = Decision(
        side=wanted.side or None, another_vote=wanted.does_judge_request_another_vote
    )
    if wanted.card:
        decision.card = part_number(game_id, Part.CARD, wanted.card)
    if wanted.targets and MILLERS_HOLLOW.powers[call].takes:
        decision.targets = [
            Target(
                position(t.player), t.has_drank_life_potion, t.has_drank_death_potion, t.is_infected
            )
            for t in wanted.targets
        ]
    if wanted.votes and wanted.action in ("vote", "elect-sheriff"):
        decision.ballots = [Ballot(position(v.voter), position(v.candidate)) for v in wanted.votes]
    return decision


def _move(draft: Draft, move: commands.MastersMove) -> None:
    matches.play(draft, draft.room.seats[0], move)
