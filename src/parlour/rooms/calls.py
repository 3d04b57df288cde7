"""Playing on a call: the room's switch, and the queue of those who want to speak."""

from msgspec import UNSET, UnsetType

from parlour.games.interface import Refusal, SeatId
from parlour.rooms import matches
from parlour.rooms.core.commands import BetweenGames, SeatCommand, require_host
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Room, Seat


class SetCall(BetweenGames):
    is_on: bool

    def use(self, draft: Draft, host: Seat) -> None:
        draft.room.is_on_a_call, draft.room.hands = self.is_on, []
        settings = matches.as_the_room_is_placed(draft, matches.chosen_settings(draft))
        matches.set_up(draft, host, settings)


class RaiseHand(SeatCommand):
    def run(self, draft: Draft, sender: Seat) -> None:
        if not draft.room.is_on_a_call:
            raise Refusal("not-on-a-call")
        if sender.id not in draft.room.hands:
            draft.room.hands.append(sender.id)


class LowerHand(SeatCommand):
    seat: SeatId | UnsetType = UNSET
    """The host can lower anybody's."""

    def run(self, draft: Draft, sender: Seat) -> None:
        if (seat := sender.id if self.seat is UNSET else self.seat) != sender.id:
            require_host(draft.room, sender)
        draft.room.hands = [each for each in draft.room.hands if each != seat]


def drop_hands_of_the_gone(room: Room) -> None:
    """Runs after every command."""
    if room.hands:
        here = {seat.id for seat in room.seats if seat.is_held and room.is_on_a_call}
        room.hands = [seat for seat in room.hands if seat in here]
