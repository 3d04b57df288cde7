"""Frames are JSON arrays that begin with the message's name."""

import json
from collections.abc import Awaitable, Callable, Mapping

from parlour.api.bari.requests import Request
from parlour.api.rest import as_refusal
from parlour.api.sockets import MESSAGE_TOO_BIG, Socket
from parlour.games.interface import Refusal
from parlour.rooms.core.codec import encode, parse

MAX_FRAME_BYTES = 16 * 1024

# bari's client shows a reason as HTML, so no reason may quote what a client has sent.
_REASONS = {
    "bad-request": "Wrong arguments",
    "unknown-game": "This server hosts only Taboo",
    "no-such-deck": "No such word set",
    "not-seated": "Join the room first",
    "already-seated": "This socket has already joined",
    "no-such-team": "No such team",
    "name-not-allowed": "A name has 1 to 32 letters, digits or underscores",
    "token-required": "This room needs a seat token",
    "token-used": "That token already has a seat",
    "wrong-token": "That seat belongs to somebody else",
    "room-closed": "The game takes no new players",
    "room-full": "The room is full",
    "already-ready": "Already ready",
    "not-started": "The game has not started",
    "game-over": "The game is over",
    "stale-prompt": "That turn or word is not in play",
    "not-the-giver": "Only the clue-giver can do that",
    "buzz-open": "Acknowledge every alert first",
    "cannot-buzz": "You cannot raise an alert on this word",
    "no-such-buzz": "No such alert is open",
    "paused": "The game is paused",
    "not-paused": "The game is not paused",
    "too-many-requests": "Too many requests; try again later",
    "stored-too-much": "Your address has stored all that it may today",
    "server-full": "The server has no space for anything new",
    "foreign-origin": "This page may not connect here",
    "hosting-password": "Hosting on this server needs a password",
    "hosting-is-local": "Only people on the server's own network can host",
    "name-refused": "That name is not allowed on this server",
    "log-full": "The room has reached its limit of moves",
    "storage-unavailable": "The server cannot reach its database; try again shortly",
}


def frame(*items: object) -> bytes:
    return encode(items)


def refusal_frame(refusal: Refusal) -> bytes:
    return frame("ERROR", _reason(refusal))


async def dispatch(
    socket: Socket,
    data: str | bytes,
    known: Mapping[str, type[Request]],
    handle: Callable[[Request], Awaitable[None]],
    catch_up: Callable[[], Awaitable[None]] | None = None,
) -> None:
    if len(data.encode() if isinstance(data, str) else data) > MAX_FRAME_BYTES:
        socket.close(MESSAGE_TOO_BIG)
        return
    if (name := _name_in(data)) not in known:
        socket.send(frame("ERROR", "Expected a JSON array that begins with a known message name"))
        return
    try:
        socket.budget.require_some_left()
        try:
            request = parse(data, known[name])
        except Refusal:
            # Like any reply, a refusal must follow the news of earlier moves on other nodes.
            if catch_up:
                await catch_up()
            raise
        await handle(request)
    except Exception as error:
        socket.send(frame(f"{name}-BAD", _reason(as_refusal(error))))


def _reason(refusal: Refusal) -> str:
    return _REASONS.get(refusal.code, "The request failed")


def _name_in(data: str | bytes) -> str:
    # Unlike msgspec, `json` accepts a lone surrogate, so the refusal can still name the message.
    try:
        message = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        return ""
    return (
        message[0] if isinstance(message, list) and message and isinstance(message[0], str) else ""
    )
