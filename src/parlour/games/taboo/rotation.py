"""Whose turn it is, and whether there is to be another, in a game without fixed rounds."""

from collections import Counter

from parlour.games.interface import SeatId
from parlour.games.taboo.settings import SMALLEST_TEAM
from parlour.games.taboo.state import TabooStage, TabooState, Teammate


def can_start(game: TabooState) -> bool:
    connected = [player for player in game.players if player.sockets]
    are_teams_full = all(
        sum(player.ready for player in game.members(team)) >= SMALLEST_TEAM for team in game.teams
    )
    return are_teams_full and bool(connected) and all(player.ready for player in connected)


def possible_givers(game: TabooState) -> list[Teammate]:
    """A team of one has no guesser, so it is passed over."""
    sizes = Counter(player.team for player in game.players)
    return [player for player in game.players if sizes[player.team] >= SMALLEST_TEAM]


def has_guesser(game: TabooState) -> bool:
    turn = game.turn
    team = game.members(turn.team)
    return any(mate.seat != turn.giver and mate.sits_out_turn != turn.number for mate in team)


def _present(game: TabooState, after_grace: bool) -> list[Teammate]:
    """If nobody is online, everybody counts as present, so that the game waits for them."""
    givers = possible_givers(game)
    if game.settings.calls_absent_players and not after_grace:
        return givers
    return [player for player in givers if game.is_here(player)] or givers


def _turns(game: TabooState, player: Teammate, counting_this_turn: bool) -> int:
    return player.turns_played + (counting_this_turn and player.seat == game.turn.giver)


def next_giver(
    game: TabooState,
    from_team: int,
    passed_over: SeatId | None = None,
    *,
    counting_this_turn: bool = False,
) -> Teammate:
    present = _present(game, after_grace=passed_over is not None)
    return min(
        [player for player in present if player.seat != passed_over] or present,
        key=lambda player: (
            (player.team - from_team) % game.settings.teams,
            _turns(game, player, counting_this_turn),
        ),
    )


def is_played_out(
    game: TabooState, *, counting_this_turn: bool = False, after_grace: bool = False
) -> bool:
    present, turn, this_round = _present(game, after_grace), game.turn, game.teams_this_round
    if counting_this_turn and game.stage is TabooStage.OFFERED:
        this_round = round_with(game, turn.team)
    if any(_turns(game, p, counting_this_turn) < game.settings.turns_each for p in present):
        return False
    return not game.settings.equal_turns or all(player.team in this_round for player in present)


def round_with(game: TabooState, team: int) -> list[int]:
    """The teams that have had a turn in this round, once this team has had its turn."""
    return [team] if team in game.teams_this_round else [*game.teams_this_round, team]
