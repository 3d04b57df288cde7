"""In this protocol a seat is a name, which a token may protect."""

import re

from parlour.api.bari.requests import Join
from parlour.games.interface import Refusal
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Seat
from parlour.rooms.seats import seating


def take_seat(draft: Draft, wanted: Join) -> Seat:
    room, policy = draft.room, draft.room.policy
    token = wanted.options.token or ""
    if len(wanted.name) > policy.max_name_length or not re.fullmatch(
        policy.name_pattern, wanted.name
    ):
        raise Refusal("name-not-allowed")
    if not 0 <= wanted.team <= draft.state.settings.teams:
        raise Refusal("no-such-team")
    if not token and not policy.is_listed:
        raise Refusal("token-required")
    for seat in room.seats:
        if seat.name == wanted.name:
            # A seat taken on the page belongs to its guest.
            if seat.user or (seat.key and not seat.is_opened_by(token)):
                raise Refusal("wrong-token")
            return seat
    if token and any(seat.is_opened_by(token) for seat in room.seats):
        raise Refusal("token-used")
    seat = seating.admit(draft, wanted.name, team=wanted.team)
    if token:
        seat.lock_with(token)
    return seat
