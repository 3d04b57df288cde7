"""Chat. Each channel is an audience, and a game decides who may write to the game's channels."""

from parlour.games.abilities import WithChat
from parlour.games.interface import Audience, Refusal
from parlour.rooms.core.codec import decode
from parlour.rooms.core.commands import HostTool, SeatCommand
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.events import SAID, SEATED, Said
from parlour.rooms.core.room import Seat

MAX_TEXT_LENGTH = 1000


class Say(SeatCommand):
    channel: str
    text: str

    def run(self, draft: Draft, sender: Seat) -> None:
        say(draft, sender, self.channel, self.text)


class SetChat(HostTool):
    enabled: bool

    def use(self, draft: Draft, host: Seat) -> None:
        draft.room.is_chat_off = not self.enabled


def check_text(text: str) -> None:
    if not text.strip():
        raise Refusal("text-blank")
    if len(text) > MAX_TEXT_LENGTH:
        raise Refusal("text-too-long", most=MAX_TEXT_LENGTH)


def say(draft: Draft, seat: Seat, channel: Audience, text: str) -> None:
    check_text(text)
    if draft.room.is_chat_off:
        raise Refusal("chat-off")
    draft.context.typed.append(text)
    room, said = draft.room, Said(seat.id, seat.user, seat.name, channel, text)
    if channel == SEATED:
        # The room's channel closes during a game, or the dead could speak to the living.
        # The classic API promises that the chat of a closed lobby stays open.
        if room.is_playing and not room.has_closed:
            raise Refusal("channel-closed")
        draft.emit_room_wide(said, channel)
    elif room.is_playing:
        if not isinstance(draft.game, WithChat):
            raise Refusal("channel-closed")
        draft.game.check_chat(draft.state, seat.id, channel)
        draft.context.emit(said, channel)
    else:
        raise Refusal("game-over")


def erase_lines_of(draft: Draft, seat: Seat) -> None:
    lines = (event for event in draft.log if event.body.startswith(SAID))
    draft.erase([line for line in lines if decode(line.body, Said).seat == seat.id])
