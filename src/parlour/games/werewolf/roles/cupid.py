"""Cupid makes two lovers, who die together and can win together."""

from collections.abc import Callable

from parlour.games.werewolf.engine.calendars import FirstNightAs
from parlour.games.werewolf.engine.cards import RoleCard
from parlour.games.werewolf.engine.clues import Clue, Told, tell_actors
from parlour.games.werewolf.engine.decisions import Decision
from parlour.games.werewolf.engine.notes import Note, Notes, Reader
from parlour.games.werewolf.engine.outcome import Outcome
from parlour.games.werewolf.engine.powers import Kill, Power
from parlour.games.werewolf.engine.tasks import Ask, Beat, Task
from parlour.games.werewolf.engine.terms import Call, Cause, Group, MarkName, Role, Winner
from parlour.games.werewolf.engine.victory import won_by
from parlour.games.werewolf.engine.village import Player, Victory, Village


def _lovers(village: Village) -> list[Player]:
    return village.marked(MarkName.IN_LOVE)


def has_an_arrow(village: Village) -> bool:
    return not any(player.has(MarkName.IN_LOVE) for player in village.players)


def stays_single(village: Village, target: Player) -> str | None:
    is_forbidden = target.role is Role.CUPID and village.options.cupid_wins_with_lovers
    return "cannot-love-self" if is_forbidden else None


def pair(village: Village, decision: Decision) -> None:
    if len(decision.targets) == 2:
        for lover in decision.chosen(village):
            lover.add(MarkName.IN_LOVE, Cause.CUPID)


def lovers_meet(village: Village, outcome: Outcome) -> Told:
    if len(outcome.actors) == 2:
        for lover, beloved in outcome.actors, outcome.actors[::-1]:
            clue, card = Clue("lover", outcome.turn, [beloved]), village.players[beloved]
            if village.options.lovers_see_roles:
                clue.role, clue.own_role = card.role, card.own_role
            yield [lover], clue


def lover_follows(village: Village, death: Kill) -> Kill | None:
    bereaved = _lovers(village) if death.player.has(MarkName.IN_LOVE) else []
    return Kill(bereaved[0], Cause.CUPID) if bereaved else None


def lovers_win(village: Village) -> Victory | None:
    if len(winners := _lovers(village)) != 2:
        return None
    if village.options.cupid_wins_with_lovers:
        winners += village.holders(Role.CUPID)
    is_won = all(player in winners for player in village.living())
    return won_by(Winner.LOVERS, winners) if is_won else None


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


def love_lasts(reader: Reader, clue: Clue) -> bool:
    return reader.lover is not None


def note_how_lovers_win(reader: Reader) -> Notes:
    """The same for every couple, because a lover may not know the other's side."""
    village = reader.village
    if reader.lover:
        yield Note("lovers-win-only-together" if village.lovers_win_only_together else "lovers-win")
    elif reader.told_of("lover"):
        yield Note("lover-left")
    if village.options.cupid_wins_with_lovers and (
        reader.lover or reader.player.role is Role.CUPID
    ):
        yield Note("matchmaker-wins")


PAIR = Power(
    call=Call.PAIR,
    source=Role.CUPID,
    apply=pair,
    calendar=FirstNightAs(Role.CUPID),
    wakes=has_an_arrow,
    takes=2,
    objections=[stays_single],
    beat=Beat.PAIRS,
    tasks=[Task(Ask.PAIR)],
    clues=tell_actors("paired"),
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

CARD = RoleCard(Role.CUPID, "villager", "Makes two lovers, who die together and can win together.")
