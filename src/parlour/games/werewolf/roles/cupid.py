"""Cupid makes two lovers, who die together and can win together."""

from collections.abc import Callable

from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import (
    Clue,
    Clues,
    NoteTopics,
    Reader,
    stays_true,
    tell,
    tells_actors,
)
from parlour.games.werewolf.engine.plays import Kill, Outcome
from parlour.games.werewolf.engine.powers import FirstNightAs, Power
from parlour.games.werewolf.engine.questions import Beat
from parlour.games.werewolf.engine.terms import Call, Cause, Group, MarkName, Phase, Role, Winner
from parlour.games.werewolf.engine.village import Memory, Player, Victory, Village

_SEEN_TO_DIE = Memory("loversSeenToDie", False)


def _lovers(village: Village) -> list[Player]:
    return village.marked(MarkName.IN_LOVE)


def has_an_arrow(village: Village) -> bool:
    return not any(player.has(MarkName.IN_LOVE) for player in village.players)


def stays_single(village: Village, target: Player) -> str | None:
    is_forbidden = target.role is Role.CUPID and village.options.cupid_wins_with_lovers
    return "cannot-love-self" if is_forbidden else None


def pair(village: Village, play: Outcome) -> None:
    if len(lovers := play.chosen(village)) == 2:
        for lover in lovers:
            lover.add(MarkName.IN_LOVE, Cause.CUPID)


def lovers_meet(village: Village, outcome: Outcome, clues: Clues) -> None:
    if len(outcome.actors) == 2:
        for lover, beloved in outcome.actors, outcome.actors[::-1]:
            clue, card = Clue("lover", outcome.turn, [beloved]), village.players[beloved]
            if village.options.lovers_see_roles:
                clue.role, clue.own_role = card.role, card.own_role
            tell(clues, [lover], clue)


def lover_follows(village: Village, death: Kill) -> Kill | None:
    bereaved = _lovers(village) if death.player.has(MarkName.IN_LOVE) else []
    if bereaved and village.phase is Phase.DAY and not village.is_morning_due:
        _SEEN_TO_DIE.set(village, True)
    return Kill(bereaved[0], Cause.CUPID) if bereaved else None


def may_have_lovers(village: Village, may_be_alive: bool) -> bool:
    """They outlive him, and a servant who takes his role makes new ones."""
    return not _SEEN_TO_DIE.of(village) or Role.SERVANT in village.roles_dealt()


def lovers_win(village: Village) -> Victory | None:
    if len(winners := _lovers(village)) != 2:
        return None
    if village.options.cupid_wins_with_lovers:
        winners += village.holders(Role.CUPID)
    is_won = all(player in winners for player in village.living())
    return Victory.of(Winner.LOVERS, winners) if is_won else None


def without_a_mixed_couple(
    side_wins: Callable[[Village], Victory | None],
) -> Callable[[Village], Victory | None]:
    def wins(village: Village) -> Victory | None:
        victory = side_wins(village)
        if victory and village.lovers_win_only_together:
            couple = [player for player in village.players if player.has(MarkName.IN_LOVE)]
            if len({lover.side for lover in couple}) > 1:
                victory.mixed_couple = [lover.position for lover in couple]
                victory.players = [p for p in victory.players if p not in victory.mixed_couple]
        return victory

    return wins


def _is_in_love(reader: Reader) -> bool:
    return reader.is_bound_to("lover")


def _wins_with_cupid(reader: Reader) -> bool:
    is_the_rule = reader.village.options.cupid_wins_with_lovers
    return is_the_rule and (_is_in_love(reader) or reader.player.role is Role.CUPID)


# The same for every couple, because a lover may not know the other's side.
NOTES: NoteTopics = {
    "lovers-win": lambda me: not me.village.lovers_win_only_together and _is_in_love(me),
    "lovers-win-only-together": lambda me: me.village.lovers_win_only_together and _is_in_love(me),
    "lover-left": lambda me: bool(me.told_of("lover")) and not _is_in_love(me),
    "matchmaker-wins": _wins_with_cupid,
}

PAIR = Power(
    call=Call.PAIR,
    source=Role.CUPID,
    apply=pair,
    calendar=FirstNightAs(Role.CUPID),
    wakes=has_an_arrow,
    takes=2,
    objections=[stays_single],
    beat=Beat.PAIRS,
    clues=tells_actors("paired"),
)
MEET_LOVERS = Power(
    call=Call.MEET_LOVERS,
    source=Group.LOVERS,
    called_with=Role.CUPID,
    used_by=_lovers,
    calendar=FirstNightAs(Role.CUPID),
    wakes=has_an_arrow,
    beat=Beat.PAIRS,  # Before the hunt, so that a wolf knows his lover by then.
    clues=lovers_meet,
    is_unexpected=True,
)

CARD = RoleCard(
    Role.CUPID,
    "villager",
    "Makes two lovers, who die together and can win together.",
    clues={"paired": stays_true, "lover": lambda reader, clue: _is_in_love(reader)},
    can_turn_the_game=may_have_lovers,
)
