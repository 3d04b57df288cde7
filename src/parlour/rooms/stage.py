"""The TV: its podium, and the timeline on which it tells the news, from public events only."""

from parlour.games.abilities import WithTelling
from parlour.games.interface import EVERYONE, Millis, MoreTime
from parlour.rooms.core.commands import BetweenGames, SeatCommand, require_host
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Match, Seat, Telling


class SkipTelling(SeatCommand):
    """The host ends what the TV is telling, and the phones stop waiting for it."""

    def run(self, draft: Draft, sender: Seat) -> None:
        require_host(draft.room, sender)
        drop_all(draft)


class ShowPodium(BetweenGames):
    is_shown: bool

    def use(self, draft: Draft, host: Seat) -> None:
        draft.room.shows_podium = self.is_shown


def schedule(draft: Draft) -> None:
    """Runs after every command. The step that follows the news gets the telling's time on top."""
    room, game, match = draft.room, draft.game, draft.room.match
    if match is None or not (room.stages or match.tellings) or not isinstance(game, WithTelling):
        return
    is_over, undone = game.summary(draft.state).over, draft.first_event_undone
    match.tellings = [
        telling
        for telling in match.tellings
        if (is_over or not telling.is_ending) and (undone is None or telling.first_event < undone)
    ]
    if not room.stages:
        return  # What has begun runs its course, so that a TV that is reloading can rejoin it.
    news = (each.event for each in draft.context.emitted if each.audience == EVERYONE)
    if draft.is_news_told and (length := sum(map(game.time_to_tell, news))):
        _add(draft, match, length, is_ending=False)
        draft.notify(MoreTime(length, is_for_news=True))
    if is_over and room.is_playing and game.summary(draft.state).finishers:
        _add(draft, match, game.time_for_the_ending, is_ending=True)


def drop_all(draft: Draft) -> None:
    if draft.room.match:
        draft.room.match.tellings = []


def _add(draft: Draft, match: Match, length: Millis, *, is_ending: bool) -> None:
    match.tellings = [telling for telling in match.tellings if telling.ends_at > draft.now]
    last = match.tellings[-1] if match.tellings else None
    if last and (last.news_at, last.is_ending) == (draft.now, is_ending):
        last.ends_at += length
        return
    start, first_event = last.ends_at if last else draft.now, draft.room.events_made + 1
    match.tellings.append(Telling(draft.now, first_event, start, start + length, is_ending))
