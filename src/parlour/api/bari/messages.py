"""Taboo's events as this protocol's messages."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Raw

from parlour.api.bari.wire import frame
from parlour.clock import SECOND
from parlour.games.interface import EVERYONE, Millis, SeatId
from parlour.games.memo import Memo
from parlour.games.taboo import events, results
from parlour.games.taboo.events import RELAYS, CardInPlay, TabooEvent
from parlour.games.taboo.state import TabooStage, TabooState
from parlour.rooms.core.codec import decode
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.storage.rooms import Event

_STATES = {"completed": "COMPLETED", "discarded": "DISCARDED", "timed-out": "TIMED_OUT"}


class Outgoing(NamedTuple):
    text: bytes
    secret: CardInPlay | None = None
    """Set if the frame is only for those who may see this card."""


_NEWS = Memo[list[Outgoing]]()


def for_seat(outgoing: Iterable[Outgoing], game: TabooState, seat: SeatId | None) -> list[bytes]:
    return [text for text, secret in outgoing if secret is None or game.may_see(seat, secret)]


def news(opened: OpenRoom, committed: Sequence[Event]) -> list[Outgoing]:
    """The messages for a commit's events, built once for all the sockets of a room."""
    stream = (decode(e.body, TabooEvent) for e in committed if e.audience in (RELAYS, EVERYONE))
    return _NEWS.get(opened.cache, opened.revision, lambda: translate(opened, stream))


def snapshot(opened: OpenRoom, now: Millis) -> list[bytes]:
    game: TabooState = opened.state
    names, turn = _names(opened), game.turn
    roster: list[TabooEvent] = [*map(game.roster, game.teams), *(p.status for p in game.players)]
    public = (decode(event.body, TabooEvent) for event in opened.log if event.audience == EVERYONE)
    resolved = [
        _resolved(event, names) for event in public if isinstance(event, events.CardResolved)
    ]
    current: list[TabooEvent] = []
    if game.stage is TabooStage.OFFERED:
        current.append(events.TurnOffered(turn.number, turn.giver))
    if dealt := game.card_in_play(now):
        current += [dealt, *(events.Buzzed(turn.number, turn.word, s) for s in turn.open_buzzes)]
    if game.stage is TabooStage.OVER:
        current.append(events.GameEnded(results.outcome(game).winners))
    if game.pause:
        current.append(events.GamePaused(game.pause.by, game.timer.left if dealt else None))
    return [
        frame("HOST-PARAMETERS", Raw(opened.room.notes)),
        *for_seat(translate(opened, roster), game, None),
        _score(game.scores),
        *resolved,
        *for_seat(translate(opened, current), game, None),
    ]


def translate(opened: OpenRoom, stream: Iterable[TabooEvent]) -> list[Outgoing]:
    names = _names(opened)
    return [outgoing for event in stream for outgoing in _translate(event, names, opened)]


def _translate(event: TabooEvent, names: dict[SeatId, str], opened: OpenRoom) -> Iterator[Outgoing]:
    match event:
        case events.CardResolved():
            yield Outgoing(_resolved(event, names))
            yield Outgoing(_score(event.scores))
        case CardInPlay():
            public = {
                "team": event.team,
                "player": names[event.giver],
                "state": "IN_PLAY",
                "utcTimeout": opened.date_of(event.ends_at) / SECOND,
            }
            card = {"secret": event.card.secret, "disallowed": event.card.disallowed}
            yield Outgoing(frame("TURN", event.turn, event.word, public))
            yield Outgoing(frame("TURN", event.turn, event.word, public | card), event)
        case events.PlayerChanged():
            status = {
                "numConns": event.sockets,
                "ready": event.ready,
                "turnsPlayed": event.turns_played,
            }
            yield Outgoing(frame("PLAYER-STATUS", names[event.seat], status))
        case events.TeamChanged():
            yield Outgoing(frame("TEAM-STATUS", event.team, [names[seat] for seat in event.seats]))
        case events.TurnOffered():
            yield Outgoing(frame("WAIT-FOR-KICKOFF", event.turn, names[event.giver]))
        case events.Buzzed() | events.BuzzCleared():
            name = "ALERT" if isinstance(event, events.Buzzed) else "ALERT-ACK"
            yield Outgoing(frame(name, event.turn, event.word, {"from": names[event.buzzer]}))
        case events.GamePaused():
            seconds = None if event.left is None else event.left / SECOND
            yield Outgoing(frame("PAUSED", {"by": names[event.by], "remainingSec": seconds}))
        case events.GameResumed():
            yield Outgoing(frame("RESUMED", {"by": names[event.by]}))
        case events.GameEnded():
            yield Outgoing(frame("GAME-OVER", event.winners))


def _resolved(event: events.CardResolved, names: dict[SeatId, str]) -> bytes:
    body = {
        "team": event.team,
        "player": names[event.giver],
        "state": _STATES[event.result],
        "secret": event.card.secret,
        "disallowed": event.card.disallowed,
        "score": event.scorers,
    }
    return frame("TURN", event.turn, event.word, body)


def _score(scores: list[int]) -> bytes:
    return frame("SCORE", dict(enumerate(scores, 1)))


def _names(opened: OpenRoom) -> dict[SeatId, str]:
    return {seat.id: seat.name for seat in opened.room.seats}
