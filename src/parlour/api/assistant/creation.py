"""A request for a new game, checked in the API's order and turned into a room."""

import re
from collections.abc import Sequence

from msgspec import UNSET

from parlour.api.assistant import ids, options, views
from parlour.api.assistant.access import ORIGIN
from parlour.api.assistant.requests import NewGame, NewPlayer
from parlour.api.assistant.vocabulary import ROLES
from parlour.games.interface import Refusal
from parlour.games.werewolf.casting import composition
from parlour.games.werewolf.casting.composition import MOST_PLAYERS
from parlour.games.werewolf.casting.setup import CastSettings, cast_of
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import Card
from parlour.games.werewolf.master.commands import Deal
from parlour.games.werewolf.master.game import GameMaster
from parlour.rooms import matches
from parlour.rooms.core.codec import encode
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Policy
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.runtime.registry import Rooms
from parlour.rooms.seats import seating
from parlour.storage.users import User

_POLICY = Policy(ORIGIN, MOST_PLAYERS + 1, max_name_length=30, open_to_page=False, single_game=True)
_HTML_TAG = re.compile(r"</?[A-Za-z!][^<>]*>")


async def create_game(rooms: Rooms, user: User, wanted: NewGame) -> OpenRoom:
    names = [_plain_name(player.name) for player in wanted.players]
    roles = [known_role(player.role) for player in wanted.players]
    cards = [Card(known_role(card.role), Role.THIEF) for card in wanted.additional_cards or []]
    settings = CastSettings(
        casting="custom",
        cast=cast_of(roles),
        cards=cards,
        options=options.from_nested(wanted.options),
        lovers_win_only_together=False,
    )
    try:
        return await _create(rooms, user, wanted, names, roles, settings)
    except Refusal:
        # The API reports a running game before any other fault. A valid request needs no
        # such query, because the database refuses to store a second running game.
        if await rooms.environment.store.ids_owned_by(user.id, running=True):
            raise Refusal("owner-is-playing") from None
        raise


async def _create(
    rooms: Rooms,
    user: User,
    wanted: NewGame,
    names: list[str],
    roles: list[Role],
    settings: CastSettings,
) -> OpenRoom:
    require_distinct(names)
    positions = _positions(wanted.players)
    for problem in composition.role_problems(roles):
        raise problem
    if (Role.THIEF in roles) == (wanted.additional_cards is UNSET):
        raise Refusal("thief-without-cards" if Role.THIEF in roles else "cards-without-owner")

    def first_command(draft: Draft) -> None:
        draft.room.notes = encode(views.user(user)).decode()
        master = seating.join(draft, user.id, "Game master")
        for _, name in sorted(zip(positions, names, strict=True)):
            seating.add_seat(draft, name)
        matches.start(draft, master)
        deal = Deal(draft.state.prompt, dict(zip(positions, roles, strict=True)))
        matches.play(draft, master, deal)

    return await rooms.create(
        _POLICY, ids.new_game_id, GameMaster.name, settings, first_command, user.id
    )


def known_role(name: str) -> Role:
    if name not in ROLES:
        raise Refusal("bad-request", field="role")
    return Role(name)


def require_distinct(names: Sequence[str]) -> None:
    if len(set(names)) < len(names):
        raise Refusal("name-taken")


def _plain_name(typed: str) -> str:
    name = _HTML_TAG.sub("", typed).replace("<", "&lt;").replace(">", "&gt;").strip()
    if not 1 <= len(name) <= _POLICY.max_name_length or "\0" in name:
        raise Refusal("bad-request", field="name")
    return name


def _positions(players: Sequence[NewPlayer]) -> list[int]:
    given = [player.position for player in players if player.position is not UNSET]
    if not given:
        return list(range(len(players)))
    if len(given) < len(players):
        raise Refusal("positions-missing")
    if len(set(given)) < len(given):
        raise Refusal("position-taken")
    if max(given) >= len(players):
        raise Refusal("position-too-high")
    return given
