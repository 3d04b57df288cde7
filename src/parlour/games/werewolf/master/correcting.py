"""What each of the master's corrections does to the village."""

from functools import partial
from typing import NamedTuple

from parlour.games.interface import Refusal
from parlour.games.werewolf import engine
from parlour.games.werewolf.engine import corrections
from parlour.games.werewolf.engine.corrections import Correction
from parlour.games.werewolf.engine.plays import Kill, Outcome
from parlour.games.werewolf.engine.resolution import Resolution, drop_plays_of
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Phase, Role, Side
from parlour.games.werewolf.engine.village import Mark, OwnRole, Player, Village
from parlour.games.werewolf.master.rules import WITH_A_MASTER
from parlour.games.werewolf.rulesets import CARDS, POTIONS_USED

_UNTIL_DAWN = [
    MarkName.DOOMED,
    MarkName.EATEN,
    MarkName.POISONED,
    MarkName.HEALED,
    MarkName.PROTECTED,
]
_BOOKKEEPING = [MarkName.SEEN, MarkName.GROWLS, MarkName.ACTING, MarkName.STOLEN_ROLE]
MARKS = [mark for mark in MarkName if mark not in _BOOKKEEPING]
"""Those that a master can give and take."""


def correct(village: Village, correction: Correction) -> Outcome:
    if isinstance(correction, corrections.TakeOut):
        return _take_out(village, player_at(village, correction.player))
    faces = [(player.role, player.own_role) for player in village.players]
    outcome = engine.amend(village, WITH_A_MASTER, partial(_apply, correction))
    outcome.correction = correction
    outcome.revealed = [
        player.position
        for player, face in zip(village.players, faces, strict=True)
        if player.position in outcome.revealed
        or (player.revealed and (player.role, player.own_role) != face)
    ]
    return outcome


def has_a_stake(village: Village, position: int) -> bool:
    """Whether the player is alive, or still owes a play."""
    if village.players[position].alive:
        return True
    trial = village.copy()
    return drop_plays_of(trial.players[position], trial, WITH_A_MASTER)


def _take_out(village: Village, player: Player) -> Outcome:
    """The village hears of it as a departure."""
    if village.victory:
        raise Refusal("game-over")
    _require(has_a_stake(village, player.position))
    return engine.withdraw(village, WITH_A_MASTER, player.position)


def _apply(correction: Correction, resolution: Resolution) -> None:
    if isinstance(correction, corrections.WriteNote):
        return
    village = resolution.village
    if isinstance(correction, corrections.EndAsDecided):
        if not WITH_A_MASTER.foregone(village):
            raise Refusal("not-decided")
        village.ends_when_decided = True
        return
    village.ends_when_decided = False
    player = player_at(village, correction.player)
    match correction:
        case corrections.SwapCards():
            _swap(player, other := player_at(village, correction.other))
            _lay_down_cards(village, player, other)
        case corrections.ChangeRole():
            _change_role(village, player, correction.role)
        case corrections.GiveOwnRole():
            if not (named := [role for role in village.own_roles if role.name == correction.name]):
                raise Refusal("no-such-card")
            _change_role(village, player, named[0].plain_role, named[0])
        case corrections.ChangeSide():
            _require(player.side is not correction.side)
            player.side = correction.side
            player.marks = [mark for mark in player.marks if mark.cause is not Cause.TURNED]
        case corrections.KillPlayer(has_effects=True):
            _require(player.alive)
            resolution.kill(Kill(player, Cause.MASTER))
        case corrections.KillPlayer():
            _require(player.alive)
            resolution.take_away(player, Cause.MASTER)
        case corrections.Revive():
            _revive(village, player)
        case corrections.SetMark():
            _set_mark(village, player, correction)
        case corrections.RestorePower():
            _restore(village, player, correction)


def player_at(village: Village, position: int) -> Player:
    if position not in range(len(village.players)):
        raise Refusal("not-targetable")
    return village.players[position]


def _require(would_change_something: bool) -> None:
    if not would_change_something:
        raise Refusal("changes-nothing")


class _Card(NamedTuple):
    """What goes with a card from one player to another. The rest belongs to the person."""

    role: Role
    own_role: OwnRole | None
    side: Side
    fresh_in: int
    marks: list[Mark]


def _is_infected(player: Player) -> bool:
    """A side that the card itself let them choose goes with the card."""
    is_own_choice = CARDS[player.role].kind == "ambiguous"
    return player.is_wolf and not CARDS[player.role].is_wolf and not is_own_choice


def _card_of(player: Player) -> _Card:
    side = Side.VILLAGERS if _is_infected(player) else player.side
    marks = [
        mark
        for mark in player.marks
        if mark.name in (MarkName.ACTING, MarkName.STOLEN_ROLE)
        or (mark.name is MarkName.POWERLESS and mark.cause.value in (player.role, Cause.TURNED))
    ]
    return _Card(player.role, player.own_role, side, player.fresh_in, marks)


def _give(player: Player, card: _Card) -> None:
    old_marks = _card_of(player).marks
    player.side = Side.WEREWOLVES if _is_infected(player) else card.side
    player.role, player.own_role, player.fresh_in = card.role, card.own_role, card.fresh_in
    player.marks = [mark for mark in player.marks if mark not in old_marks]
    player.marks += [mark for mark in card.marks if mark.cause is not Cause.TURNED]
    player.revealed &= not player.alive


def _swap(one: Player, other: Player) -> None:
    cards = _card_of(one), _card_of(other)
    _require(cards[0] != cards[1])
    _give(one, cards[1])
    _give(other, cards[0])
    one.original_role, other.original_role = other.original_role, one.original_role
    one.original_side, other.original_side = other.original_side, one.original_side


def _change_role(village: Village, player: Player, role: Role, own: OwnRole | None = None) -> None:
    _require((player.role, player.own_role) != (role, own))
    if role is Role.MANIPULATOR and not any(each.in_first_group for each in village.players):
        raise Refusal("no-groups")
    if not any(holder.alive for holder in village.holders(role)):
        CARDS[role].starts_afresh(village)
    _give(player, _Card(role, own, CARDS[role].side, village.next_night, []))
    player.original_side = CARDS[role].side
    _wake_once_more(village, player)
    _lay_down_cards(village, player)


def _lay_down_cards(village: Village, *players: Player) -> None:
    """As at the deal, where a card may lie face up. The other players' cards stay as they are."""
    face_down = [p for p in village.players if not p.revealed and p not in players]
    for prepare in WITH_A_MASTER.setup:
        prepare(village)
    for player in face_down:
        player.revealed = False


def _revive(village: Village, player: Player) -> None:
    _require(not player.alive)
    drop_plays_of(player, village, WITH_A_MASTER)
    player.alive, player.died_of, player.revealed = True, None, False
    player.marks = [m for m in player.marks if m.name not in (*_UNTIL_DAWN, MarkName.CONTAMINATED)]
    player.marks += player.laid_aside
    if len(village.marked(MarkName.SHERIFF)) > 1 or Call.DELEGATE in village.queue:
        player.remove(MarkName.SHERIFF)
    player.laid_aside = []
    if player.has(MarkName.SHERIFF):
        _call_off_the_election(village)
    _lay_down_cards(village, player)
    village.unburied = [position for position in village.unburied if position != player.position]
    if not village.unburied:
        village.queue = [call for call in village.queue if call is not Call.BURY]


def _set_mark(village: Village, player: Player, change: corrections.SetMark) -> None:
    name = change.mark
    if name not in MARKS or (change.is_on and not player.alive):
        raise Refusal("not-targetable")
    _require(player.has(name) != change.is_on)
    for holder in village.players if name is MarkName.SHERIFF else [player]:
        holder.remove(name)
    if name is MarkName.SHERIFF:
        _call_off_the_election(village)
    if change.is_on:
        # Marks age each morning and each dusk.
        phases = 1 + (village.phase is Phase.DAY) + village.is_morning_due
        cause = Cause.PACK if name is MarkName.EATEN else Cause.MASTER
        player.add(name, cause, phases if name in _UNTIL_DAWN else None)


def _call_off_the_election(village: Village) -> None:
    if Call.ELECT in village.queue:
        village.last_played[Call.ELECT] = village.turn
    village.queue = [call for call in village.queue if call not in (Call.DELEGATE, Call.ELECT)]


def _restore(village: Village, player: Player, change: corrections.RestorePower) -> None:
    if not player.alive:
        raise Refusal("not-targetable")
    if change.potion:
        POTIONS_USED[change.potion].forget(village)
    else:
        CARDS[player.role].starts_afresh(village)
        player.remove(MarkName.POWERLESS)
        player.fresh_in, player.revealed = village.next_night, False
        _lay_down_cards(village, player)
        for card in village.cards:
            card.used &= card.owner is not player.role
        _wake_once_more(village, player)


def _wake_once_more(village: Village, player: Player) -> None:
    if player.own_role and player.own_role.wakes == "first-night":
        village.own_roles_played.pop(player.own_role.name, None)
