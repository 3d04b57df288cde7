"""One socket of the live protocol."""

import asyncio

from msgspec import UNSET

from parlour.api.live import commands, frames
from parlour.api.live.access import find_room
from parlour.api.live.viewer import Viewer
from parlour.api.rest import as_refusal
from parlour.api.services import Services
from parlour.api.sockets import Socket
from parlour.games.interface import Problem, Refusal
from parlour.people.accounts.tokens import digest
from parlour.rooms.core.codec import encode, parse
from parlour.storage.users import User

SECONDS_TO_SAY_HELLO = 30
_FINAL_REFUSALS = ("room-not-found", "room-damaged", "unauthorized")


def refusal_frame(refusal: Refusal) -> bytes:
    return encode(frames.Refused(None, refusal.problem))


class Session:
    def __init__(self, services: Services, code: str, socket: Socket, address: str) -> None:
        self._services = services
        self._clock = services.rooms.environment.clock
        self._code = code
        self._socket = socket
        self._address = address
        self._user: User | None = None
        self._browser: str | None = None
        self._viewer: Viewer | None = None
        self._is_stage = False
        self._held: list[bytes] | None = None
        """A command's update waits for its answer, so that both take one system call."""
        self._silence: asyncio.TimerHandle | None = asyncio.get_running_loop().call_later(
            SECONDS_TO_SAY_HELLO, socket.close
        )

    async def run(self) -> None:
        try:
            await self._socket.serve(self._on_frame)
        finally:
            self._stop_waiting_for_hello()
            self._services.accounts.tokens.watchers.pop(self._sign_out, None)
            if self._viewer:
                await self._viewer.opened.unlisten(self._viewer)

    async def _on_frame(self, data: str | bytes) -> None:
        frame: frames.ClientFrame | None = None
        try:
            match frame := parse(data, frames.ClientFrame):
                case frames.Command():
                    await self._run_command(frame)
                case frames.Ping():
                    self._send(frames.Pong(self._clock()))
                case frames.Hello():
                    self._browser = self._browser or frame.browser or None
                    await self._greet(frame)
                case frames.Narrate():
                    await self._narrate(frame)
        except Exception as error:
            self._refuse(frame, as_refusal(error))

    async def _greet(self, hello: frames.Hello) -> None:
        if self._viewer:
            raise Refusal("bad-request")
        self._stop_waiting_for_hello()
        if (token := hello.token) is not None:
            tokens = self._services.accounts.tokens
            self._user = await tokens.authenticate(token)
            tokens.watchers[self._sign_out] = digest(token)
        user = self._user.id if self._user else None
        opened = await find_room(self._services, self._address, self._code, user)
        self._viewer = Viewer(opened, user, self._clock, self._send)
        self._is_stage = bool(hello.is_stage)
        narrates = self._is_stage if hello.narrates is UNSET else hello.narrates
        opened.listen(self._viewer, is_stage=self._is_stage, narrates=narrates)
        await opened.repair()
        if self._user and self._browser:
            await commands.note_browser(opened, self._user, self._browser)
        self._viewer.room_changed([])

    async def _narrate(self, frame: frames.Narrate) -> None:
        self._socket.budget.require_some_left()
        if (viewer := self._viewer) is None:
            raise Refusal("bad-request")
        viewer.opened.listen(viewer, is_stage=self._is_stage, narrates=frame.narrates)
        await viewer.opened.repair()

    async def _run_command(self, frame: frames.Command) -> None:
        self._socket.budget.require_some_left()
        viewer = self._viewer
        if viewer is None or (user := self._user) is None:
            raise Refusal("not-seated")
        self._held = held = list[bytes]()
        try:
            await viewer.opened.execute(
                lambda draft: commands.run(
                    draft, viewer, user, frame.id, frame.command, self._browser
                )
            )
            self._send(frames.Accepted(frame.id))
        finally:
            self._held = None
            self._socket.send(*held)

    def _stop_waiting_for_hello(self) -> None:
        if self._silence:
            self._silence.cancel()
        self._silence = None

    def _sign_out(self) -> None:
        self._send(frames.Farewell(Problem("unauthorized")))

    def _refuse(self, frame: frames.ClientFrame | None, refusal: Refusal) -> None:
        if refusal.code in _FINAL_REFUSALS:
            self._send(frames.Farewell(refusal.problem))
            return
        command_id = frame.id if isinstance(frame, frames.Command) else None
        self._send(frames.Refused(command_id, refusal.problem))
        if isinstance(frame, frames.Hello) and self._viewer is None:
            self._socket.close()

    def _send(self, frame: frames.ServerFrame) -> None:
        text = encode(frame)
        if isinstance(frame, frames.Farewell):
            self._socket.send(text)
            self._socket.close()
        elif self._held is None:
            self._socket.send(text)
        else:
            self._held.append(text)
