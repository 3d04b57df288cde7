"""Rooms and their games in the shapes of the classic API, filled field by field.

A lobby's seats are fixed once its game starts, so a player's position is an index into them.
"""

from parlour.api.classic import shapes
from parlour.api.classic.shapes import Phase
from parlour.clock import iso_date
from parlour.games.werewolf.engine.terms import Call, Role, Winner
from parlour.games.werewolf.engine.village import Player
from parlour.games.werewolf.roles import witch
from parlour.games.werewolf.timed.state import TimedState
from parlour.rooms.core.room import Seat
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.seats.seating import require_seat
from parlour.storage.users import User

_PLAYER_IDS_PER_GAME = 100
_MEMBER_IDS_PER_LOBBY = 100_000

_PHASES: dict[str, Phase] = {
    Call.HUNT: Phase.NIGHT_WOLVES,
    Call.LOOK: Phase.NIGHT_SEER,
    Call.BREW: Phase.NIGHT_WITCH,
    "discussion": Phase.DAY_DISCUSSION,
    "ballot": Phase.DAY_VOTING,
    "over": Phase.RESULT,
}
_DESCRIPTIONS = {
    Phase.NIGHT_WOLVES: "Night - Werewolves awaken",
    Phase.NIGHT_SEER: "Night - Seer investigates",
    Phase.NIGHT_WITCH: "Night - Witch decides",
    Phase.DAY_DISCUSSION: "Day - Discussion",
    Phase.DAY_VOTING: "Day - Voting",
    Phase.RESULT: "Game Over",
}
_ACTIONS = {
    "hunt": "VOTE_WOLF_KILL",
    "look": "SEER_INSPECT",
    "heal": "WITCH_HEAL",
    "poison": "WITCH_POISON",
}


def phase_of(game: TimedState) -> Phase:
    return _PHASES[game.step.called.call if game.step.called else game.step.kind]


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
    played: TimedState = opened.state
    match = opened.room.match
    assert match
    return shapes.Game(
        id=opened.id,
        lobby_id=opened.id,
        status="FINISHED" if played.village.victory else "RUNNING",
        current_phase=phase_of(played),
        day_number=played.village.turn,
        winner_faction=_winner(played),
        created_at=iso_date(opened.date_of(match.started_at)),
        finished_at=None
        if match.finished_at is None
        else iso_date(opened.date_of(match.finished_at)),
    )


def state(user: User, opened: OpenRoom) -> shapes.State:
    played: TimedState = opened.state
    village, phase = played.village, phase_of(played)
    me = played.player_at(require_seat(opened.room, user.id).id)
    assert me
    players = _players(opened, played, me)
    victim = inspection = None
    if me.role is Role.WITCH and phase is Phase.NIGHT_WITCH:
        for bitten in witch.victims(village):
            victim = shapes.Victim(players[bitten].player_id, players[bitten].username)
    for clue in played.clues.get(me.position, []):
        if clue.topic == "vision" and clue.role:
            seen = players[clue.players[0]]
            inspection = shapes.Inspection(seen.player_id, seen.username, clue.role.name)
    return shapes.State(
        game_id=opened.id,
        status="FINISHED" if village.victory else "RUNNING",
        current_phase=phase,
        day_number=village.turn,
        winner_faction=_winner(played),
        own_role=me.role.name,
        own_faction="WOLVES" if me.is_wolf else "VILLAGE",
        is_alive=me.alive,
        own_state_flags=_flags(played, me),
        players=players,
        available_actions=_actions(played, me),
        phase_description=_DESCRIPTIONS[phase],
        wolf_victim=victim,
        last_inspection=inspection,
    )


def _players(opened: OpenRoom, played: TimedState, me: Player) -> list[shapes.Player]:
    def shown(seat: Seat, player: Player) -> shapes.Player:
        is_public = player.revealed or played.village.victory is not None
        is_known = is_public or player is me or (player.is_wolf and me.is_wolf)
        return shapes.Player(
            player_id=player_id(opened, player.position),
            user_id=seat.user or 0,
            username=seat.name,
            seat_number=player.position + 1,
            is_alive=player.alive,
            revealed_role=is_public,
            role=player.role.name if is_known else None,
        )

    return list(map(shown, opened.room.seats, played.village.players))


def _winner(played: TimedState) -> shapes.Faction | None:
    if (victory := played.village.victory) is None:
        return None
    return "WOLVES" if victory.by is Winner.WEREWOLVES else "VILLAGE"


def _flags(played: TimedState, me: Player) -> dict[str, bool]:
    if me.role is Role.WITCH:
        return {
            "healPotion": not witch.LIFE_POTION_USED.of(played.village),
            "poisonPotion": not witch.DEATH_POTION_USED.of(played.village),
        }
    return {"hunterShotAvailable": played.has_kept_a_shot(me)} if me.role is Role.HUNTER else {}


def _actions(played: TimedState, me: Player) -> list[str]:
    if not me.alive:
        return ["HUNTER_SHOOT"] * played.has_kept_a_shot(me)
    if played.step.kind == "ballot":
        return ["VOTE_LYNCH"]
    return [_ACTIONS[question.ask] for question in played.questions.get(me.position, [])]
