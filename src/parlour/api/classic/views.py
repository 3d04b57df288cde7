"""Rooms and Classic's own views in the shapes of the classic API.

A lobby's seats are fixed once its game starts, so a player's position is an index into them.
"""

from parlour.api.classic import shapes
from parlour.api.classic.shapes import Phase
from parlour.clock import iso_date
from parlour.games.werewolf.classic import views
from parlour.games.werewolf.classic.state import ClassicStep
from parlour.games.werewolf.classic.views import ClassicPrompt, ClassicSecrets, ClassicView
from parlour.games.werewolf.engine.terms import Role, Winner
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.seats.seating import require_seat
from parlour.storage.users import User

_PLAYER_IDS_PER_GAME = 100
_MEMBER_IDS_PER_LOBBY = 100_000

_PHASES = {
    ClassicStep.WOLVES: (Phase.NIGHT_WOLVES, "Night - Werewolves awaken"),
    ClassicStep.SEER: (Phase.NIGHT_SEER, "Night - Seer investigates"),
    ClassicStep.WITCH: (Phase.NIGHT_WITCH, "Night - Witch decides"),
    ClassicStep.DISCUSSION: (Phase.DAY_DISCUSSION, "Day - Discussion"),
    ClassicStep.VOTE: (Phase.DAY_VOTING, "Day - Voting"),
    ClassicStep.OVER: (Phase.RESULT, "Game Over"),
}
_ACTIONS = {
    "hunt": "VOTE_WOLF_KILL",
    "inspect": "SEER_INSPECT",
    "lynch": "VOTE_LYNCH",
    "shoot": "HUNTER_SHOOT",
}


def player_id(opened: OpenRoom, position: int) -> int:
    return opened.id * _PLAYER_IDS_PER_GAME + position + 1


def position_of(opened: OpenRoom, target_id: int) -> int:
    """The id of anyone outside this game gives a position that the rules refuse."""
    return target_id - player_id(opened, 0)


def lobby(opened: OpenRoom) -> shapes.Lobby:
    room = opened.room
    members = [
        shapes.Member(
            id=opened.id * _MEMBER_IDS_PER_LOBBY + seat.id,
            user_id=seat.user or 0,
            username=seat.name,
            is_host=seat.id == room.host,
            is_ready=seat.ready,
        )
        for seat in room.seats
    ]
    return shapes.Lobby(
        id=opened.id,
        lobby_code=room.code,
        host_user_id=next(member.user_id for member in members if member.is_host),
        max_players=room.policy.max_seats,
        status="OPEN" if room.match is None else "IN_GAME" if room.is_playing else "CLOSED",
        settings_json=room.notes,
        members=members,
    )


def game(opened: OpenRoom) -> shapes.Game:
    view, match = views.view(opened.state, None), opened.room.match
    assert match
    return shapes.Game(
        id=opened.id,
        lobby_id=opened.id,
        status="FINISHED" if view.victory else "RUNNING",
        current_phase=_PHASES[view.step][0],
        day_number=view.turn,
        winner_faction=_winner(view),
        created_at=iso_date(opened.date_of(match.started_at)),
        finished_at=None
        if match.finished_at is None
        else iso_date(opened.date_of(match.finished_at)),
    )


def state(user: User, opened: OpenRoom) -> shapes.State:
    view = views.view(opened.state, require_seat(opened.room, user.id).id)
    me = view.me
    assert me
    players = _players(opened, view, me)
    victim = inspection = None
    if me.victim is not None:
        victim = shapes.Victim(players[me.victim].player_id, players[me.victim].username)
    if me.visions:
        seen, role = players[me.visions[-1].player], me.visions[-1].role
        inspection = shapes.Inspection(seen.player_id, seen.username, role.name)
    phase, description = _PHASES[view.step]
    return shapes.State(
        game_id=opened.id,
        status="FINISHED" if view.victory else "RUNNING",
        current_phase=phase,
        day_number=view.turn,
        winner_faction=_winner(view),
        own_role=me.role.name,
        own_faction="WOLVES" if me.role is Role.WEREWOLF else "VILLAGE",
        is_alive=view.players[me.position].alive,
        own_state_flags=_flags(me),
        players=players,
        available_actions=_actions(me.prompt) if me.prompt else [],
        phase_description=description,
        wolf_victim=victim,
        last_inspection=inspection,
    )


def _players(opened: OpenRoom, view: ClassicView, me: ClassicSecrets) -> list[shapes.Player]:
    known = dict.fromkeys([me.position, *me.pack], me.role)
    return [
        shapes.Player(
            player_id=player_id(opened, position),
            user_id=seat.user or 0,
            username=seat.name,
            seat_number=position + 1,
            is_alive=player.alive,
            revealed_role=player.role is not None,
            role=role.name if (role := player.role or known.get(position)) else None,
        )
        for position, (seat, player) in enumerate(zip(opened.room.seats, view.players, strict=True))
    ]


def _winner(view: ClassicView) -> shapes.Faction | None:
    if view.victory is None:
        return None
    return "WOLVES" if view.victory.by is Winner.WEREWOLVES else "VILLAGE"


def _flags(me: ClassicSecrets) -> dict[str, bool]:
    if me.potions:
        return {"healPotion": me.potions.heal, "poisonPotion": me.potions.poison}
    if me.role is Role.HUNTER:
        return {"hunterShotAvailable": me.prompt is not None and me.prompt.action == "shoot"}
    return {}


def _actions(prompt: ClassicPrompt) -> list[str]:
    if prompt.action == "brew":
        return ["WITCH_HEAL"] * prompt.may_heal + ["WITCH_POISON"] * bool(prompt.targets)
    return [_ACTIONS[prompt.action]] if prompt.action in _ACTIONS else []
