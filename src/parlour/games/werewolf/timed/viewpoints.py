"""Everybody's view as JSON. A vote changes only the answers, so all else is kept from before."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from msgspec import json, structs

from parlour.games.interface import SeatId
from parlour.games.memo import Cache, Memo
from parlour.games.structs import with_own_part
from parlour.games.werewolf.knowledge.square import OwnCard, own_card
from parlour.games.werewolf.knowledge.timed_view import Picks, TimedView
from parlour.games.werewolf.timed import views
from parlour.games.werewolf.timed.state import TimedState


class _Kept(NamedTuple):
    public: TimedView
    cards: dict[int, OwnCard]
    secrets: dict[int, tuple[Picks | None, bytes]]
    """By position, with the player's own answer."""


_KEPT = Memo[_Kept]()
_CARDS = Memo[dict[int, OwnCard]]()


def viewpoints(game: TimedState, cache: Cache) -> Callable[[SeatId | None], bytes]:
    def afresh() -> _Kept:
        # The cards outlast a pick at night, too. Bytes are compared far faster than objects.
        cards = _CARDS.get(cache, json.encode((game.village, game.clues)), dict)
        return _Kept(views.without_answers(game), cards, {})

    rest = json.encode(structs.replace(game, answers={}, last_answers={}))
    kept, cards, secrets = _KEPT.get(cache, rest, afresh)
    views.show_answers(game, public := copy(kept))
    view_with = with_own_part(public)

    def view_of(seat: SeatId | None) -> bytes:
        if (me := game.player_at(seat)) is None:
            return view_with(b"null")
        at, answer = me.position, game.answers.get(me.position)
        if at not in cards:
            cards[at] = own_card(game.village, me, game.clues)
        if at not in secrets or secrets[at][0] != answer:
            secrets[at] = answer, json.encode(views.secrets_of(game, me, cards[at]))
        return view_with(secrets[at][1])

    return view_of
