"""The devoted servant may take the role of a player who is being buried."""

from collections.abc import Callable, Mapping

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import NoteTopics
from parlour.games.werewolf.engine.plays import Offer, Outcome
from parlour.games.werewolf.engine.powers import Power
from parlour.games.werewolf.engine.questions import Aim, Night, Question, Questions
from parlour.games.werewolf.engine.terms import Call, Cause, Group, MarkName, Role, Side
from parlour.games.werewolf.engine.village import Player, Village


def asks_for_burials(village: Village) -> None:
    in_play = [*(player.role for player in village.players), *(card.role for card in village.cards)]
    village.holds_burials |= Role.SERVANT in in_play


def may_be_present(village: Village) -> bool:
    """Reads only public facts. Otherwise a burial would show that she can still act."""
    return village.holds_burials and not any(p.revealed for p in village.holders(Role.SERVANT))


def _willing(village: Village) -> list[Player]:
    return [servant for servant in village.able(Role.SERVANT) if not servant.has(MarkName.IN_LOVE)]


def _ask_whose_role(night: Night, offer: Offer) -> Questions:
    question = Question(offer.call, sorted(night.village.unburied), may_pass=True)
    return {servant.position: [question] for servant in _willing(night.village)}


def burial(
    *,
    unmask: Callable[[Player], None],
    keeps_the_badge: Callable[[Player], bool],
    cards: Mapping[Role, RoleCard],
) -> Power:
    def take_role(village: Village, play: Outcome) -> None:
        if not play.decision.targets:
            return
        servant, (master,) = _willing(village)[0], play.chosen(village)
        unmask(master)
        _change_places(servant, master)
        servant.fresh_in = village.next_night
        cards[servant.role].starts_afresh(village)
        if servant.has(MarkName.SHERIFF) and not keeps_the_badge(servant):
            village.interrupt(Call.DELEGATE)
        play.role, play.own_role = servant.role, servant.own_role

    return Power(
        call=Call.BURY,
        source=Group.ALL,
        used_by=Village.living,
        apply=take_role,
        is_possible=lambda village: True,
        rebuilds_night=True,
        takes=1,
        may_pass=True,
        candidates=lambda village: [village.players[position] for position in village.unburied],
        objections=[lambda village, body: None if _willing(village) else "no-servant"],
        is_public=True,
        questions=_ask_whose_role,
        bot_picks=Aim.ANYONE_OR_NOBODY,
    )


def _change_places(servant: Player, master: Player) -> None:
    servant.role, servant.revealed = master.role, master.revealed
    servant.own_role, master.own_role = master.own_role, None
    if not servant.is_wolf:
        servant.side = master.original_side
    servant.remove(MarkName.CHARMED)
    master.role, master.side = Role.SERVANT, Side.VILLAGERS
    master.add(MarkName.STOLEN_ROLE, Cause.SERVANT)


NOTES: NoteTopics = {"role-taken": lambda reader: reader.player.has(MarkName.STOLEN_ROLE)}

CARD = RoleCard(Role.SERVANT, "villager", "May take the role of a player who is being buried.")
