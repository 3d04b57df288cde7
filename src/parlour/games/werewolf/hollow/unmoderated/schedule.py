"""Which beats a night has, and how many picks each takes. Only public facts are read here."""

from parlour.games.werewolf.hollow.composition import MOST_ACTOR_CARDS
from parlour.games.werewolf.hollow.unmoderated.state import Beat
from parlour.games.werewolf.terms import Call, Role
from parlour.games.werewolf.village import Village

BEFORE_LOVERS_MEET = (Call.PAIR, Call.LOOK, Call.SNIFF)
"""On Cupid's night these get a beat of their own, so that a wolf knows his lover when he hunts."""

_ORDER = list(Beat)
_LAST_BEAT_OF = {
    Call.STEAL: Beat.CARDS,
    Call.ACT: Beat.CARDS,
    Call.CHOOSE_SIDE: Beat.SIDES,
    Call.BREW: Beat.POTIONS,
    Call.CHARM: Beat.POTIONS,
    Call.MEET_CHARMED: Beat.POTIONS,
    Call.WAKE: Beat.RESULTS,
}


def must_wait(call: Call, beats: list[Beat], played: int) -> bool:
    """Whether a beat is still to come that this play has to follow."""
    last = _LAST_BEAT_OF.get(call, Beat.AFTER_HUNT)
    if Beat.PAIRS in beats and call in (*BEFORE_LOVERS_MEET, Call.MEET_LOVERS):
        last = Beat.PAIRS
    return played < len(beats) and _ORDER.index(beats[played]) <= _ORDER.index(last)


class Schedule:
    def __init__(self, village: Village) -> None:
        self._turn, self._options = village.turn, village.options
        self._is_hidden = village.options.hide_cast
        self._cards = {
            owner: [card.role for card in village.cards if card.owner is owner]
            for owner in (Role.THIEF, Role.ACTOR)
        }
        dealt = {p.original_role for p in village.players} | {card.role for card in village.cards}
        self._ever = set(Role) if self._is_hidden else dealt
        self._possible = self._ever - {
            p.role for p in village.players if p.revealed and not p.alive
        }
        # Whoever gave her their role lies dead with her card.
        self._may_servant_have_swapped = Role.SERVANT in self._ever and any(
            not p.revealed or p.role is Role.SERVANT for p in village.players if not p.alive
        )

    def beats(self) -> list[Beat]:
        has_cards = Role.ACTOR in self._possible or (
            self._turn == 1 and Role.THIEF in self._possible
        )
        has_sides = self._may_be_new(Role.DOG_WOLF) and not self._options.dog_wolf_side_is_random
        # Unless a card can make a dog-wolf, he may as well choose while the cards are chosen.
        # An angel's card can: it starts a vote, whose victim's role the servant may take.
        makers = {Role.DOG_WOLF, Role.ANGEL} if Role.SERVANT in self._ever else {Role.DOG_WOLF}
        is_a_card = self._is_hidden or any(makers & set(hand) for hand in self._cards.values())
        needed = {
            Beat.CARDS: has_cards,
            Beat.SIDES: has_sides and (is_a_card or not has_cards),
            Beat.PAIRS: self._may_be_new(Role.CUPID),
            Beat.AFTER_HUNT: self._may_a_wolf_have_a_power(),
            Beat.POTIONS: bool(self._possible & {Role.WITCH, Role.PIED_PIPER}),
        }
        return [beat for beat in Beat if needed.get(beat, True)]

    def picks(self, beat: Beat) -> int:
        if beat is Beat.POTIONS:
            charms = self._options.charms_per_night if Role.PIED_PIPER in self._possible else 1
            return max(charms, 2 if Role.WITCH in self._possible else 1)
        return 2 if beat is Beat.PAIRS else 1

    def letters(self) -> int:
        return MOST_ACTOR_CARDS if self._is_hidden else max(2, *map(len, self._cards.values()))

    def _may_be_new(self, role: Role) -> bool:
        """Whether tonight could be somebody's first night in this role."""
        is_borrowable = self._is_hidden or role in self._cards[Role.ACTOR]
        can_change_hands = self._may_servant_have_swapped or (
            is_borrowable and Role.ACTOR in self._possible
        )
        return role in self._possible and (self._turn == 1 or can_change_hands)

    def _may_a_wolf_have_a_power(self) -> bool:
        """Such a wolf hunts with the pack first, and uses the power one beat later."""
        is_white_night = (self._turn - 1) % self._options.white_werewolf_interval == 0
        return (
            Role.VILE_FATHER in self._ever
            or Role.BIG_BAD_WOLF in self._possible
            or (Role.WHITE_WEREWOLF in self._possible and is_white_night)
            or (Role.ACTOR in self._possible and not self._options.actor_powerless_as_wolf)
        )
