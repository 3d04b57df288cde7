"""Players who come and go."""

from collections.abc import Mapping

from parlour.games.interface import EVERYONE, Context, Refusal, SeatAdded, SeatId
from parlour.games.taboo import events, flow, lineup, rotation
from parlour.games.taboo.events import RELAYS
from parlour.games.taboo.settings import SMALLEST_TEAM
from parlour.games.taboo.state import Pause, TabooStage, TabooState, Teammate


def enter(game: TabooState, added: SeatAdded, context: Context) -> None:
    seat, wanted_team = added.seat, added.team
    has_started = game.stage is not TabooStage.GATHERING
    if seat == game.host and not game.settings.host_plays:
        return
    if wanted_team and wanted_team not in game.teams:
        raise Refusal("no-such-team")
    if has_started and (game.settings.has_no_names or not game.settings.late_join):
        if game.settings.gathers_players:
            raise Refusal("room-closed")
        return  # The latecomer watches this game, and plays in the next.
    team = wanted_team or lineup.smallest_team([len(game.members(t)) for t in game.teams])
    player = Teammate(seat, team, ready=has_started, has_phone=added.has_phone)
    if before := next((former for former in game.former_players if former.seat == seat), None):
        # Leaving and coming back earns no further turn.
        game.former_players.remove(before)
        player.team, player.turns_played = wanted_team or before.team, before.turns_played
    if game.stage is TabooStage.PLAYING and game.settings.enters_between_turns:
        player.sits_out_turn = game.turn.number
    game.players.append(player)
    context.emit(game.roster(player.team), RELAYS)
    if has_started:
        context.emit(events.JoinedTeam(seat, player.team, game.turn.number), EVERYONE)


def change_team(game: TabooState, seat: SeatId, team: int, context: Context) -> None:
    if (player := game.player(seat)) is None:
        raise Refusal("no-such-seat")
    if team not in game.teams:
        raise Refusal("no-such-team")
    if team == player.team:
        return
    if len(game.members(player.team)) == SMALLEST_TEAM:
        raise Refusal("team-too-small", team=player.team, fewest=SMALLEST_TEAM)
    player.team = team
    game.players.sort(key=lambda each: each is player)  # The newcomer gives last.
    context.emit(events.JoinedTeam(seat, team, game.turn.number), EVERYONE)
    flow.offer_again(game, context)


def remove(game: TabooState, player: Teammate, context: Context) -> None:
    game.players.remove(player)
    turn = game.turn
    if player.turns_played or (player.seat == turn.giver and game.stage is TabooStage.PLAYING):
        game.former_players.append(player)
    turn.open_buzzes = [seat for seat in turn.open_buzzes if seat != player.seat]
    is_turn_lost = player.seat in (turn.giver, turn.phone) or not rotation.has_guesser(game)
    if is_turn_lost and game.stage is not TabooStage.REVIEW:
        flow.time_up(game, context)
    if not game.players and game.stage is TabooStage.REVIEW:
        flow.move_on(game, context)


def count_sockets(game: TabooState, sockets: Mapping[SeatId, int], context: Context) -> None:
    for player in game.players:
        if player.seat in sockets:
            player.sockets = sockets[player.seat]
            if player.sockets:
                player.has_phone, player.missed_call = True, False
            context.emit(player.status, RELAYS)
    turn = game.turn
    if game.stage is not TabooStage.PLAYING or turn.phone not in sockets:
        return
    turn.is_phone_offline = not sockets[turn.phone]
    if not turn.is_phone_offline:
        _stop_waiting(game, context)
    elif game.settings.pauses_for_giver and not game.pause:
        flow.pause(game, Pause(turn.phone, is_automatic=True), context)


def take_over(game: TabooState, seat: SeatId, context: Context) -> None:
    if seat not in game.spare_phones():
        raise Refusal("stale-prompt")
    turn = game.turn
    turn.borrowed_phone, turn.is_phone_offline = None if seat == turn.giver else seat, False
    _stop_waiting(game, context)


def _stop_waiting(game: TabooState, context: Context) -> None:
    if game.pause and game.pause.is_automatic:
        flow.resume(game, game.turn.phone, context)
