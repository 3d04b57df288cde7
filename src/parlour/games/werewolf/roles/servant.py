"""The devoted servant may take the role of a player who is being buried."""

from collections.abc import Callable, Mapping

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.decisions import Decision, Offer
from parlour.games.werewolf.engine.notes import Note, Notes, Reader
from parlour.games.werewolf.engine.powers import Effect, Power
from parlour.games.werewolf.engine.tasks import Aim, Ask, Asked, Night, Question, Task
from parlour.games.werewolf.engine.terms import Call, Cause, Group, MarkName, Phase, Role, Side
from parlour.games.werewolf.engine.village import Player, Village


def asks_for_burials(village: Village) -> None:
    in_play = [*(player.role for player in village.players), *(card.role for card in village.cards)]
    village.holds_burials |= Role.SERVANT in in_play


def may_be_present(village: Village) -> bool:
    """Reads only public facts. Otherwise a burial would show that she can still act."""
    return village.holds_burials and not any(p.revealed for p in village.holders(Role.SERVANT))


def _willing(village: Village) -> list[Player]:
    return [servant for servant in village.able(Role.SERVANT) if not servant.has(MarkName.IN_LOVE)]


def _ask_whose_role(night: Night, offer: Offer) -> Asked:
    question = Question(Ask.BURY, sorted(night.village.unburied), may_pass=True)
    return {servant.position: [question] for servant in _willing(night.village)}


def burial(
    *,
    unmask: Callable[[Player], None],
    keeps_the_badge: Callable[[Player], bool],
    cards: Mapping[Role, RoleCard],
) -> Power:
    def take_role(village: Village, decision: Decision) -> Effect | None:
        if not decision.targets:
            return None
        servant, (master,) = _willing(village)[0], decision.chosen(village)
        unmask(master)
        _change_places(servant, master)
        servant.fresh_in = village.turn + (village.phase is Phase.DAY)
        cards[servant.role].starts_afresh(village)
        if servant.has(MarkName.SHERIFF) and not keeps_the_badge(servant):
            village.interrupt(Call.DELEGATE)
        return Effect(role=servant.role, own_role=servant.own_role)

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
        tasks=[Task(Ask.BURY, Aim.ANYONE_OR_NOBODY, questions=_ask_whose_role)],
    )


def _change_places(servant: Player, master: Player) -> None:
    servant.role, servant.revealed = master.role, master.revealed
    servant.own_role, master.own_role = master.own_role, None
    if not servant.is_wolf:
        servant.side = master.original_side
    servant.remove(MarkName.CHARMED)
    master.role, master.side = Role.SERVANT, Side.VILLAGERS
    master.add(MarkName.STOLEN_ROLE, Cause.SERVANT)


def note_role_taken(reader: Reader) -> Notes:
    if reader.player.has(MarkName.STOLEN_ROLE):
        yield Note("role-taken")


CARD = RoleCard(Role.SERVANT, "villager", "May take the role of a player who is being buried.")
