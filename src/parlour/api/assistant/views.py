"""A game master's room in the shapes of the Assistant API."""

from typing import Any, NamedTuple

from msgspec import Raw, structs

from parlour.api.assistant import options, shapes
from parlour.api.assistant.ids import Part, part_id
from parlour.api.assistant.vocabulary import MARK_SOURCES, MURDERS, PLAYS, VOTE_RESULTS
from parlour.clock import iso_date
from parlour.games.memo import Memo
from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.terms import Call, Winner
from parlour.games.werewolf.engine.village import Mark, Player, Village
from parlour.games.werewolf.master.state import GameMasterState
from parlour.people.accounts.signed_tokens import hex_id
from parlour.rooms.core.codec import decode, encode
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.storage.rooms import Event
from parlour.storage.users import User

USUAL_HISTORY = 3

_WAITING = {
    call: shapes.Waiting(*play, "stuttering-judge-request" if call is Call.JUDGE_VOTE else None)
    for call, play in PLAYS.items()
}


class _Constants(NamedTuple):
    """What stays the same for a whole game."""

    master: shapes.User
    options: dict[str, Any]
    created_at: str
    ids_and_names: list[tuple[str, str]]


_CONSTANTS = Memo[_Constants]()
_HISTORY = Memo[dict[int, shapes.HistoryEntry]]()
_PLAYERS = Memo[dict[int, tuple[Player, Any]]]()


def user(account: User) -> shapes.User:
    date = iso_date(account.created_at)
    return shapes.User(
        hex_id(account), account.email or "", shapes.Registration("local"), date, date
    )


def game(opened: OpenRoom, history_limit: int | None = USUAL_HISTORY) -> shapes.Game:
    state: GameMasterState = opened.state
    village, constants, review = state.village, _constants(opened), state.review
    assert village
    players, won = _players(opened, village), None
    if victory := village.victory:
        by = None if victory.by is Winner.NOBODY else victory.by.value
        won = shapes.Won(by, [players[position] for position in victory.players])
    return shapes.Game(
        id=opened.room.code,
        game_master=constants.master,
        players=players,
        turn=village.turn,
        phase=village.phase,
        tick=village.tick,
        status="done" if won else "canceled" if state.is_cancelled else "playing",
        waiting=[_WAITING[call] for call in village.queue],
        options=constants.options,
        history=history(opened, history_limit, players),
        created_at=constants.created_at,
        updated_at=iso_date(opened.date_of(opened.snapshot.updated_at)),
        additional_cards=_cards(opened, village),
        won=won,
        review=shapes.Review(**structs.asdict(review)) if review else None,
    )


def history(
    opened: OpenRoom, limit: int | None = None, players_now: list[shapes.Player] | None = None
) -> list[shapes.HistoryEntry]:
    """Newest first. Each entry shows the players after its play, read from the next checkpoint."""
    entries: list[shapes.HistoryEntry] = []
    after: bytes | None = None
    ready = _HISTORY.get(opened.cache, opened.room.cuts_to_the_log, dict)
    for event in reversed(opened.log):
        if event.checkpoint is None:
            continue
        if len(entries) == limit:
            break
        if event.seq not in ready:
            village = (decode(after, GameMasterState) if after else opened.state).village
            assert village
            players = _players(opened, village) if after or not players_now else players_now
            ready[event.seq] = _entry(opened, event, village, players)
        entries.append(ready[event.seq])
        after = event.checkpoint
    return entries


def _constants(opened: OpenRoom) -> _Constants:
    return _CONSTANTS.get(opened.cache, None, lambda: _read_constants(opened))


def _read_constants(opened: OpenRoom) -> _Constants:
    room = opened.room
    return _Constants(
        decode(room.notes.encode(), shapes.User),
        options.to_nested(opened.state.village.options),
        iso_date(opened.date_of(room.created_at)),
        [(part_id(room.code, Part.PLAYER, n), seat.name) for n, seat in enumerate(room.seats[1:])],
    )


def _players(opened: OpenRoom, village: Village) -> list[shapes.Player]:
    """A reply repeats each player many times and few change, so they are kept ready as JSON."""
    ready = _PLAYERS.get(opened.cache, None, dict)
    for player in village.players:
        if player.position not in ready or ready[player.position][0] != player:
            ready[player.position] = player, Raw(encode(_player(opened, player)))
    return [encoded for _, encoded in ready.values()]


def _player(opened: OpenRoom, player: Player) -> shapes.Player:
    return shapes.Player(
        *_constants(opened).ids_and_names[player.position],
        player.position,
        player.alive,
        shapes.PlayerRole(player.original_role, player.role, player.revealed),
        shapes.PlayerSide(player.original_side, player.side),
        list(map(_attribute, player.marks)),
        shapes.Murder(*MURDERS[player.died_of]) if player.died_of else None,
    )


def _attribute(mark: Mark) -> shapes.Attribute:
    active_at = shapes.ActiveAt(mark.from_turn) if mark.from_turn else None
    return shapes.Attribute(mark.name, MARK_SOURCES[mark.cause], mark.phases, active_at)


def _cards(opened: OpenRoom, village: Village) -> list[shapes.Card]:
    return [
        shapes.Card(part_id(opened.room.code, Part.CARD, number), card.role, card.owner, card.used)
        for number, card in enumerate(village.cards)
    ]


def _entry(
    opened: OpenRoom, event: Event, village: Village, players: list[shapes.Player]
) -> shapes.HistoryEntry:
    outcome = decode(event.body, Outcome)
    assert outcome.call
    (source, action), decision = PLAYS[outcome.call], outcome.decision
    targets = [shapes.Target(players[position]) for position in outcome.named] or [
        shapes.Target(players[t.player], t.infect, t.heal, t.poison) for t in decision.targets
    ]
    play = shapes.Play(
        source=shapes.Source(source, [players[position] for position in outcome.actors]),
        action=action,
        targets=targets,
        votes=[shapes.Vote(players[b.voter], players[b.candidate]) for b in decision.ballots],
        votes_result=outcome.vote
        and ("no-death" if outcome.pardoned else VOTE_RESULTS[outcome.vote]),
        does_judge_request_another_vote=decision.another_vote,
        card=None if decision.card is None else _cards(opened, village)[decision.card],
        side=decision.side,
    )
    game_id, date = opened.room.code, iso_date(opened.date_of(event.at))
    return shapes.HistoryEntry(
        id=part_id(game_id, Part.ENTRY, event.seq),
        game_id=game_id,
        turn=outcome.turn,
        phase=outcome.phase,
        tick=outcome.tick,
        play=play,
        created_at=date,
        updated_at=date,
        dead_players=[players[death.player] for death in outcome.deaths],
        revealed_players=[players[position] for position in outcome.revealed],
    )
