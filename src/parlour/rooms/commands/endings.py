"""What a room keeps of a match that has ended: each seat's score, and a copy for the past games."""

from parlour.games.interface import Millis, Summary
from parlour.rooms.codec import encode
from parlour.rooms.commands import leaving
from parlour.rooms.draft import Draft
from parlour.rooms.room import Match, Seat
from parlour.storage.rooms import FinishedMatch


def record(draft: Draft) -> None:
    """Runs after every command, since any command may end the match or undo its ending."""
    if (match := draft.room.match) is None:
        return
    summary = draft.game.summary(draft.state)
    if (summary.over or match.finished_at) and draft.has_game_changed():
        _keep_score(draft.room.seats, match, summary, draft.now)
        if summary.over:
            archive(draft)
            leaving.dismiss_stand_ins(draft)


def archive(draft: Draft) -> None:
    room, match = draft.room, draft.room.match
    assert match
    runner = leaving.runner_of(room, draft.game, draft.state)
    draft.archived = FinishedMatch(
        match.number,
        next((seat.user for seat in room.seats if seat.id == runner), None),
        match.started_at,
        encode(room),
        encode(draft.state),
    )


def _keep_score(seats: list[Seat], match: Match, summary: Summary, now: Millis) -> None:
    """Replaces what the match counted for before, so undoing an ending takes its wins back."""
    for seat in seats:
        seat.wins += (seat.id in summary.winners) - (seat.id in match.winners)
        seat.games += (seat.id in summary.finishers) - (seat.id in match.finishers)
    match.winners, match.finishers = list(summary.winners), list(summary.finishers)
    match.finished_at = (match.finished_at or now) if summary.over else None
