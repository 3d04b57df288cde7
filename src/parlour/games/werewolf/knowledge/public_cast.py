"""Which roles may be in play, as far as the whole village knows."""

from collections import Counter

from parlour.games.werewolf.engine.powers import FirstNightAs, Power
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.engine.village import Village
from parlour.games.werewolf.roles import actor


class PublicCast:
    """It reads only public facts. With a hidden cast, any role may have been dealt."""

    def __init__(self, village: Village) -> None:
        self._village, self._options = village, village.options
        self.dealt = set(Role) if self._options.hide_cast else village.roles_dealt()
        self.possible = self.dealt - village.roles_known_dead()

    def may_be_played_tonight(self, power: Power) -> bool:
        if power.role not in self.possible:
            return False
        if isinstance(power.calendar, FirstNightAs) and self._may_change_hands(power.calendar.role):
            return True
        return power.calendar.falls_on(self._village.turn, self._options)

    def may_a_wolf_hold_a_village_power(self) -> bool:
        may_act_as_wolf = Role.ACTOR in self.possible and not self._options.actor_powerless_as_wolf
        return may_act_as_wolf or Role.VILE_FATHER in self.dealt

    def may_a_card_lead_to(self, role: Role) -> bool:
        """An angel's card leads to any role: the servant may replace the victim of his vote."""
        cards = {card.role for card in self._village.cards}
        is_by_angel = Role.ANGEL in cards and Role.SERVANT in self.dealt
        return self._options.hide_cast or role in cards or is_by_angel

    def letters(self) -> list[int]:
        """Enough for the largest hand of spare cards, and for the two sides."""
        hands = Counter(card.owner for card in self._village.cards).values()
        return list(range(actor.MOST_CARDS if self._options.hide_cast else max([2, *hands])))

    def _may_change_hands(self, role: Role) -> bool:
        village = self._village
        is_borrowable = self._options.hide_cast or any(
            card.role is role and card.owner is Role.ACTOR for card in village.cards
        )
        # Whoever gave the servant their role lies dead with her card.
        may_have_swapped = Role.SERVANT in self.dealt and any(
            not p.revealed or p.role is Role.SERVANT for p in village.players if not p.alive
        )
        return may_have_swapped or (is_borrowable and Role.ACTOR in self.possible)
