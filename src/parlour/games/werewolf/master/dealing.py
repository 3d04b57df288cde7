"""Dealing the cards, and taking them back."""

from collections import Counter

from parlour.games.interface import EVERYONE, Context, Refusal, SeatId
from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.engine.resolution import night_list
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import OwnRole, Village
from parlour.games.werewolf.knowledge import news
from parlour.games.werewolf.master.commands import Deal
from parlour.games.werewolf.master.rules import WITH_A_MASTER
from parlour.games.werewolf.master.settings import MasterSettings
from parlour.games.werewolf.master.state import GameMasterState, Undealt


def deal(game: GameMasterState, move: Deal, context: Context) -> None:
    if (undealt := game.undealt) is None or game.is_over:
        raise Refusal("stale-prompt")
    cards = _cards(undealt, move, len(game.seats))
    roles = [card.plain_role if isinstance(card, OwnRole) else card for card in cards]
    village = setup.seat_village(undealt.settings, game.seats, roles, undealt.chance)
    village.own_roles = undealt.settings.made_up_roles
    for player, card in zip(village.players, cards, strict=True):
        player.own_role = card if isinstance(card, OwnRole) else None
    village.queue = night_list(village, WITH_A_MASTER)
    game.village, game.undealt, game.is_handing_out = village, None, move.hands_out
    game.deals += 1
    if not undealt.is_second_try:
        context.emit(news.Nightfall(1), EVERYONE)
    game.next_question()


def _cards(undealt: Undealt, move: Deal, players: int) -> list[Role | OwnRole]:
    own_roles, recorded = undealt.settings.made_up_roles, [*move.recorded, *move.own_roles]
    if len(set(recorded) & set(range(players))) < len(recorded):
        raise Refusal("not-targetable")
    plain = Counter(undealt.roles)
    plain.subtract(role.plain_role for role in own_roles for _ in range(role.count))
    for role in Counter(move.recorded.values()) - plain:
        raise Refusal("role-not-in-cast", role=role)
    own = Counter({role.name: role.count for role in own_roles})
    if Counter(move.own_roles.values()) - own:
        raise Refusal("no-such-card")
    by_name = {role.name: role for role in own_roles}
    rest: list[Role | OwnRole] = [*(plain - Counter(move.recorded.values())).elements()]
    rest += [by_name[name] for name in (own - Counter(move.own_roles.values())).elements()]
    undealt.chance.draw().shuffle(rest)
    given = move.recorded | {position: by_name[name] for position, name in move.own_roles.items()}
    return [given.get(position) or rest.pop() for position in range(players)]


def take_back(game: GameMasterState, as_dealt: Village) -> None:
    roles = [player.role for player in as_dealt.players]
    cast = setup.cast_without(as_dealt.own_roles, roles)
    cast.pop(Role.VILLAGER, None)  # They fill the seats that are left, however many those are.
    first_group = [game.seats[p.position] for p in as_dealt.players if p.in_first_group]
    settings = MasterSettings(
        casting="custom",
        cast=cast,
        cards=as_dealt.cards,
        first_group=first_group or None,
        options=as_dealt.options,
        lovers_win_only_together=as_dealt.lovers_win_only_together,
        own_roles=as_dealt.own_roles,
    )
    game.undealt = Undealt(settings, roles, as_dealt.chance, is_second_try=True)
    game.village, game.is_handing_out, game.timer = None, False, None
    game.record, game.mended, game.cue = {}, [], None
    game.clues, game.guesses, game.held_rumours, game.seen_card = {}, {}, [], []
    game.next_question()


def leave_out(game: GameMasterState, seats: list[SeatId]) -> None:
    undealt = game.undealt
    assert undealt
    undealt.full_table = undealt.full_table or (game.seats, undealt.roles)
    _seat(game, undealt, [seat for seat in game.seats if seat not in seats])


def take_in_again(game: GameMasterState, seat: SeatId) -> None:
    if (undealt := game.undealt) and undealt.full_table and seat in undealt.full_table[0]:
        seats, roles = undealt.full_table
        _seat(game, undealt, [each for each in seats if each in (seat, *game.seats)])
        if game.seats == seats:
            undealt.roles = roles


def _seat(game: GameMasterState, undealt: Undealt, seats: list[SeatId]) -> None:
    game.seats = seats
    game.is_cancelled = game.needs_new_cast = bool(setup.problems(undealt.settings, game.seats))
    if not game.is_cancelled:
        players = len(game.seats)
        undealt.settings = setup.with_cast_drawn(undealt.settings, players, undealt.chance.seed, {})
        undealt.roles = setup.cast_to_deal(undealt.settings, players)
    game.next_question()
