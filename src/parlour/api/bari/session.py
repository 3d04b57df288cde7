"""One socket at /taboo:N."""

from collections.abc import Iterator, Sequence

from parlour.api.bari import messages, requests
from parlour.api.bari.hosting import ORIGIN
from parlour.api.bari.seats import take_seat
from parlour.api.bari.wire import dispatch, frame
from parlour.api.services import Services
from parlour.api.sockets import Socket
from parlour.games.interface import Refusal, SeatId
from parlour.games.taboo import commands
from parlour.games.taboo.state import TabooState
from parlour.rooms import matches
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Seat
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.storage.rooms import Event


class RoomSession:
    def __init__(self, services: Services, path: str, socket: Socket) -> None:
        self.seat: SeatId | None = None
        self._rooms = services.rooms
        self._code = path.removeprefix("/")
        self._socket = socket
        self._opened: OpenRoom | None = None

    async def run(self) -> None:
        try:
            await self._socket.serve(self._on_frame, self._welcome)
        finally:
            if self._opened:
                await self._opened.unlisten(self)

    def room_changed(self, events: Sequence[Event]) -> None:
        opened = self._room
        self._socket.send(
            *messages.for_seat(messages.news(opened, events), opened.state, self.seat)
        )

    def room_closed(self) -> None:
        self._socket.send(frame("ERROR", "Bad path"))
        self._socket.close()

    @property
    def _room(self) -> OpenRoom:
        assert self._opened
        return self._opened

    async def _welcome(self) -> None:
        opened = await self._rooms.by_code(self._code) if self._code.startswith("taboo:") else None
        if opened is None or opened.room.policy.origin != ORIGIN:
            self.room_closed()
            return
        await opened.repair()
        self._opened = opened
        opened.listen(self)
        self._socket.send(*messages.snapshot(opened, self._rooms.environment.clock()))

    async def _on_frame(self, data: str | bytes) -> None:
        await dispatch(
            self._socket, data, requests.IN_A_ROOM, self._handle_request, self._room.refresh
        )

    async def _handle_request(self, request: requests.Request) -> None:
        if isinstance(request, requests.Join):
            await self._join(request)
            return

        def play(draft: Draft) -> None:
            if (seat := draft.room.member(self.seat)) is None:
                raise Refusal("not-seated")
            move = _move(draft, request)
            for step in *_unblocking_moves(draft, seat, move), move:
                matches.play(draft, seat, step)

        await self._room.execute(play)

    async def _join(self, wanted: requests.Join) -> None:
        if self.seat is not None:
            raise Refusal("already-seated")

        def claim_seat(draft: Draft) -> None:
            draft.seated[self] = take_seat(draft, wanted).id

        await self._room.execute(claim_seat)
        game = self._room.state
        if dealt := game.card_in_play(self._rooms.environment.clock()):
            _public, secret = messages.translate(self._room, [dealt])
            self._socket.send(*messages.for_seat([secret], game, self.seat))
        self._socket.send(frame("JOIN-OKAY", wanted.name, game.player(self.seat).team))


def _move(draft: Draft, request: requests.Request) -> commands.TabooMove:
    match request:
        case requests.Completed(turn, word):
            return commands.Complete(turn, word)
        case requests.Discard(turn, word):
            return commands.Discard(turn, word)
        case requests.Alert(turn, word):
            return commands.Buzz(turn, word)
        case requests.AlertAck(turn, word, raiser):
            buzzer = next((seat.id for seat in draft.room.seats if seat.name == raiser.name), 0)
            return commands.ClearBuzz(turn, word, buzzer)
        case requests.Kickoff():
            return commands.Kickoff(draft.state.turn.number)
        case requests.Ready():
            return commands.Ready()
        case requests.Pause():
            return commands.PauseGame()
        case requests.Resume():
            return commands.ResumeGame()
    raise Refusal("bad-request")


def _unblocking_moves(
    draft: Draft, seat: Seat, move: commands.TabooMove
) -> Iterator[commands.TabooMove]:
    """The moves that clear a pause or a buzz made on the page, which bari's client cannot show.

    A client that has sent a token is a newer one, and clears them itself.
    """
    if seat.key or not isinstance(move, commands.Kickoff | commands.Complete | commands.Discard):
        return
    game: TabooState = draft.state
    on_the_page = {other.id for other in draft.room.seats if other.user}
    if game.pause and game.pause.by in on_the_page:
        yield commands.ResumeGame()
    if isinstance(move, commands.Complete):
        for buzzer in game.turn.open_buzzes:
            if buzzer in on_the_page:
                yield commands.ClearBuzz(move.turn, move.word, buzzer)
