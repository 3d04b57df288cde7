"""The village as everyone sees it, and each player's own card."""

from collections.abc import Sequence

from msgspec import UNSET, UnsetType

from parlour.games.interface import SeatId
from parlour.games.structs import Message
from parlour.games.werewolf.casting.setup import Cast, cast_without
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import Clue, Clues, ClueTopics, Note, Reader
from parlour.games.werewolf.engine.terms import MarkName, Phase, Role, Side
from parlour.games.werewolf.engine.village import OwnRole, Player, Victory, Village
from parlour.games.werewolf.rulesets import CARDS, MILLERS_HOLLOW

CLUE_TOPICS: ClueTopics = {
    "turned": lambda reader, clue: reader.player.is_wolf,
    "powerless": lambda reader, clue: reader.player.has(MarkName.POWERLESS),
    **{topic: holds for card in CARDS.values() for topic, holds in card.clues.items()},
}


class Neighbour(Message):
    seat: SeatId
    alive: bool
    role: Role | None
    """Set once it is public: revealed by the rules, or by the end of the game."""
    sheriff: bool
    banned: bool
    """Has lost the vote, now or for the next day."""
    group: int | None
    """1 or 2, with a prejudiced manipulator."""
    own_role: OwnRole | UnsetType = UNSET
    """Set together with `role`, which is then its side's plain role."""


class Square(Message):
    turn: int
    phase: Phase
    players: list[Neighbour]
    cast: Cast | None
    """The roles as dealt. `None` while hidden."""
    spare_cards: list[Role]
    victory: Victory | None
    own_roles: list[OwnRole] | UnsetType = UNSET
    """Those that were dealt beside `cast`."""
    wolves: list[int] | UnsetType = UNSET
    """Once the game is over: all who ended it as wolves, dead or alive."""


class OwnCard(Message):
    position: int
    role: Role
    side: Side
    clues: list[Clue]
    """All that the player has been told."""
    outdated: list[int]
    """The places in `clues` of those that are no longer true."""
    notes: list[Note]
    wins_with: Side | None
    """Set when this side's goal has replaced the one printed on the card."""
    own_role: OwnRole | UnsetType = UNSET


def square(village: Village, seats: Sequence[SeatId], *, is_over: bool) -> Square:
    has_groups = any(player.in_first_group for player in village.players)
    is_cast_known = is_over or not village.options.hide_cast
    dealt = [player.original_role for player in village.players]
    own_roles = [role for role in village.own_roles if role.count and is_cast_known]
    return Square(
        turn=village.turn,
        phase=village.phase,
        players=[
            Neighbour(
                seat=seat,
                alive=player.alive,
                role=player.role if is_over or player.revealed else None,
                sheriff=player.alive and player.has(MarkName.SHERIFF),
                banned=player.alive and player.has(MarkName.CANT_VOTE),
                group=2 - player.in_first_group if has_groups else None,
                own_role=(player.own_role if is_over or player.revealed else None) or UNSET,
            )
            for seat, player in zip(seats, village.players, strict=True)
        ],
        cast=cast_without(own_roles, dealt) if is_cast_known else None,
        spare_cards=[card.role for card in village.cards] if is_cast_known else [],
        victory=village.victory,
        own_roles=own_roles or UNSET,
        wolves=[p.position for p in village.players if p.is_wolf] if is_over else UNSET,
    )


def own_card(village: Village, player: Player, clues: Clues) -> OwnCard:
    reader, card = Reader(village, player, clues.get(player.position, [])), CARDS[player.role]
    return OwnCard(
        position=player.position,
        role=player.role,
        side=player.side,
        clues=reader.clues,
        outdated=[
            at for at, clue in enumerate(reader.clues) if not CLUE_TOPICS[clue.topic](reader, clue)
        ],
        notes=_notes(reader, card),
        wins_with=None if card.keeps_its_goal(reader) else player.side,
        own_role=player.own_role or UNSET,
    )


def _notes(reader: Reader, card: RoleCard) -> list[Note]:
    village = reader.village
    notes = [Note(topic) for topic, is_said in MILLERS_HOLLOW.notes.items() if is_said(reader)]
    if reader.player.is_able:
        notes += [Note(topic) for topic, is_said in card.notes.items() if is_said(reader)]
        notes += [Note(topic, left(village)) for topic, left in card.uses_left.items()]
        if card.hand and card.hand.is_shown(village):
            roles = [village.cards[index].role for index in village.spare_cards(card.role)]
            notes.append(Note("spare-cards", len(roles), roles))
    return notes
