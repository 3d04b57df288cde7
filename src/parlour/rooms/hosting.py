"""The host's tools for the room, its seats and the pace of its game."""

from typing import Annotated

from msgspec import Meta

from parlour.clock import SECOND
from parlour.games.abilities import WithBots
from parlour.games.interface import (
    AnyGame,
    MoreTime,
    Notice,
    PauseChanged,
    PlayOut,
    Refusal,
    SeatAdded,
    SeatId,
    TimeUp,
)
from parlour.rooms import chat, stage
from parlour.rooms.core.commands import HostTool
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.names import checked_name, checked_title
from parlour.rooms.core.room import Room, Seat
from parlour.rooms.seats import leaving, seating

LONGEST_ROOM_NAME = 40


class NameRoom(HostTool):
    name: str
    """Blank takes the name away."""

    def use(self, draft: Draft, host: Seat) -> None:
        draft.room.name = self.name.strip() and checked_title(self.name, LONGEST_ROOM_NAME)


class AddSeat(HostTool):
    """Seat a player who has no phone. One who has been here before gets their line back."""

    name: str

    def use(self, draft: Draft, host: Seat) -> None:
        room, name = draft.room, checked_name(self.name, draft.room.policy)
        known = [seat for seat in seating.named(room, name) if seat.left and seat.is_a_persons]
        if not known:
            seat = seating.add_seat(draft, seating.free_name(room, name))
        elif (seat := min(known, key=lambda each: (each.is_removed, -each.games))).is_removed:
            raise Refusal("kept-out", name=seat.name)
        elif room.is_playing and draft.has_part(seat):
            raise Refusal("after-this-game", name=seat.name)
        else:
            seating.put_back(draft, seat)
            seat.is_without_phone = seat.user is not None
        draft.notify(SeatAdded(seat.id, has_phone=False))


class _BotTool(HostTool):
    @staticmethod
    def objection(room: Room, game: AnyGame) -> str | None:
        return None if isinstance(game, WithBots) else "no-bots-here"


class AddBot(_BotTool):
    name: str

    def use(self, draft: Draft, host: Seat) -> None:
        bot = seating.add_seat(draft, seating.free_name(draft.room, self.name))
        bot.is_bot = bot.ready = True


class ReplaceWithBot(_BotTool):
    seat: SeatId

    def use(self, draft: Draft, host: Seat) -> None:
        if not (seat := seating.require_member(draft.room, self.seat)).is_bot:
            leaving.hand_to_bot(draft, seat)


class Rename(HostTool):
    seat: SeatId
    name: str

    def use(self, draft: Draft, host: Seat) -> None:
        seat = seating.require_member(draft.room, self.seat)
        seat.name = seating.free_name(draft.room, self.name, seat)


class SendHome(HostTool):
    """For somebody who has gone without saying so. They can come back like anybody who has left."""

    seat: SeatId

    def use(self, draft: Draft, host: Seat) -> None:
        leaving.vacate(draft, seating.require_member(draft.room, self.seat))


class RemoveSeat(HostTool):
    """Keep somebody out until the host lets them back, and delete their chat lines."""

    seat: SeatId

    def use(self, draft: Draft, host: Seat) -> None:
        room = draft.room
        seat = room.member(self.seat) or seating.require_person(room, self.seat)
        is_kept_out = seat.user is not None and seat.id not in (host.id, room.maker)
        if not seat.left:
            leaving.vacate(draft, seat, "removed" if is_kept_out else "left")
        elif is_kept_out:
            seat.departure = "removed"
        if seat is not host:
            chat.erase_lines_of(draft, seat)


class LetBack(HostTool):
    """Let a player who was removed join again."""

    seat: SeatId

    def use(self, draft: Draft, host: Seat) -> None:
        for seat in draft.room.every_seat():
            if seat.id == self.seat and seat.is_removed:
                seat.departure = "left"


class Arrange(HostTool):
    """Put these seats first, in this order. Others, such as those just taken, come last."""

    seats: list[SeatId]

    def use(self, draft: Draft, host: Seat) -> None:
        places = {seat_id: place for place, seat_id in enumerate(self.seats)}
        room = draft.room
        shown = {seat.id for seat in room.members_for(draft.game)}
        sitting_out = [(at, s) for at, s in enumerate(room.seats) if not (s.left or s.id in shown)]
        room.seats.sort(key=lambda seat: places.get(seat.id, len(self.seats)))
        for _, seat in sitting_out:
            room.seats.remove(seat)
        for place, seat in sitting_out:
            room.seats.insert(place, seat)


class Lock(HostTool):
    locked: bool

    def use(self, draft: Draft, host: Seat) -> None:
        draft.room.is_locked = self.locked
        for request in draft.room.seat_requests:
            request.is_closed |= self.locked


class _OnStep(HostTool):
    """The host names the step, so that a late tap cannot hit the next one."""

    match: int
    step: int

    def tell_the_game(self, draft: Draft, notice: Notice) -> None:
        now = draft.room.match and (draft.room.match.number, draft.game.summary(draft.state).step)
        if now != (self.match, self.step):
            raise Refusal("stale-prompt")
        draft.notify(notice)


class SetPaused(_OnStep):
    paused: bool

    def use(self, draft: Draft, host: Seat) -> None:
        self.tell_the_game(draft, PauseChanged(self.paused, host.id))


class AddTime(_OnStep):
    seconds: Annotated[int, Meta(ge=1, le=600)] = 30

    def use(self, draft: Draft, host: Seat) -> None:
        self.tell_the_game(draft, MoreTime(self.seconds * SECOND, is_from_host=True))


class SkipStep(_OnStep):
    def use(self, draft: Draft, host: Seat) -> None:
        stage.drop_all(draft)  # A host in a hurry must not leave the TV far behind.
        self.tell_the_game(draft, TimeUp())


class SkipToTheEnd(_BotTool, _OnStep):
    """Play the game out at once, when only bots are alive."""

    def use(self, draft: Draft, host: Seat) -> None:
        draft.take_time()
        stage.drop_all(draft)
        draft.is_news_told = False
        self.tell_the_game(draft, PlayOut())
