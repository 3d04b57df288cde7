"""Commands that choose, start, play and put away a room's games."""

from typing import Any, Literal

from msgspec import UNSET, Raw, UnsetType

from parlour.games.abilities import WithBots, WithCalls, WithoutPhones
from parlour.games.interface import Abandoned, Actor, NarratorChanged, Refusal, SeatRemoved
from parlour.rooms import endings
from parlour.rooms.core.codec import decode, encode, parse
from parlour.rooms.core.commands import (
    BetweenGames,
    HostTool,
    SeatCommand,
    require_host,
    require_hosts_tools,
)
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.room import Match, Seat
from parlour.rooms.season import season_on
from parlour.rooms.seats import leaving
from parlour.rooms.seats.seating import give_back, require_open
from parlour.storage.history import LastSetup

LARGEST_SETTINGS = 16 * 1024

ForAbsent = Literal["deal-in", "leave-out", "bots"]
"""What the start of a game does about players who are offline."""


class Configure(BetweenGames):
    """Choose the next game. Without settings, it keeps those it last had in this room."""

    game: str
    settings: Raw | UnsetType = UNSET
    preset: str | UnsetType = UNSET
    """Names a set of changes that the game then makes to the settings."""

    def use(self, draft: Draft, host: Seat) -> None:
        chosen = choose_game(draft, host, self.game)
        if self.settings is not UNSET:
            chosen = _with_defaults(draft, self.settings)
        set_up(draft, host, draft.game.with_preset(chosen, self.preset) if self.preset else chosen)


class Start(SeatCommand):
    """Start a game from the lobby, or a rematch once a game is over."""

    absent: ForAbsent | UnsetType = UNSET
    """Needed if a player is offline."""

    def run(self, draft: Draft, sender: Seat) -> None:
        start(draft, sender, self.absent or None)


class Move(SeatCommand):
    match: int
    move: Raw

    def run(self, draft: Draft, sender: Seat) -> None:
        if draft.room.match is None or draft.room.match.number != self.match:
            raise Refusal("stale-prompt")
        play(draft, sender, parse(self.move, draft.game.move_type))


class BackToLobby(HostTool):
    """Put the game away, whether it is over or not."""

    def use(self, draft: Draft, host: Seat) -> None:
        if draft.room.is_playing:
            draft.room.called_off_by = host.name
        put_match_away(draft)


def _with_defaults(draft: Draft, given: Raw) -> Any:
    usual = as_the_room_is_placed(draft, draft.game.default_settings(draft.room.language))
    defaults = decode(encode(usual), dict[str, Raw])
    settings = defaults | parse(given, dict[str, Raw], "bad-settings")
    return parse(encode(settings), draft.game.settings_type, "bad-settings")


def choose_game(draft: Draft, host: Seat, game_name: str) -> Any:
    """Gives the settings that the game last had in this room. `set_up` must follow."""
    room = draft.room
    require_hosts_tools(room, host)
    if room.is_playing:
        raise Refusal("game-running")
    if (game := draft.games.get(game_name)) is None:
        raise Refusal("unknown-game")
    put_match_away(draft)
    room.game = game_name
    is_new = game_name not in room.settings
    last = game.default_settings(room.language) if is_new else chosen_settings(draft)
    return as_the_room_is_placed(draft, last)


def as_the_room_is_placed(draft: Draft, settings: Any) -> Any:
    game, is_on = draft.game, draft.room.is_on_a_call
    if isinstance(game, WithCalls) and game.is_on_a_call(settings) not in (is_on, None):
        return game.with_call(settings, is_on)
    return settings


def set_up(draft: Draft, host: Seat, settings: Any) -> None:
    """The host's next room can start from these settings."""
    room = draft.room
    if len(encoded := encode(settings)) > LARGEST_SETTINGS:
        raise Refusal("bad-settings")
    room.settings[room.game] = Raw(encoded)
    game = draft.game
    if isinstance(game, WithCalls) and (is_on := game.is_on_a_call(settings)) is not None:
        room.is_on_a_call = is_on
    if host.user and not room.is_solo:
        portable = encode(draft.game.for_any_room(settings))
        draft.setup = LastSetup(host.user, room.game, draft.now, portable)


def chosen_settings(draft: Draft) -> Any:
    return decode(draft.room.settings[draft.room.game], draft.game.settings_type)


def check_start(draft: Draft, settings: Any) -> None:
    room = draft.room
    require_open(room)
    if room.is_playing:
        raise Refusal("game-running")
    draft.game.check(settings, room.entrants(draft.game), draft.context)
    members = room.members_for(draft.game)
    for seat in members:
        if not (seat.has_phone or seat.is_bot or isinstance(draft.game, WithoutPhones)):
            raise Refusal("needs-a-phone", name=seat.name)
    if room.policy.needs_ready and not all(seat.ready for seat in members):
        raise Refusal("not-all-ready")


def start(draft: Draft, host: Seat | None, absent: ForAbsent | None = None) -> None:
    room = draft.room
    require_host(room, host)
    offline = [
        seat for seat in room.seats if seat.is_held and not seat.sockets and seat is not host
    ]
    # A host without tools could do nothing about them, and their clients may only be polling.
    if absent is None and offline and room.policy.has_tools:
        check_start(draft, chosen_settings(draft))
        raise Refusal("players-offline", name=offline[0].name, count=len(offline))
    if host and absent in ("leave-out", "bots"):
        require_hosts_tools(room, host)
        if room.is_playing:
            raise Refusal("game-running")
        if absent == "bots" and offline and not isinstance(draft.game, WithBots):
            raise Refusal("no-bots-here")
        put_match_away(draft)
        for seat in offline:
            if absent == "bots":
                leaving.hand_to_bot(draft, seat)
            else:
                leaving.vacate(draft, seat, "left-out")
    begin(draft)
    if host and room.policy.has_season:
        set_up(draft, host, chosen_settings(draft))


def begin(draft: Draft) -> None:
    check_start(draft, chosen_settings(draft))
    put_match_away(draft)
    if not isinstance(draft.game, WithBots):
        leaving.dismiss_stand_ins(draft)
    room = draft.room
    room.matches_made += 1
    room.called_off_by, room.shows_podium, room.hands = None, False, []
    room.match = Match(room.matches_made, draft.now)
    season = season_on(draft.context.shelf)
    entrants = [
        e._replace(games_played=season.games_played(e.seat)) for e in room.entrants(draft.game)
    ]
    draft.state = draft.game.start(chosen_settings(draft), entrants, draft.context)
    if room.narrators:
        draft.notify(NarratorChanged(is_present=True))


def play(draft: Draft, seat: Seat, move: Any) -> None:
    draft.require_space_for_a_move()
    draft.game.apply(draft.state, Actor(seat.id, seat.id == draft.room.host), move, draft.context)
    for gone in [each for each in draft.room.seats if each.left]:
        if gone.id in draft.context.recalled:
            give_back(draft, gone)
        elif not draft.room.is_playing and draft.has_part(gone):
            # The move may have undone the ending, and a game that is over hears of nobody leaving.
            draft.notify(SeatRemoved(gone.id))


def drop_if_never_begun(draft: Draft) -> None:
    if draft.room.is_playing and draft.game.summary(draft.state).returns_to_lobby:
        draft.room.match, draft.state = None, None
        leaving.clear_away(draft)


def put_match_away(draft: Draft) -> None:
    room = draft.room
    if room.is_playing:
        draft.notify(Abandoned())
        endings.archive(draft)
        endings.wind_up(draft)
    if room.match:
        draft.put_away = room.match.number
        for seat in room.seats:
            seat.ready = seat.is_bot
    room.match, draft.state = None, None
    leaving.clear_away(draft)
