"""The devoted servant may take the role of a player who is being buried."""

from collections.abc import Callable, Mapping

from parlour.games.werewolf.powers import (
    Decision,
    Effect,
    Power,
)
from parlour.games.werewolf.ruleset import Chore
from parlour.games.werewolf.terms import (
    Call,
    Cause,
    MarkName,
    Phase,
    Role,
    Side,
)
from parlour.games.werewolf.village import Player, Village


def asks_for_burials(village: Village) -> None:
    in_play = [*(player.role for player in village.players), *(card.role for card in village.cards)]
    village.holds_burials = Role.SERVANT in in_play


def may_be_present(village: Village) -> bool:
    """Only public facts count, or a burial would tell whether she can still act."""
    return village.holds_burials and not any(p.revealed for p in village.holders(Role.SERVANT))


def willing(village: Village) -> list[Player]:
    return [servant for servant in village.able(Role.SERVANT) if not servant.has(MarkName.IN_LOVE)]


def burial(
    *,
    unmask: Callable[[Player], None],
    keeps_the_badge: Callable[[Player], bool],
    fresh_starts: Mapping[Role, Chore],
) -> Power:
    def take_role(village: Village, decision: Decision) -> Effect | None:
        if not decision.targets:
            return None
        (servant,), (master,) = willing(village), decision.chosen(village)
        unmask(master)
        _change_places(servant, master)
        servant.fresh_in = village.turn + (village.phase is Phase.DAY)
        if servant.role in fresh_starts:
            fresh_starts[servant.role](village)
        if servant.has(MarkName.SHERIFF) and not keeps_the_badge(servant):
            village.interrupt(Call.DELEGATE)
        return Effect(role=servant.role)

    return Power(
        call=Call.BURY,
        actors=Village.living,
        apply=take_role,
        is_possible=lambda village: True,
        rebuilds_night=True,
        takes=1,
        may_pass=True,
        candidates=lambda village: [village.players[position] for position in village.unburied],
        objections=[lambda village, body: None if willing(village) else "no-servant"],
    )


def _change_places(servant: Player, master: Player) -> None:
    servant.role, servant.revealed = master.role, master.revealed
    if not servant.is_wolf:
        servant.side = master.original_side
    servant.remove(MarkName.CHARMED)
    master.role, master.side = Role.SERVANT, Side.VILLAGERS
    master.add(MarkName.STOLEN_ROLE, Cause.SERVANT)
