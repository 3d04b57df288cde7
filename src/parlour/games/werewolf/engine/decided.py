"""Whether the wolves can still be stopped. It goes by public facts, so playing on tells nothing."""

from collections.abc import Callable, Mapping, Sequence

from parlour.games.werewolf.engine import votes
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.terms import Call, MarkName, Phase, Role
from parlour.games.werewolf.engine.village import Victory, Village


def once_nothing_can_stop(
    wolves_win: Callable[[Village], Victory | None],
    cards: Mapping[Role, RoleCard],
    *,
    leads_needed: Sequence[Callable[[Village], int]],
) -> Callable[[Village], Victory | None]:
    """`leads_needed` each give the votes by which the wolves must outnumber the others."""

    def wins(village: Village) -> Victory | None:
        lead = 2 * len(village.wolves()) - len(village.living())
        if lead < 0 or not _is_a_fresh_start(village) or village.marked(MarkName.CANT_VOTE):
            return None
        needed = sum(each(village) for each in leads_needed)
        if lead < needed + len(votes.ghosts_with_a_vote(village)) or village.own_roles:
            return None
        dead = village.roles_known_dead()
        dealt = set(Role) if village.options.hide_cast else village.roles_dealt()
        if any(cards[role].can_turn_the_game(village, role not in dead) for role in dealt):
            return None
        if victory := wolves_win(village):
            victory.is_early = True
        return victory

    return wins


def _is_a_fresh_start(village: Village) -> bool:
    """Before a day's discussion, or a night's first play. Other moments would betray a secret."""
    if village.phase is Phase.DAY:
        return village.queue == [Call.VOTE]
    return village.turn > 1 and village.turn not in village.last_played.values()
