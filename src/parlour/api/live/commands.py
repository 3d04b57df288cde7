"""Turns the live protocol's commands into changes to a draft."""

from functools import partial

from msgspec import UNSET

from parlour.api.live import messages
from parlour.clock import SECOND
from parlour.games.interface import MoreTime, PauseChanged, Refusal, TimeUp
from parlour.people.accounts.realms import Realm
from parlour.rooms import chat, hosting, matches, stage, succession
from parlour.rooms.core.codec import parse
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.listener import Listener
from parlour.rooms.core.room import Seat
from parlour.rooms.seats import leaving, moving, seating
from parlour.storage.users import User

REMEMBERED_COMMANDS = 8
REMEMBERED_ARRIVALS = 16

_Arrival = messages.Join | messages.Leave | messages.AskForSeat | messages.FollowLink
"""The sender has no seat before or after these, so the room remembers their ids, not the seat."""


def run(draft: Draft, socket: Listener, caller: User, frame: messages.Command) -> None:
    room, command = draft.room, parse(frame.command, messages.RoomCommand)
    if isinstance(command, _Arrival):
        if (key := f"{caller.id}:{frame.id}") not in room.recent_arrivals:
            draft.if_stored = partial(_remember, room.recent_arrivals, key, REMEMBERED_ARRIVALS)
            _run_arrival(draft, socket, caller, command)
        return
    seat = seating.require_seat(room, caller.id)
    if frame.id not in seat.recent_commands:
        draft.if_stored = partial(_remember, seat.recent_commands, frame.id, REMEMBERED_COMMANDS)
        _run_seated(draft, seat, command)


def _remember(recent: list[str], key: str, most: int) -> None:
    recent[:] = [*recent, key][-most:]


def join(draft: Draft, user: User, wanted: messages.Join) -> Seat:
    draft.room.is_kept |= user.realm != Realm.GUEST
    seat = seating.join_as_guest(draft, user.id, wanted.name, wanted.team)
    if wanted.figure is not UNSET:
        seat.figure = wanted.figure
    return seat


def _run_arrival(draft: Draft, socket: Listener, caller: User, command: _Arrival) -> None:
    user, has_account = caller.id, caller.realm != Realm.GUEST
    match command:
        case messages.Join():
            draft.seated[socket] = join(draft, caller, command).id
        case messages.Leave():
            leaving.leave(draft, user)
        case messages.AskForSeat():
            moving.ask(draft, user, command.seat, command.tag, has_account=has_account)
        case messages.FollowLink():
            # Opening a used link again is no error for the user who already has the seat.
            if not draft.room.seat_of(user):
                draft.seated[socket] = moving.follow_link(draft, user, command.token).id
                draft.room.is_kept |= has_account


def _run_seated(draft: Draft, seat: Seat, command: messages.RoomCommand) -> None:
    match command:
        case messages.Move():
            if draft.room.match is None or draft.room.match.number != command.match:
                raise Refusal("stale-prompt")
            matches.play(draft, seat, parse(command.move, draft.game.move_type))
        case messages.Say():
            chat.say(draft, seat, command.channel, command.text)
        case messages.ChooseFigure():
            seat.figure = command.figure
        case messages.SkipTelling():
            stage.skip(draft, seat)
        case messages.ShowPodium():
            hosting.show_podium(draft, seat, command.is_shown)
        case messages.SetReady():
            seating.set_ready(draft, seat, command.ready)
        case messages.Configure():
            settings = None if command.settings is UNSET else bytes(command.settings)
            matches.configure(draft, seat, command.game, settings, command.preset or None)
        case messages.Start():
            matches.start(draft, seat, command.absent or None)
        case messages.BackToLobby():
            matches.back_to_lobby(draft, seat)
        case messages.HandOver():
            succession.hand_over(draft, seat, command.seat)
        case messages.AddSeat():
            hosting.add_seat_without_phone(draft, seat, command.name)
        case messages.AddBot():
            hosting.add_bot(draft, seat, command.name)
        case messages.ReplaceWithBot():
            hosting.replace_with_bot(draft, seat, command.seat)
        case messages.Rename():
            hosting.rename(draft, seat, command.seat, command.name)
        case messages.NameRoom():
            hosting.name_room(draft, seat, command.name)
        case messages.RemoveSeat():
            hosting.remove(draft, seat, command.seat)
        case messages.LetBack():
            hosting.let_back(draft, seat, command.seat)
        case messages.SetChat():
            hosting.set_chat(draft, seat, command.enabled)
        case messages.Arrange():
            hosting.arrange(draft, seat, command.seats)
        case messages.Lock():
            hosting.lock(draft, seat, command.locked)
        case messages.SetPaused(match, step, paused):
            hosting.control_timer(draft, seat, match, step, PauseChanged(paused, seat.id))
        case messages.AddTime(match, step, seconds):
            hosting.control_timer(
                draft, seat, match, step, MoreTime(seconds * SECOND, is_from_host=True)
            )
        case messages.SkipStep(match, step):
            hosting.control_timer(draft, seat, match, step, TimeUp())
        case messages.BackHost():
            succession.back_host(draft, seat, command.seat)
        case messages.BackMaster():
            succession.back_master(draft, seat, command.seat)
        case messages.PassConsole():
            succession.pass_console(draft, seat, command.seat)
        case messages.AnswerRequest():
            moving.answer(draft, seat, command.tag, command.approved)
        case messages.OfferLink():
            moving.offer_link(draft, seat, command.seat, command.token)
