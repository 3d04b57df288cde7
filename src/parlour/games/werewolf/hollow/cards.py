"""The facts printed on each role's card."""

from typing import Literal

from parlour.games.structs import Message
from parlour.games.werewolf.terms import Role, Side, starting_side

Kind = Literal["werewolf", "villager", "ambiguous", "lonely"]

FEWEST_PLAYERS, MOST_PLAYERS = 4, 40
ANY_NUMBER = 99


class RoleFacts(Message):
    role: Role
    side: Side
    kind: Kind
    power: str
    most: int
    fewest: int | None
    """How many there must be, if there are any."""
    recommended_players: int | None


def _card(
    role: Role,
    kind: Kind,
    power: str,
    *,
    most: int = 1,
    exactly: int | None = None,
    best_from: int | None = None,
) -> RoleFacts:
    return RoleFacts(role, starting_side(role), kind, power, exactly or most, exactly, best_from)


_CARDS = [
    _card(Role.WEREWOLF, "werewolf", "Eats with the pack each night.", most=ANY_NUMBER),
    _card(Role.BIG_BAD_WOLF, "werewolf", "Eats a second player until a wolf dies.", best_from=15),
    _card(Role.VILE_FATHER, "werewolf", "Once, turns the victim into a wolf.", best_from=12),
    _card(Role.WHITE_WEREWOLF, "lonely", "Also eats wolves, and wins alone.", best_from=12),
    _card(Role.VILLAGER, "villager", "Has only a vote.", most=ANY_NUMBER),
    _card(Role.VILLAGER_VILLAGER, "villager", "Is known to all as a villager."),
    _card(Role.SEER, "villager", "Sees one other player's role each night."),
    _card(Role.CUPID, "villager", "Makes two lovers, who die together and can win together."),
    _card(Role.WITCH, "villager", "Has one life potion and one death potion."),
    _card(Role.HUNTER, "villager", "Shoots a player as he dies."),
    _card(Role.LITTLE_GIRL, "villager", "Spies on the wolves, and cannot be guarded."),
    _card(Role.GUARD, "villager", "Shields one player from the wolves each night."),
    _card(Role.ANCIENT, "villager", "Survives a bite. Killing him costs the village its powers."),
    _card(Role.SCAPEGOAT, "villager", "Dies on a tied vote, then bans voters for a day."),
    _card(Role.IDIOT, "villager", "Is spared the first time he is condemned, and loses his vote."),
    _card(Role.TWO_SISTERS, "villager", "They know each other.", exactly=2, best_from=12),
    _card(Role.THREE_BROTHERS, "villager", "They know each other.", exactly=3, best_from=15),
    _card(Role.FOX, "villager", "Sniffs three neighbours for a wolf, until a miss.", best_from=12),
    _card(Role.BEAR_TAMER, "villager", "His bear growls at dawn if a wolf sits beside him."),
    _card(Role.JUDGE, "villager", "Can secretly call a second vote."),
    _card(Role.KNIGHT, "villager", "If he is eaten, the first wolf on his left dies at dusk."),
    _card(Role.THIEF, "ambiguous", "May swap his role for a spare card on the first night."),
    _card(Role.WILD_CHILD, "ambiguous", "Becomes a wolf when his model dies."),
    _card(Role.DOG_WOLF, "ambiguous", "Chooses his side on the first night."),
    _card(Role.ANGEL, "lonely", "Wins alone by dying in the opening vote or the first night."),
    _card(Role.PIED_PIPER, "lonely", "Wins alone once all the others are charmed.", best_from=12),
    _card(Role.RAVEN, "villager", "Puts extra votes on one player each night."),
    _card(Role.ACTOR, "villager", "Borrows one of his spare cards for a turn.", best_from=8),
    _card(Role.SERVANT, "villager", "May take the role of a player who is being buried."),
    _card(Role.MANIPULATOR, "lonely", "Wins alone once the other group is dead.", best_from=12),
]

FACTS = {card.role: card for card in _CARDS}
