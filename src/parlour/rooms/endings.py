"""What a room keeps of a match that has ended: the scores, the season and a past game."""

from msgspec import Raw

from parlour.games.interface import AnyGame, Credit, Summary
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Match
from parlour.rooms.season import SeatResult, headings_for, season_on
from parlour.rooms.seats import leaving
from parlour.storage.history import FinishedMatch


def record(draft: Draft) -> None:
    """Runs after every command, since any command may end the match or undo its ending."""
    if (match := draft.room.match) is None:
        return
    summary = draft.game.summary(draft.state)
    if (summary.over or match.finished_at) and draft.has_game_changed():
        has_just_ended = match.finished_at is None
        _keep_score(draft, match, summary)
        if summary.over:
            archive(draft)
        else:
            draft.reopened = match.number
        if has_just_ended:
            wind_up(draft)


def wind_up(draft: Draft) -> None:
    """Get the room ready for its next game."""
    room, game = draft.room, draft.game
    leaving.dismiss_stand_ins(draft)
    settings = decode(room.settings[room.game], game.settings_type)
    if room.policy.has_season:
        room.settings[room.game] = Raw(encode(game.settings_after(settings, draft.state)))


def archive(draft: Draft) -> None:
    room, match = draft.room, draft.room.match
    assert match
    runner = leaving.runner_of(room, draft.game, draft.state)
    involved = {runner, *draft.game.parts(draft.state)} if room.policy.open_to_page else set()
    draft.archived = FinishedMatch(
        match.number,
        next((seat.user for seat in room.seats if seat.id == runner), None),
        match.started_at,
        encode(room),
        encode(draft.state),
        {seat.user: seat.id for seat in room.seats if seat.user and seat.id in involved},
        [seat.id for seat in room.seats if seat.id in involved],
    )


def results_of(game: AnyGame, state: object, match: Match) -> list[SeatResult]:
    credits = game.credits(state) if match.finishers else {}
    return [
        SeatResult(
            seat,
            has_won := seat in match.winners,
            headings_for(game.name, credits.get(seat, Credit())),
            game.points_for_a_win * has_won,
        )
        for seat in match.finishers
    ]


def _keep_score(draft: Draft, match: Match, summary: Summary) -> None:
    """Replaces what the match counted for before, so undoing an ending takes its wins back."""
    room, season = draft.room, season_on(draft.context.shelf)
    is_struck = match.number in season.struck
    seats = {seat.id: seat for seat in room.every_seat()}
    for player in {*summary.finishers, *match.finishers}:
        if seat := seats.get(season.line_of(player)):
            games = (player in summary.finishers) - (player in match.finishers)
            if is_struck:
                seat.earlier_games += games
            else:
                seat.wins += (player in summary.winners) - (player in match.winners)
                seat.games += games
    match.winners, match.finishers = list(summary.winners), list(summary.finishers)
    match.finished_at = (match.finished_at or draft.now) if summary.over else None
    if room.policy.has_season and not is_struck:
        results = results_of(draft.game, draft.state, match)
        season.count(match.number, match.started_at, match.finished_at or draft.now, results)
        season.keep_only(seats)
        season.put_on(draft.context.shelf)
